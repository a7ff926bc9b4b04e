#pragma once
#include "imported_level.hpp"
#include "subpixel/adapter/stage.hpp"

namespace subpixel::sonic {
inline constexpr std::array<std::string_view, 7> overlay_names{"Sensors", "Hitbox", "Tile angles",  "Velocity",
                                                               "Bounds",  "Charge", "Path swappers"};

/// Indexes into `overlay_names`.
namespace overlay {
inline constexpr int sensors = 0, hitbox = 1, tile_angles = 2, velocity = 3, bounds = 4, charge = 5, swappers = 6;
}

std::shared_ptr<const Stage> make_stage(const GameInfo& game, std::shared_ptr<const ImportedLevel> level, World world);
}  // namespace subpixel::sonic
