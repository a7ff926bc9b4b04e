#include "act_data.hpp"

#include <fmt/core.h>

#include "subpixel/core/fixed.hpp"
#include "subpixel/formats/kosinski.hpp"

namespace subpixel::sonic {
namespace {
/// In the order of `zone_names`.
constexpr std::array<Zone, zone_names.size()> zones{{
    {"EHZ", 0, 2, "EHZ_HTZ"},
    {"CPZ", 13, 2, "CPZ_DEZ"},
    {"ARZ", 15, 2, "ARZ"},
    {"CNZ", 12, 2, "CNZ"},
    {"HTZ", 7, 2, "EHZ_HTZ"},
    {"MCZ", 11, 2, "MCZ"},
    {"OOZ", 10, 2, "OOZ"},
    {"MTZ", 4, 3, "MTZ"},
    {"SCZ", 16, 1, "WFZ_SCZ"},
    {"WFZ", 6, 1, "WFZ_SCZ"},
    {"DEZ", 14, 1, "CPZ_DEZ"},
}};

constexpr int chunk_cells = 8;
constexpr int act_columns = 128 * chunk_cells;
constexpr int act_rows = 16 * chunk_cells;

std::vector<Shape> act_shapes(const ActData& data) {
    std::vector<Shape> shapes(256);
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        shapes[index].angle = byte(data.angles.byte_at(index));
        for (std::size_t lane = 0; lane < tile_size; ++lane) {
            shapes[index].heights[lane] = static_cast<std::int8_t>(data.heights.byte_at(index * tile_size + lane));
            shapes[index].widths[lane] = static_cast<std::int8_t>(data.widths.byte_at(index * tile_size + lane));
        }
    }
    return shapes;
}

/// With the shapes of one collision index and the solidity of one path.
std::vector<Cell> act_cells(const ActData& data, int index, int path) {
    constexpr int layout_row = 256;  // Half of it is the background.
    std::vector<Cell> cells;
    for (int row = 0; row < act_rows; ++row) {
        for (int column = 0; column < act_columns; ++column) {
            const int chunk = data.layout.byte_at(row / chunk_cells * layout_row + column / chunk_cells);
            const int entry = data.chunks.word_at(
                2 * ((chunk * chunk_cells + row % chunk_cells) * chunk_cells + column % chunk_cells));
            // From the low end: 10 bits of block number, 2 of flips, and 2 of solidity for each path.
            const int block = entry & 0x3FF;
            const auto shape = static_cast<std::uint16_t>(block == 0 ? 0 : data.indexes[index].byte_at(block));
            const auto solid = static_cast<Solid>(shape == 0 ? 0 : entry >> (12 + 2 * path) & 3);
            cells.push_back({shape, solid, static_cast<Flip>(entry >> 10 & 3)});
        }
    }
    return cells;
}

bool has_bit(int value, int index) { return (value >> index & 1) != 0; }

MapObject as_map_object(const Spring& spring) {
    MapObject object;
    object.type = "spring";
    object.x = object.left = spring.x;
    object.y = object.top = spring.y;
    return object;
}

constexpr int swapper_type = 0x03;

std::vector<ActObject> act_objects(const ActData& data) {
    constexpr std::size_t entry_size = 6;
    constexpr int end_mark = 0xFFFF;
    const GameBytes& list = data.objects;
    std::vector<ActObject> objects;
    for (std::size_t at = 0; at + entry_size <= list.data.size() && list.word_at(at) != end_mark; at += entry_size) {
        const int y_and_flags = list.word_at(at + 2);
        const int id = list.byte_at(at + 4);
        const auto named = data.object_names.find(id);
        objects.push_back(
            {{.x = list.word_at(at),
              .y = y_and_flags & 0xFFF,
              .id = id,
              .subtype = list.byte_at(at + 5),
              .flip_x = has_bit(y_and_flags, 13),
              .flip_y = has_bit(y_and_flags, 14),
              .remember = has_bit(y_and_flags, 15)},
             fmt::format("{} (${:02X})", named == data.object_names.end() ? "object" : named->second, id)});
    }
    return objects;
}

/// The list has rows and columns of up to eight rings.
std::vector<std::array<int, 2>> act_rings(const GameBytes& list) {
    constexpr int spacing = 24;
    std::vector<std::array<int, 2>> rings;
    for (std::size_t at = 0; at + 4 <= list.data.size() && !has_bit(list.word_at(at), 15); at += 4) {
        const int group = list.word_at(at + 2);
        std::array<int, 2> ring{list.word_at(at), group & 0xFFF};
        for (int count = 0; count <= (group >> 12 & 7); ++count, ring[group >> 15] += spacing) rings.push_back(ring);
    }
    return rings;
}
}  // namespace

int acts_in(std::size_t zone) { return zones.at(zone).acts; }
const Zone& zone_of(ActName act) { return zones.at(act.zone); }
int table_row(ActName act) { return 2 * zone_of(act).number + act.number - 1; }
bool has_water(ActName act) { return zone_of(act).name == "ARZ" || (zone_of(act).name == "CPZ" && act.number == 2); }

GameBytes GameBytes::unpack(std::string_view packed) {
    constexpr std::size_t console_ram = 1 << 16;
    return {unpack_kosinski(packed, console_ram)};
}

ImportedLevel level_of(const ActData& data, ActName act, bool with_springs) {
    RealAct real{act, act_objects(data), act_rings(data.rings), data.water_y};
    if (has_water(act) && !data.water_y)
        real.notes.emplace_back("the act's water height was not found; give [world] water_y");
    if (data.water_y && zone_of(act).name == "CPZ")
        real.notes.emplace_back("the act's water is kept still; in the game it bobs, and later rises");

    std::vector<Swapper> swappers;
    std::vector<Spring> springs;
    for (const ActObject& object : real.objects) {
        if (const auto swapper = act::swapper_of(object)) swappers.push_back(*swapper);
        if (const auto spring = act::spring_of(object); spring && with_springs) springs.push_back(*spring);
    }
    const std::vector<Shape> shapes = act_shapes(data);
    const std::vector<Cell> a = act_cells(data, 0, 0);
    const std::vector<Cell> b = act_cells(data, 1, 1);
    const std::vector<Cell> b_for_objects = act_cells(data, 1, 0);
    real.object_terrain = std::make_shared<Terrain>(
        Level{act_columns, act_rows, shapes, {{a, Paths::a}, {b_for_objects, Paths::b}}, {}, {}, true});
    World world(std::make_shared<Terrain>(
        Level{act_columns, act_rows, shapes, {{a, Paths::a}, {b, Paths::b}}, swappers, springs, true}));
    constexpr int screen_width = 320, screen_height = 224;
    world.left = word(data.camera_limits[0]);
    world.right = word(data.camera_limits[1]) + screen_width;
    world.top = word(data.camera_limits[2]);
    world.bottom = word(data.camera_limits[3]) + screen_height;
    ImportedLevel level{
        .world = world, .start = {{word(data.start.word_at(0)), word(data.start.word_at(2))}}, .act = std::move(real)};
    for (const Spring& spring : springs) level.objects.push_back(as_map_object(spring));
    return level;
}

bool is_in_terrain(const ActObject& object, const Terrain& terrain) {
    return object.id == swapper_type || (act::spring_of(object) && !terrain.springs().empty());
}
}  // namespace subpixel::sonic
