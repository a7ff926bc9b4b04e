#include "widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "painter.hpp"

namespace subpixel::lab {
namespace {
/// On a square of 24 about the origin.
draw::Picture icon_picture(Icon icon) {
    const draw::Style ink{.fill = palette::ink};
    const auto bar = [&](double x) { return draw::Rect{{x - 1.25, -5, 2.5, 10}, ink}; };
    const auto arrow = [&](double base, double point) {
        return draw::Polygon{{{base, -5.5}, {point, 0}, {base, 5.5}}, ink};
    };
    const double way = icon == Icon::to_start || icon == Icon::back ? -1 : 1;
    if (icon == Icon::play) return {arrow(-4, 6)};
    if (icon == Icon::pause) return {bar(-3), bar(3)};
    if (icon == Icon::back || icon == Icon::forward) return {bar(-4 * way), arrow(-1 * way, 6 * way)};
    return {arrow(-8 * way, -1 * way), arrow(-1 * way, 6 * way), bar(7 * way)};
}
}  // namespace

Pane::Pane(const char* name, Box area, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(top_left(area));
    ImGui::SetNextWindowSize(vec(area.width, area.height));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec(px(padding.x), px(padding.y)));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
}

Box cut_top(Box& rest, double height) {
    rest = {rest.x, rest.y + height, rest.width, rest.height - height};
    return {rest.x, rest.y - height, rest.width, height};
}

Box cut_bottom(Box& rest, double height) {
    rest.height -= height;
    return {rest.x, rest.bottom(), rest.width, height};
}

Box cut_right(Box& rest, double width) {
    rest.width -= width;
    return {rest.right(), rest.y, width, rest.height};
}

void label(std::string_view text, Colour colour, Font face) {
    ImGui::PushFont(font(face));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(std::string(text).c_str());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void paragraph(std::string_view text, Colour colour, Font face) {
    ImGui::PushTextWrapPos();
    label(text, colour, face);
    ImGui::PopTextWrapPos();
}

void aside(std::string_view text) { paragraph(text, palette::faint_ink, Font::small); }

float text_width(std::string_view text, Font face) {
    return std::ceil(font(face)->CalcTextSizeA(font(face)->FontSize, FLT_MAX, 0, std::string(text).c_str()).x);
}

void tip(std::string_view text) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(380));
    label(text, palette::ink, Font::small);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
}

float button_width(std::string_view text) { return text_width(text) + 2 * ImGui::GetStyle().FramePadding.x; }

bool lit_button(const char* text, bool lit, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, packed(lit ? palette::blue.faded(0.45) : palette::grid));
    const bool pressed = ImGui::Button(text, {width, 0});
    ImGui::PopStyleColor();
    return pressed;
}

void key_cap(std::string_view name, bool pressed) {
    const float height = ImGui::GetFrameHeight();
    const float text = text_width(name, Font::small);
    const float width = std::max(height - px(2), text + px(12));
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({at.x, at.y + px(1)}, {at.x + width, at.y + height - px(1)},
                       packed(pressed ? palette::yellow : palette::grid), px(4));
    const ImFont* face = font(Font::small);
    list.AddText(face, face->FontSize, {at.x + (width - text) / 2, at.y + (height - face->FontSize) / 2},
                 packed(pressed ? palette::page : palette::ink), std::string(name).c_str());
    ImGui::Dummy({width, height});
}

bool thin_slider(const char* id, int& value, int low, int high, Colour colour, std::optional<int> mark) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
    const float radius = px(6);
    const double left = at.x + radius;
    const double length = size.x - 2 * radius;
    const double range = static_cast<double>(high) - low;
    const int before = value;
    ImGui::InvisibleButton(id, size);
    // Only when the pointer moves, so that holding still does not chase a range that is growing.
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0)) {
        value =
            static_cast<int>(std::lround(low + range * std::clamp((ImGui::GetMousePos().x - left) / length, 0.0, 1.0)));
    }

    const auto x_of = [&](double of) {
        return left + (range > 0 ? length * std::clamp((of - low) / range, 0.0, 1.0) : 0);
    };
    const double middle = at.y + size.y / 2;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto bar = [&](double from, double to, double half_height, Colour fill) {
        list.AddRectFilled(vec(std::min(from, to), middle - half_height), vec(std::max(from, to), middle + half_height),
                           packed(fill), px(2));
    };
    bar(left, left + length, px(2), palette::grid);
    bar(x_of(mark.value_or(low)), x_of(value), px(2), colour);
    if (mark) bar(x_of(*mark) - 1, x_of(*mark) + 1, px(5), palette::faint_ink);
    const bool touched = ImGui::IsItemHovered() || ImGui::IsItemActive();
    list.AddCircleFilled(vec(x_of(value), middle), radius, packed(touched ? palette::ink : colour));
    return value != before;
}

bool icon_button(Icon icon, std::string_view explanation) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    ImGui::PushID(static_cast<int>(icon));
    const bool pressed = ImGui::Button("", {height + 2 * px(4), height});
    ImGui::PopID();
    paint(icon_picture(icon), {-12, -12, 24, 24}, {at.x + px(4), at.y, height, height});
    tip(explanation);
    return pressed;
}

std::string clock_text(double seconds) {
    const auto hundredths = static_cast<long>(seconds * 100);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}
}  // namespace subpixel::lab
