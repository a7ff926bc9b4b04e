#include <fmt/format.h>

#include <sstream>

#include "imported_level.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/fixed.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/kosinski.hpp"

namespace subpixel::sonic {
namespace {
struct Zone {
    std::string_view name;
    int number;  ///< The game's own.
    int acts;
    std::string_view chunks;  ///< Some zones share their chunks and collision indexes with another.
    std::string_view indexes;
};

/// In the order of `zone_names`.
constexpr std::array<Zone, zone_names.size()> zones{{
    {"EHZ", 0, 2, "EHZ_HTZ", "EHZ and HTZ"},
    {"CPZ", 13, 2, "CPZ_DEZ", "CPZ and DEZ"},
    {"ARZ", 15, 2, "ARZ", "ARZ"},
    {"CNZ", 12, 2, "CNZ", "CNZ"},
    {"HTZ", 7, 2, "EHZ_HTZ", "EHZ and HTZ"},
    {"MCZ", 11, 2, "MCZ", "MCZ"},
    {"OOZ", 10, 2, "OOZ", "OOZ"},
    {"MTZ", 4, 3, "MTZ", "MTZ"},
    {"SCZ", 16, 1, "WFZ_SCZ", "WFZ and SCZ"},
    {"WFZ", 6, 1, "WFZ_SCZ", "WFZ and SCZ"},
    {"DEZ", 14, 1, "CPZ_DEZ", "CPZ and DEZ"},
}};

constexpr int chunk_cells = 8;
constexpr int columns = 128 * chunk_cells;
constexpr int rows = 16 * chunk_cells;

/// A file's bytes. A hack's tables may be shorter than the game's, and what is missing reads as 0.
struct Bytes {
    std::string data;

    [[nodiscard]] int byte_at(std::size_t offset) const { return offset < data.size() ? byte(data[offset]) : 0; }
    [[nodiscard]] int word_at(std::size_t offset) const { return byte_at(offset) << 8 | byte_at(offset + 1); }
};

/// The disassembly, which remembers the files that were read from it.
struct Folder {
    Path root;
    std::vector<Path> files{};

    Bytes read(const std::string& name, std::size_t least_bytes = 0) {
        const Path& path = files.emplace_back(root / name);
        Bytes bytes{read_bytes(path)};
        at_place(path.string(), [&] {
            constexpr std::size_t console_ram = 1 << 16;
            if (name.ends_with(".kos")) bytes.data = unpack_kosinski(bytes.data, console_ram);
            if (bytes.data.size() < least_bytes)
                throw Error(fmt::format("it should hold at least {} bytes", least_bytes));
        });
        return bytes;
    }
};

std::vector<Shape> read_shapes(Folder& folder) {
    std::vector<Shape> shapes(256);
    const Bytes heights = folder.read("collision/Collision array - Vertical.bin", tile_size);
    const Bytes widths = folder.read("collision/Collision array - Horizontal.bin", heights.data.size());
    const Bytes angles = folder.read("collision/Curve and resistance mapping.bin", heights.data.size() / tile_size);
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        shapes[index].angle = byte(angles.byte_at(index));
        for (std::size_t lane = 0; lane < tile_size; ++lane) {
            shapes[index].heights[lane] = static_cast<std::int8_t>(heights.byte_at(index * tile_size + lane));
            shapes[index].widths[lane] = static_cast<std::int8_t>(widths.byte_at(index * tile_size + lane));
        }
    }
    return shapes;
}

/// The cells of paths a and b.
std::array<std::vector<Cell>, 2> read_cells(Folder& folder, const Zone& zone, const std::string& act_name) {
    constexpr std::size_t layout_row = 256;  // Half of it is the background.
    const Bytes layout =
        folder.read(fmt::format("level/layout/{}.kos", zone.acts == 1 ? zone.name : act_name), layout_row);
    const Bytes chunks = folder.read(fmt::format("mappings/128x128/{}.kos", zone.chunks));
    std::array<Bytes, 2> indexes{
        folder.read(fmt::format("collision/{} primary 16x16 collision index.kos", zone.indexes))};
    const std::string secondary = fmt::format("collision/{} secondary 16x16 collision index.kos", zone.indexes);
    const bool one_index = zone.name == "MCZ" || zone.name == "MTZ" || zone.name == "OOZ";
    indexes[1] = one_index && !std::filesystem::exists(folder.root / secondary) ? indexes[0] : folder.read(secondary);

    std::array<std::vector<Cell>, 2> cells;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int chunk = layout.byte_at(row / chunk_cells * layout_row + column / chunk_cells);
            const int entry =
                chunks.word_at(2 * ((chunk * chunk_cells + row % chunk_cells) * chunk_cells + column % chunk_cells));
            // From the low end: 10 bits of block number, 2 of flips, and 2 of solidity for each path.
            const int block = entry & 0x3FF;
            for (const int path : {0, 1}) {
                const auto shape = static_cast<std::uint16_t>(block == 0 ? 0 : indexes[path].byte_at(block));
                const auto solid = static_cast<Solid>(shape == 0 ? 0 : entry >> (12 + 2 * path) & 3);
                cells[path].push_back({shape, solid, static_cast<Flip>(entry >> 10 & 3)});
            }
        }
    }
    return cells;
}

