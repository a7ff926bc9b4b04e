#pragma once
#include <cstdint>
#include <vector>

#include "subpixel/session/scene.hpp"

namespace subpixel::lab {
/// A picture on the graphics card that no window shows. It belongs to the one open Window.
class Canvas {
public:
    /// Throws Error if the card cannot make one of that size.
    Canvas(int width, int height);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas() { release(); }

    /// Rows from the top, with four bytes for each pixel. Call it within a frame of ImGui's.
    [[nodiscard]] std::vector<std::uint8_t> draw(const Scene& scene) const;

private:
    void release();

    int width_;
    int height_;
    unsigned texture_ = 0;
    unsigned framebuffer_ = 0;
};
}  // namespace subpixel::lab
