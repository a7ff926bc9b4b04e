#pragma once

namespace subpixel::lab {
/// The desktop's layout is drawn for this size of window, and scaled to suit others.
inline constexpr int design_width = 1280;
inline constexpr int design_height = 720;
inline constexpr int least_width = 320;
inline constexpr int least_height = 240;
inline constexpr int greatest_side = 8192;

inline constexpr double least_zoom = 0.2;
inline constexpr double greatest_zoom = 8;
}  // namespace subpixel::lab
