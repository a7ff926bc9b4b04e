#pragma once
#include "options.hpp"

namespace subpixel::lab {
/// Draws the screenshot or the GIF that the options ask for into its file, with no display.
void save_picture(const Options& options);
}  // namespace subpixel::lab
