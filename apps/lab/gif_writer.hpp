#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <vector>

struct GifFileType;

namespace subpixel::lab {
/// A GIF that loops. Each picture stores only what has changed, in a palette of its own.
class GifWriter {
public:
    GifWriter(int width, int height);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    /// Rows from the top, with red, green, blue and an unused byte for each pixel.
    void add(std::span<const std::uint8_t> rgba, int hundredths);
    /// Call it once, last.
    std::string finish();

private:
    int width_;
    int height_;
    std::vector<std::uint32_t> shown_;  ///< The last picture's colours, as 0xRRGGBB.
    std::string bytes_;
    GifFileType* file_ = nullptr;
};
}  // namespace subpixel::lab
