#include "imported_level.hpp"
#include "map_ground.hpp"
#include "map_objects.hpp"
#include "standing.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::sonic {
namespace {
/// The level, and its terrain in a form that can be changed.
std::pair<ImportedLevel, std::shared_ptr<Terrain>> read_tiled(const Path& path, const SolidNames& names) {
    TiledSource source{read_tile_map(path)};
    const TileMap& map = source.map;
    at_place(path.string(), [&] { source.solid = names ? solid_by_name(map, *names) : solid_by_default(map); });
    source.start = find_start(map);
    const auto ground_of = [&](const TileMap::Object& object) {
        return &object == source.start ? std::nullopt : as_ground(object);
    };

    std::vector<MapObject> objects;
    std::vector<Swapper> swappers;
    std::vector<Spring> springs;
    for (const TileMap::Object& drawn : map.objects) {
        if (can_be_ground(drawn, source.solid) && ground_of(drawn)) continue;
        MapObject& object = objects.emplace_back(object_of(map, drawn));
        object.is_start = &drawn == source.start;
        if (object.type == "path_swapper") swappers.push_back(swapper_of(object, drawn.tile != nullptr));
        if (object.type == "spring") springs.push_back(spring_of(object));
    }

    std::shared_ptr<Terrain> terrain;
    std::vector<std::string> notes;
    at_place(path.string(), [&] {
        const CellMap cells = cut_into_cells(map, source.solid, ground_of);
        const auto is_solid = [](const MapObject& object) {
            return (object.type == "box" || object.type == "platform") && object.width > 0 && object.height > 0;
        };
        source.has_ground = !cells.is_empty() || std::any_of(objects.begin(), objects.end(), is_solid);
        terrain = make_terrain(cells, swappers, springs, notes);
    });
    ImportedLevel level{
        .world = World(terrain), .objects = std::move(objects), .files = map.files, .notes = std::move(notes)};
    for (const MapObject& object : level.objects) {
        if (object.is_start) level.start = stand_at(*terrain, object.x, object.y);
    }
    level.tiled = std::make_shared<const TiledSource>(std::move(source));
    return {std::move(level), terrain};
}
}  // namespace

ImportedLevel import_tiled_map(const Path& path, const SolidNames& solid) { return read_tiled(path, solid).first; }

bool is_in_terrain(const MapObject& object) {
    return object.type == "path_swapper" || object.type == "spring" || object.is_start;
}

Map read_map(const Path& tiled_map, const SolidNames& solid) {
    auto [level, terrain] = read_tiled(tiled_map, solid);
    if (!solid && !level.tiled->has_ground)
        throw Error(tiled_map.string() + ": it has no solid tiles; paint some, or name its solid layers");
    return {terrain, std::move(level.objects), level.start ? *level.start : first_place_to_stand(*terrain)};
}

std::shared_ptr<Terrain> read_terrain(const Path& tiled_map) { return read_map(tiled_map).terrain; }
}  // namespace subpixel::sonic
