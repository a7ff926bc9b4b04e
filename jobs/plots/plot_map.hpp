#pragma once
#include <vector>

#include "subpixel/jobs/plot.hpp"

// The upper part of a plot: the level with the paths over it.
namespace subpixel {
/// The parts of the level to show: one or, for a path as long as an act, several of one width, from left to right.
/// There are none if the plot has neither a level nor a path.
std::vector<draw::Box> map_views(const Plot& plot);

/// One of those, in the game's pixels, each of which will be `scale` wide on the page.
draw::Picture map_picture(const Plot& plot, draw::Box view, double scale);
}  // namespace subpixel
