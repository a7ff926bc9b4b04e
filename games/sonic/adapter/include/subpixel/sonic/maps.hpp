#pragma once
#include <memory>

#include "subpixel/formats/files.hpp"
#include "subpixel/sonic/terrain.hpp"

namespace subpixel::sonic {
/// A Tiled map (.tmx or .tmj) with its swappers and springs, read as a scenario's `level` is. Throws Error.
std::shared_ptr<const Terrain> read_terrain(const Path& tiled_map);
}  // namespace subpixel::sonic
