#pragma once
#include <array>
#include <memory>

#include "subpixel/adapter/stage.hpp"

namespace subpixel::puyo {
inline constexpr int screen_width = 320, screen_height = 256;

inline constexpr std::array<std::string_view, 5> overlay_names{"offset", "grace", "crossings", "phase", "landing"};

/// The top left corner of a player's row 0.
draw::Point field_origin(int player, int players);

std::shared_ptr<const Stage> make_stage(int players);
}  // namespace subpixel::puyo
