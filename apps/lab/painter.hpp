#pragma once
#include "subpixel/session/scene.hpp"
#include "theme.hpp"

namespace subpixel::lab {
/// Paints the part `view` of a picture in the present ImGui window, scaled to fill `area` and clipped to it.
void paint(const draw::Picture& picture, Box view, Box area);
/// The same for a scene's view: its art, and its picture over that.
void paint(const Scene& scene, Box area);
/// The same in any list. A stroke of width 1 takes `line_scale` of the area's pixels.
void paint(ImDrawList& list, const Scene& scene, Box area, float line_scale);

/// The point of `to` that lies where `point` does in `from`.
constexpr Point map_point(Point point, Box from, Box to) {
    return {to.x + (point.x - from.x) * to.width / from.width, to.y + (point.y - from.y) * to.height / from.height};
}
}  // namespace subpixel::lab
