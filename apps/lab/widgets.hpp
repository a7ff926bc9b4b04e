#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "icons.hpp"
#include "subpixel/session/readout.hpp"
#include "subpixel/session/slider_scale.hpp"
#include "theme.hpp"

namespace subpixel::lab {
/// An ImGui window fixed at `area`, for as long as this lives.
class Pane {
public:
    Pane(const char* name, Box area, ImVec2 padding, ImGuiWindowFlags flags = 0);
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
    ~Pane() { ImGui::End(); }
};

/// Each takes a strip off one side of `rest` and returns it.
Box cut_top(Box& rest, double height);
Box cut_bottom(Box& rest, double height);
Box cut_right(Box& rest, double width);

/// Lets a finger scroll the present window. Call it after the window's contents.
void scroll_by_drag();

/// Text is never read as a format or a label, so a user's may be passed.
void label(std::string_view text, Colour colour = palette::ink, Font face = Font::body);
void paragraph(std::string_view text, Colour colour = palette::ink, Font face = Font::body);
/// Small and faint.
void aside(std::string_view text);
/// Begins a part of a panel.
void heading(std::string_view text);
float text_width(std::string_view text, Font face = Font::body);
/// The text, or as much as fits with an ellipsis.
std::string shortened(std::string text, float width, Font face = Font::body);
/// Explains the last item while the mouse is on it.
void tip(std::string_view text);
/// The name at the left, and at the right the amount with the game's own number before it.
void value_row(std::string_view name, const Readout& value, Colour colour = palette::ink);

/// Stays on this line, and moves to where an item of `width` ends at the right edge.
void align_right(float width);
/// Stays on this line if an item of `width` fits after the last one, and says whether it does.
bool fits_beside(float width);
/// The width that a button with this text has.
float button_width(std::string_view text);
/// A button that stands out while `lit`.
bool lit_button(const char* text, bool lit, float width = 0);
/// The same, with no plate until it is lit or pointed at.
bool flat_button(const char* text, bool lit = false, float width = 0);
/// A flat one, as wide as it is high.
bool icon_button(Icon icon, std::string_view explanation, bool lit = false);
/// Small blue words at the right edge of this line.
bool link_at_right(std::string_view text);
/// A line of a menu, which it closes.
bool menu_item(const char* text, const char* keys = nullptr);
/// A row of buttons of which one is lit. True if the user chose another.
bool choice_row(std::span<const char* const> names, std::size_t& chosen);
/// A key as it looks on a keyboard.
void key_cap(std::string_view name, bool pressed = false);

float toggle_width();
/// A switch. True if it changed `on`.
bool toggle(const char* id, bool& on);
/// The same at the right edge, after its name and any key that flips it.
bool toggle_row(std::string_view name, bool& on, std::string_view key = {});

/// A line with a knob, as wide as the next item should be. If `notched`, it is coloured from its home, which has a
/// notch. True if it changed `value`.
bool slider(const char* id, Value& value, const SliderScale& scale, Colour colour, bool notched = false);
/// Where the last item, a slider, has a place from 0 to 1.
float slider_x(double share);
}  // namespace subpixel::lab