/// The operands of each `instruction` from a label up to the first line that has `end`.
std::vector<std::string> table_after(std::string_view source, std::string_view label, std::string_view instruction,
                                     std::string_view end) {
    std::vector<std::string> entries;
    const std::size_t start = source.find(fmt::format("\n{}:", label));
    if (start == std::string_view::npos) return entries;
    std::istringstream lines{std::string(source.substr(start, source.find(end, start) - start))};
    for (std::string line; std::getline(lines, line);) {
        const std::string_view code = std::string_view(line).substr(0, line.find(';'));
        if (code.find(instruction) != std::string_view::npos) entries.emplace_back(trim(code));
    }
    return entries;
}

void read_bounds(World& world, std::string_view source, int table_row) {
    constexpr std::string_view instruction = "zoneTableEntry.w";
    const std::vector<std::string> table = table_after(source, "LevelSize", instruction, "zoneTableEnd");
    if (table_row >= std::ssize(table)) throw Error("the table after LevelSize: is missing, or too short for this act");
    const std::string& line = table[table_row];
    std::istringstream operands(line.substr(line.find(instruction) + instruction.size()));
    for (int* bound : {&world.left, &world.right, &world.top, &world.bottom}) {
        std::string operand;
        std::getline(operands, operand, ',');
        const auto value = parse_integer(trim(operand));
        if (!value) throw Error("LevelSize needs four plain numbers for this act, not " + in_quotes(line));
        *bound = word(*value);
    }
    // The table limits the camera's top left corner.
    world.right += 320;
    world.bottom += 224;
}

/// An object's number, and the name that the disassembly's own list gives it.
std::string object_name(int type, std::span<const std::string> pointers) {
    constexpr std::string_view prefix = "ObjPtr_";
    const std::string_view line = type > 0 && type <= std::ssize(pointers) ? std::string_view(pointers[type - 1]) : "";
    const std::string_view name =
        line.starts_with(prefix) ? line.substr(prefix.size(), line.find(':') - prefix.size()) : "object";
    return fmt::format("{} (${:02X})", name, type);
}

bool bit(int value, int index) { return (value >> index & 1) != 0; }

Swapper swapper_of(const ActObject& object) {
    return {.x = object.x,
            .y = object.y,
            .radius = 32 << (object.subtype & 3),
            .horizontal = bit(object.subtype, 2),
            .b_before = bit(object.subtype, 4),
            .b_after = bit(object.subtype, 3),
            .grounded_only = bit(object.subtype, 7)};
}

std::optional<Spring> spring_of(const ActObject& object) {
    using enum Spring::Aim;
    constexpr std::array<std::array<Spring::Aim, 2>, 5> aims{
        {{up, up}, {right, left}, {down, down}, {up_right, up_left}, {down_right, down_left}}};
    const auto kind = static_cast<std::size_t>(object.subtype >> 4 & 7);
    if (kind >= aims.size()) return {};
    return Spring{.x = object.x,
                  .y = object.y,
                  .aim = aims[kind][object.flip_x ? 1 : 0],
                  .red = !bit(object.subtype, 1),
                  .cancels_drift = bit(object.subtype, 7),
                  .twirls = bit(object.subtype, 0),
                  .path_b = bit(object.subtype, 2) != bit(object.subtype, 3) ? std::optional(bit(object.subtype, 3))
                                                                             : std::nullopt};
}

constexpr int swapper_type = 0x03, spring_type = 0x41;

