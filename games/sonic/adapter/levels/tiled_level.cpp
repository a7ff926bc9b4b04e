#include <fmt/format.h>

#include <cmath>
#include <set>
#include <unordered_map>

#include "imported_level.hpp"
#include "properties.hpp"
#include "subpixel/core/domain.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/fixed.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/tile_map.hpp"
#include "subpixel/sonic/maps.hpp"

namespace subpixel::sonic {
namespace {
// Each list is in the order of the enumeration that it names. A ticked `solid` box reads as true.
constexpr std::array<std::string_view, 5> solid_names{"none", "top", "sides", "all", "true"};
constexpr std::array<std::string_view, 3> layer_path_names{"a", "b", "both"};
constexpr std::array<std::string_view, 2> path_names{"a", "b"};
constexpr std::array<std::string_view, 2> orientation_names{"vertical", "horizontal"};
constexpr std::array<std::string_view, 2> colour_names{"yellow", "red"};
constexpr std::array<std::string_view, 8> aim_names{"up",      "down",     "left",      "right",
                                                    "up_left", "up_right", "down_left", "down_right"};

int required(const MapObject& object, std::string_view name, const Domain& domain) {
    if (const auto value = object.value(name, domain)) return *value;
    object.fail(fmt::format("it needs the property {}: {}", name, domain.describe()));
}

Mask transposed(const Mask& mask) {
    Mask result{};
    for (int row = 0; row < tile_size; ++row) {
        for (int column = 0; column < tile_size; ++column) result[column] |= (mask[row] >> column & 1) << row;
    }
    return result;
}

Flip flip_of(std::uint32_t placed) {
    return static_cast<Flip>(((placed & TileMap::flip_x) != 0 ? 1 : 0) + ((placed & TileMap::flip_y) != 0 ? 2 : 0));
}

/// A column that hangs from the top of its tile is a ceiling, and feet cannot rest on it. This makes it full.
Mask propped(Mask mask, bool upside_down) {
    const std::uint16_t top_row = upside_down ? mask.back() : mask.front();
    for (std::uint16_t& row : mask) row |= top_row;
    return mask;
}

/// Makes a shape for each way in which a tile is placed that the terrain's own flips do not cover.
class Shapes {
public:
    explicit Shapes(const TileMap& map) : map_(map) {}

    [[nodiscard]] std::span<const Shape> all() const { return shapes_; }
    [[nodiscard]] std::size_t grown() const { return grown_.size(); }

    /// `is_floor` says that the player could come down on the tile from above.
    Cell cell(std::uint32_t placed, Solid solid, bool is_floor) {
        const Key key = Key{placed & ~TileMap::flip_x & (is_floor ? ~0U : ~TileMap::flip_y)} << 1 | (is_floor ? 1 : 0);
        auto found = indexes_.find(key);
        if (found == indexes_.end()) found = indexes_.emplace(key, add(placed, is_floor)).first;
        return found->second ? Cell{*found->second, solid, flip_of(placed)} : Cell{};
    }

private:
    using Key = std::uint64_t;

    /// Nothing for a blank tile, unless it has an angle for sensors to pick up.
    std::optional<std::uint16_t> add(std::uint32_t placed, bool is_floor) {
        const std::uint32_t gid = placed & TileMap::gid_mask;
        const TileMap::Tile& tile = map_.tiles.at(gid);
        std::optional<std::uint8_t> angle;
        at_place(fmt::format("tile {}", gid), [&] {
            if (const auto given = property(tile.properties, "angle", range(0, 255, unit::angle))) angle = byte(*given);
        });
        if (!angle && tile.mask == Mask{}) return {};
        if (shapes_.size() > UINT16_MAX) throw Error("the map places too many different tiles; use under 10000");

        const bool diagonal = (placed & TileMap::flip_diagonal) != 0;
        if (angle && diagonal) angle = byte(192 - *angle);
        const Mask mask = diagonal ? transposed(tile.mask) : tile.mask;
        // A tile with an angle was made for these games, and is taken at its word.
        const bool needs_prop = is_floor && !angle;
        shapes_.push_back(shape_of(needs_prop ? propped(mask, (placed & TileMap::flip_y) != 0) : mask, angle));
        if (mask_of(shapes_.back()) != mask) grown_.insert(gid);
        return static_cast<std::uint16_t>(shapes_.size() - 1);
    }

