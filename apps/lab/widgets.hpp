#pragma once
#include <optional>
#include <string>
#include <string_view>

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

/// Text is never read as a format or a label, so a user's may be passed.
void label(std::string_view text, Colour colour = palette::ink, Font face = Font::body);
void paragraph(std::string_view text, Colour colour = palette::ink, Font face = Font::body);
/// Small and faint.
void aside(std::string_view text);
float text_width(std::string_view text, Font face = Font::body);
/// Explains the last item while the pointer is on it.
void tip(std::string_view text);

/// Stays on this line, and moves to where an item of `width` ends at the right edge.
void align_right(float width);
/// The width that a button with this text has.
float button_width(std::string_view text);
/// A button that stands out while `lit`.
bool lit_button(const char* text, bool lit, float width = 0);
/// A key as it looks on a keyboard.
void key_cap(std::string_view name, bool pressed = false);

/// A line with a knob, as wide as the next item should be, and with a notch at `mark`. True if it changed `value`.
bool thin_slider(const char* id, int& value, int low, int high, Colour colour, std::optional<int> mark = {});

enum class Icon : std::uint8_t { to_start, back, play, pause, forward, to_end };
bool icon_button(Icon icon, std::string_view explanation);

/// `0:03.25`.
std::string clock_text(double seconds);
}  // namespace subpixel::lab
