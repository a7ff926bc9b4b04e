#pragma once
#include "levels/left_out.hpp"
#include "subpixel/adapter/stage.hpp"

namespace subpixel::sonic {
inline constexpr std::array<std::string_view, 8> overlay_names{"Sensors", "Hitbox", "Tile angles",   "Velocity",
                                                               "Bounds",  "Charge", "Path swappers", "Collision"};

/// Indexes into `overlay_names`.
namespace overlay {
inline constexpr int sensors = 0, hitbox = 1, tile_angles = 2, velocity = 3, bounds = 4, charge = 5, swappers = 6,
                     collision = 7;
}

/// The states that it is given must begin with the player's.
std::shared_ptr<const Stage> make_stage(const GameInfo& game, std::shared_ptr<const ImportedLevel> level, World world,
                                        std::vector<LeftOut> left_out);
}  // namespace subpixel::sonic
