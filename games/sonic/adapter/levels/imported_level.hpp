#pragma once
#include <string>
#include <vector>

#include "subpixel/formats/tile_map.hpp"
#include "subpixel/sonic/act.hpp"
#include "subpixel/sonic/maps.hpp"
#include "subpixel/sonic/world.hpp"

namespace subpixel::sonic {
inline constexpr std::array<std::string_view, 11> zone_names{"ehz", "cpz", "arz", "cnz", "htz", "mcz",
                                                             "ooz", "mtz", "scz", "wfz", "dez"};

/// One act of Sonic 2.
struct ActName {
    std::size_t zone = 0;  ///< An index into `zone_names`.
    int number = 1;
};
int acts_in(std::size_t zone);

/// One entry of an act's object list.
struct ActObject : act::Placement {
    std::string name{};  ///< For messages: "Monitor ($26)".
};

/// What a real act has besides its terrain, start and bounds.
struct RealAct {
    ActName name;
    std::vector<ActObject> objects{};         ///< All of them, in the game's order.
    std::vector<std::array<int, 2>> rings{};  ///< Each ring's x and y, in the order of the file's groups.
    std::optional<int> water_y{};             ///< The surface when the act begins.
    std::vector<std::string> notes{};         ///< On the three above.
    /// The ground as objects meet it. On path b they use that path's shapes, but still path a's solidity.
    std::shared_ptr<const Terrain> object_terrain{};
};

/// The Tiled map that a level was made from.
struct TiledSource {
    TileMap map;
    std::vector<bool> solid{};  ///< For each of its layers.
    bool has_ground = false;    ///< Or boxes or platforms to stand on.
    const TileMap::Object* start = nullptr;
};

/// A level as its files give it, before a scenario has had its say.
struct ImportedLevel {
    World world;  ///< It is dry, and its terrain has the swappers and springs.
    std::optional<std::array<int, 2>> start{};
    std::vector<MapObject> objects{};            ///< A map's, in its order. For an act, the springs in its terrain.
    std::shared_ptr<const TiledSource> tiled{};  ///< A level has either this or `act`.
    std::optional<RealAct> act{};
    std::vector<Path> files{};
    std::vector<std::string> notes{};
};

ImportedLevel import_tiled_map(const Path& path, const SolidNames& solid);

/// Reads an act from a folder that is laid out as sonicretro/s2disasm is.
ImportedLevel import_disassembly(const Path& folder, ActName act, bool with_springs);
/// The same from any revision of the ROM, or from a hack that keeps the code that loads a level.
ImportedLevel import_rom(const Path& file, ActName act, bool with_springs);

/// Whether the level has taken the object in, so that no engine need: a path swapper, a spring or the start.
bool is_in_terrain(const MapObject& object);
bool is_in_terrain(const ActObject& object, const Terrain& terrain);
}  // namespace subpixel::sonic
