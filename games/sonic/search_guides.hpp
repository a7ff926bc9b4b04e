#pragma once
#include <array>

#include "subpixel/core/game_info.hpp"

namespace subpixel::sonic {
inline constexpr std::array genesis_guides{
    SearchGuide{.field = "x", .grain = 16, .rate = "x_vel"},
    SearchGuide{.field = "y", .grain = 16, .rate = "y_vel"},
    SearchGuide{.field = "x_vel", .grain = 256},
    SearchGuide{.field = "y_vel", .grain = 512},
};

inline constexpr std::array mania_guides{
    SearchGuide{.field = "x", .grain = 16, .rate = "x_vel"},
    SearchGuide{.field = "y", .grain = 16, .rate = "y_vel"},
    SearchGuide{.field = "x_vel", .grain = 65536},
    SearchGuide{.field = "y_vel", .grain = 131072},
};
}  // namespace subpixel::sonic
