#pragma once
#include <cstddef>

/// Input past these is refused at once.
namespace subpixel::limits {
inline constexpr int level_pixels = 32'768;
inline constexpr std::size_t frames = 10'000'000;
inline constexpr std::size_t file_bytes = std::size_t{256} << 20;
inline constexpr int nesting = 64;
}  // namespace subpixel::limits