std::vector<ActObject> read_objects(Folder& folder, const std::string& act_name) {
    constexpr std::size_t entry_size = 6;
    constexpr int end_mark = 0xFFFF;
    const Bytes list = folder.read(fmt::format("level/objects/{}.bin", act_name));
    std::vector<ActObject> objects;
    for (std::size_t at = 0; at + entry_size <= list.data.size() && list.word_at(at) != end_mark; at += entry_size) {
        const int y_and_flips = list.word_at(at + 2);
        objects.push_back({.x = list.word_at(at),
                           .y = y_and_flips & 0xFFF,
                           .id = list.byte_at(at + 4),
                           .subtype = list.byte_at(at + 5),
                           .flip_x = bit(y_and_flips, 13),
                           .flip_y = bit(y_and_flips, 14),
                           .remember = bit(y_and_flips, 15)});
    }
    return objects;
}

std::vector<std::array<int, 2>> read_rings(Folder& folder, const std::string& act_name) {
    constexpr int spacing = 24;
    const std::string name = fmt::format("level/rings/{}.bin", act_name);
    const Bytes list = std::filesystem::exists(folder.root / name) ? folder.read(name) : Bytes{};
    std::vector<std::array<int, 2>> rings;
    for (std::size_t at = 0; at + 4 <= list.data.size() && !bit(list.word_at(at), 15); at += 4) {
        const int group = list.word_at(at + 2);
        std::array<int, 2> ring{list.word_at(at), group & 0xFFF};
        for (int count = 0; count <= (group >> 12 & 7); ++count, ring[group >> 15] += spacing) rings.push_back(ring);
    }
    return rings;
}

std::optional<int> read_water(std::string_view source, const Zone& zone, int act) {
    if (zone.name != "ARZ" && (zone.name != "CPZ" || act != 2)) return {};
    const std::vector<std::string> table = table_after(source, "WaterHeight", "zoneTableEntry.w", "zoneTableEnd");
    if (zone.number >= std::ssize(table)) return {};
    const std::string& line = table[zone.number];
    const std::size_t comma = line.find(',');
    return parse_integer(trim(act == 1 ? line.substr(16, comma - 16) : line.substr(comma + 1)));
}
}  // namespace

int acts_in(std::size_t zone) { return zones.at(zone).acts; }

ImportedLevel import_disassembly(const Path& folder_path, ActName act, bool with_springs) {
    const Zone& zone = zones.at(act.zone);
    const std::string act_name = fmt::format("{}_{}", zone.name, act.number);
    Folder folder{folder_path};
    const std::string source = folder.read("s2.asm").data;

    std::vector<Swapper> swappers;
    std::vector<Spring> springs;
    RealAct real{act, read_objects(folder, act_name), read_rings(folder, act_name),
                 read_water(source, zone, act.number)};
    const std::vector<std::string> pointers = table_after(source, "Obj_Index", "dc.l", "\nObjNull:");
    for (ActObject& object : real.objects) {
        object.name = object_name(object.id, pointers);
        // A flipped swapper only changes which layer he is drawn on.
        if (object.id == swapper_type && !object.flip_x) swappers.push_back(swapper_of(object));
        if (object.id == spring_type && with_springs && spring_of(object)) springs.push_back(*spring_of(object));
    }

    const std::vector<Shape> shapes = read_shapes(folder);
    const auto cells = read_cells(folder, zone, act_name);
    const Bytes start = folder.read(fmt::format("startpos/{}.bin", act_name), 4);
    const Level level{columns, rows, shapes, {{cells[0], Paths::a}, {cells[1], Paths::b}}, swappers, springs, true};
    std::shared_ptr<const Terrain> terrain;
    at_place(folder_path.string(), [&] { terrain = std::make_shared<Terrain>(level); });

    ImportedLevel imported{
        .world = World(terrain), .start = {{word(start.word_at(0)), word(start.word_at(2))}}, .files = folder.files};
    at_place((folder_path / "s2.asm").string(),
             [&] { read_bounds(imported.world, source, 2 * zone.number + act.number - 1); });
    imported.act = std::move(real);
    return imported;
}

bool is_in_terrain(const ActObject& object, const Terrain& terrain) {
    return object.id == swapper_type || (object.id == spring_type && spring_of(object) && !terrain.springs().empty());
}
}  // namespace subpixel::sonic