    const TileMap& map_;
    std::vector<Shape> shapes_;
    std::unordered_map<Key, std::optional<std::uint16_t>> indexes_;
    std::set<std::uint32_t> grown_;
};

std::vector<Cell> cells_of(const TileMap& map, const TileMap::Layer& layer, Shapes& shapes) {
    const auto named = static_cast<Solid>(property(layer.properties, "solid", one_of(solid_names)).value_or(3));
    const Solid solid = std::min(named, Solid::all);
    const auto width = static_cast<std::size_t>(map.width);
    std::vector<Cell> cells(layer.cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if ((layer.cells[i] & TileMap::gid_mask) == 0) continue;
        const bool is_floor = solid == Solid::top || (i >= width && layer.cells[i - width] == 0);
        cells[i] = shapes.cell(layer.cells[i], solid, is_floor);
    }
    return cells;
}

Paths paths_of(const TileMap::Layer& layer) {
    const auto index = property(layer.properties, "path", one_of(layer_path_names));
    return index ? static_cast<Paths>(*index + 1) : Paths::both;
}

Swapper swapper_of(const MapObject& object) {
    return {.x = object.x,
            .y = object.y,
            .radius = object.value("radius", range(1, limits::level_pixels, unit::pixels)).value_or(32),
            .horizontal = object.value("orientation", one_of(orientation_names)) == 1,
            .b_before = required(object, "path_before", one_of(path_names)) == 1,
            .b_after = required(object, "path_after", one_of(path_names)) == 1,
            .grounded_only = object.value("grounded_only", on_off) == 1};
}

Spring spring_of(const MapObject& object) {
    const std::string_view colour = object.properties.contains("color") ? "color" : "colour";
    return {.x = object.x,
            .y = object.y,
            .aim = static_cast<Spring::Aim>(object.value("direction", one_of(aim_names)).value_or(0)),
            .red = object.value(colour, one_of(colour_names)) == 1};
}

std::vector<MapObject> objects_of(const TileMap& map) {
    const auto pixel = [](double place) {
        return static_cast<int>(
            std::lround(std::clamp<double>(place, -2 * limits::level_pixels, 2 * limits::level_pixels)));
    };
    std::vector<MapObject> objects;
    for (const TileMap::Object& object : map.objects) {
        const double x = object.x + map.origin_x;
        const double y = object.y + map.origin_y;
        objects.push_back({.id = object.id,
                           .type = plain_name(object.type),
                           .name = object.name,
                           .x = pixel(x),
                           .y = pixel(y),
                           .left = pixel(x - object.width / 2),
                           .top = pixel(y - object.height / 2),
                           .width = pixel(object.width),
                           .height = pixel(object.height),
                           .flip_x = (object.gid & TileMap::flip_x) != 0,
                           .flip_y = (object.gid & TileMap::flip_y) != 0,
                           .rotation = object.rotation,
                           .properties = object.properties,
                           .place = fmt::format("{}: object {}", map.files.front().string(), object.id)});
    }
    return objects;
}

ImportedLevel level_of(const TileMap& map, std::span<const Swapper> swappers, std::span<const Spring> springs) {
    Level level{.columns = map.width,
                .rows = map.height,
                .first_column = map.origin_x / tile_size,
                .first_row = map.origin_y / tile_size};
    Shapes shapes(map);
    std::vector<std::vector<Cell>> cells;
    for (const TileMap::Layer& layer : map.layers) {
        at_place("layer " + in_quotes(layer.name), [&] {
            level.layers.push_back({cells.emplace_back(cells_of(map, layer, shapes)), paths_of(layer)});
        });
    }
    level.shapes = shapes.all();
    level.swappers = swappers;
    level.springs = springs;

    ImportedLevel imported{.world = World(std::make_shared<Terrain>(level)), .files = map.files};
    if (shapes.grown() > 0) {
        imported.notes.push_back(
            fmt::format("{} of the map's tiles have holes, floating parts or thin floors, which the games cannot "
                        "store; they were filled in",
                        shapes.grown()));
    }
    return imported;
}
}  // namespace

ImportedLevel import_tiled_map(const Path& path) {
    const TileMap map = read_level_map(path);
    std::vector<MapObject> objects = objects_of(map);
    std::vector<Swapper> swappers;
    std::vector<Spring> springs;
    for (const MapObject& object : objects) {
        if (object.type == "path_swapper") swappers.push_back(swapper_of(object));
        if (object.type == "spring") springs.push_back(spring_of(object));
    }
    std::optional<ImportedLevel> level;
    at_place(path.string(), [&] { level = level_of(map, swappers, springs); });
    level->objects = std::move(objects);
    return std::move(*level);
}

bool is_in_terrain(const MapObject& object) { return object.type == "path_swapper" || object.type == "spring"; }

Map read_map(const Path& tiled_map) {
    ImportedLevel level = import_tiled_map(tiled_map);
    return {level.world.terrain->copy(), std::move(level.objects)};
}

std::shared_ptr<Terrain> read_terrain(const Path& tiled_map) { return read_map(tiled_map).terrain; }
}  // namespace subpixel::sonic
