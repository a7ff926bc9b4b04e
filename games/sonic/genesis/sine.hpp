#pragma once
#include "angles.hpp"

namespace subpixel::sonic::genesis {
inline constexpr SineTable sines = [] {
    SineTable table = sines_times(256);
    table[147] = table[237] = -117;  // The cartridges' table is two out here.
    return table;
}();
constexpr int sine(int angle) { return sines[byte(angle)]; }
constexpr int cosine(int angle) { return sine(angle + 64); }
}  // namespace subpixel::sonic::genesis
