#pragma once
#include <vector>

#include "budget.hpp"

namespace subpixel::tiled {
struct Image {
    static constexpr int channels = 4;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// Charges its pixels to `budget` before it unpacks them.
Image load_image(const Path& path, Budget& budget);
}  // namespace subpixel::tiled
