#pragma once
#include <array>
#include <memory>

#include "subpixel/draw/picture.hpp"

namespace subpixel::draw {
/// Rows from the top, with red, green, blue and alpha for each pixel.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// A part of a bitmap, to be painted without smoothing.
struct Sprite {
    std::shared_ptr<const Bitmap> bitmap;  ///< It never changes, so a painter may keep a texture for it.
    Box source;                            ///< In the bitmap's pixels.
    /// Where the source's top left, top right, bottom right and bottom left corners go.
    std::array<Point, 4> corners;
    Colour tint = rgb(0xFFFFFF);  ///< Multiplies each pixel, and its alpha too.
};

/// A level's own pictures, as far as one view shows them.
struct Art {
    Colour background;
    std::vector<Sprite> sprites{};  ///< In the order of painting.
};
}  // namespace subpixel::draw
