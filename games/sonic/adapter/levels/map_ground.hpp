#pragma once
#include "subpixel/formats/cell_map.hpp"
#include "subpixel/sonic/terrain.hpp"

namespace subpixel::sonic {
/// Gives each solid cell of a map a shape and an angle, and adds to `notes` what the map's author should know.
std::shared_ptr<Terrain> make_terrain(const CellMap& map, std::span<const Swapper> swappers,
                                      std::span<const Spring> springs, std::vector<std::string>& notes);
}  // namespace subpixel::sonic
