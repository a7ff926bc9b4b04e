#pragma once
#include <imgui.h>
#include <imgui_stdlib.h>

#include <cstdint>

#include "subpixel/draw/picture.hpp"

namespace subpixel::lab {
namespace palette = draw::palette;
using draw::Box;
using draw::Colour;
using draw::Point;

enum class Font : std::uint8_t { body, small, bold, heading, title };

/// What a window's shape has room for. The last two are a phone's, or any small window's.
enum class Form : std::uint8_t { desktop, portrait, landscape };
Form form();

/// Sizes the fonts and the style for a window, whose display may have several pixels to each of its points.
/// True if that replaced the fonts. Call it between frames.
bool fit_theme(ImVec2 window_size);

/// For the rest of the present window, smooths the edges of shapes over one pixel. ImGui would take a whole point,
/// which blurs them on a dense display.
void sharpen_edges();

ImFont* font(Font which);
/// Of a line, in the window's points.
float height_of(const ImFont* face);
/// The font that looks best scaled to a line this many points high.
ImFont* font_for_height(float height);

/// A length of the design, in whole points of this window.
float px(double length);
/// How many of the window's points one of the design's takes.
float ui_scale();

constexpr ImU32 packed(Colour colour) { return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha); }
inline ImVec2 vec(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }
inline ImVec2 top_left(Box box) { return vec(box.x, box.y); }
inline ImVec2 bottom_right(Box box) { return vec(box.right(), box.bottom()); }
}  // namespace subpixel::lab
