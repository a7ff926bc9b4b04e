#pragma once
#include <cstdint>

#include "subpixel/draw/picture.hpp"

namespace subpixel::lab {
enum class Icon : std::uint8_t { again, back, play, pause, forward, rewind, marker, ghost, home, menu, close };

/// On a square of 24 about the origin.
draw::Picture icon_picture(Icon icon, draw::Colour colour);
inline constexpr draw::Box icon_square{-12, -12, 24, 24};
}  // namespace subpixel::lab
