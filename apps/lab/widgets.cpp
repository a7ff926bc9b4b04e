#include "widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

#include "painter.hpp"
#include "touch.hpp"

namespace subpixel::lab {
namespace {
constexpr double knob_radius = 7;

/// A button whose plate has this colour until it is pointed at.
bool plated_button(const char* text, Colour plate, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_Button, packed(plate));
    const bool pressed = ImGui::Button(text, size);
    ImGui::PopStyleColor();
    return pressed;
}

/// ImGui may end a line after any full stop, so a decimal point becomes a dot that only looks like one.
std::string with_numbers_whole(std::string_view text) {
    const auto is_digit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    std::string whole;
    for (std::size_t at = 0; at < text.size(); ++at)
        whole += text[at] == '.' && is_digit(at - 1) && is_digit(at + 1) ? "\u2024" : text.substr(at, 1);
    return whole;
}

constexpr Colour lit_plate = palette::blue.faded(0.45);
}  // namespace

Pane::Pane(const char* name, Box area, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(top_left(area));
    ImGui::SetNextWindowSize(vec(area.width, area.height));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec(px(padding.x), px(padding.y)));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar();
    sharpen_edges();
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

void scroll_by_drag() {
    const ImGuiIO& io = ImGui::GetIO();
    const bool began_here = ImGui::GetCurrentWindow()->Rect().Contains(io.MouseClickedPos[0]);
    const bool on_top =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem | ImGuiHoveredFlags_ChildWindows);
    const ImGuiID id = ImGui::GetID("scroll by drag");
    if (ImGui::GetActiveID() == id && !io.MouseDown[0]) ImGui::ClearActiveID();
    if (swipe() != Swipe::upright || !io.MouseDown[0] || !began_here || !(on_top || ImGui::GetActiveID() == id)) return;
    ImGui::SetActiveID(id, ImGui::GetCurrentWindow());  // Whatever the finger landed on is no longer pressed.
    ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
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
    label(with_numbers_whole(text), colour, face);
    ImGui::PopTextWrapPos();
}

void aside(std::string_view text) { paragraph(text, palette::faint_ink, Font::small); }

void heading(std::string_view text) {
    if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y + ImGui::GetScrollY()) ImGui::Dummy({0, px(4)});
    paragraph(text, palette::ink, Font::bold);
}

float text_width(std::string_view text, Font face) {
    return std::ceil(font(face)->CalcTextSizeA(height_of(font(face)), FLT_MAX, 0, std::string(text).c_str()).x);
}

std::string shortened(std::string text, float width, Font face) {
    if (text_width(text, face) <= width) return text;
    const char* end = nullptr;
    font(face)->CalcTextSizeA(height_of(font(face)), width - text_width("…", face), 0, text.c_str(), nullptr, &end);
    text.resize(end - text.c_str());
    return text.empty() ? text : text + "…";
}

void tip(std::string_view text) {
    if (pointer_is_finger() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(300));
    label(text, palette::ink, Font::small);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void value_row(std::string_view name, const Readout& value, Colour colour) {
    const float amount = text_width(value.amount, Font::bold);
    const float raw = value.raw.empty() ? 0 : text_width(value.raw, Font::small) + px(10);
    const float room = ImGui::GetContentRegionAvail().x - amount - raw - px(8);
    ImGui::BeginGroup();
    label(shortened(std::string(name), room), colour);
    align_right(amount);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    label(value.amount, colour, Font::bold);
    const ImFont* face = font(Font::small);
    ImGui::GetWindowDrawList()->AddText(face, height_of(face), {at.x - raw, at.y + px(1.5)}, packed(palette::faint_ink),
                                        value.raw.c_str());
    ImGui::EndGroup();
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
}

bool fits_beside(float width) {
    const float edge = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const bool fits = ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width <= edge;
    if (fits) ImGui::SameLine();
    return fits;
}

float button_width(std::string_view text) { return text_width(text) + 2 * ImGui::GetStyle().FramePadding.x; }

bool lit_button(const char* text, bool lit, float width) {
    return plated_button(text, lit ? lit_plate : palette::grid, {width, 0});
}

bool flat_button(const char* text, bool lit, float width) {
    return plated_button(text, lit ? lit_plate : Colour{}, {width, 0});
}

bool icon_button(Icon icon, std::string_view explanation, bool lit) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float side = ImGui::GetFrameHeight();
    // Play and pause are one button, which may change its face while it is pressed.
    ImGui::PushID(static_cast<int>(icon == Icon::pause ? Icon::play : icon));
    const bool pressed = flat_button("", lit, side);
    ImGui::PopID();
    paint(icon_picture(icon, palette::ink), icon_square, {at.x, at.y, side, side});
    tip(explanation);
    return pressed;
}

bool link_at_right(std::string_view text) {
    const float width = text_width(text, Font::small);
    align_right(width);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const bool pressed = ImGui::InvisibleButton("link", {width, ImGui::GetTextLineHeight()});
    const ImFont* face = font(Font::small);
    ImGui::GetWindowDrawList()->AddText(face, height_of(face), {at.x, at.y + px(1.5)},
                                        packed(ImGui::IsItemHovered() ? palette::ink : palette::blue), text.data(),
                                        text.data() + text.size());
    return pressed;
}

bool menu_item(const char* text, const char* keys) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(24), px(form() == Form::portrait ? 20 : 12)});
    const bool chosen = ImGui::MenuItem(text, form() == Form::desktop ? keys : nullptr);
    ImGui::PopStyleVar();
    return chosen;
}

bool choice_row(std::span<const char* const> names, std::size_t& chosen) {
    const std::size_t before = chosen;
    const float gap = px(3);
    const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(names.size()) - gap;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index > 0) ImGui::SameLine(0, gap);
        if (lit_button(names[index], index == before, width)) chosen = index;
    }
    ImGui::PopStyleVar();
    return chosen != before;
}

void key_cap(std::string_view name, bool pressed) {
    const float height = ImGui::GetFrameHeight();
    const float text = text_width(name, Font::small);
    const ImVec2 cap{std::max(px(22), text + px(12)), px(22)};
    const ImVec2 at{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y + std::floor((height - cap.y) / 2)};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at, {at.x + cap.x, at.y + cap.y}, packed(pressed ? palette::yellow : palette::grid), px(5));
    const ImFont* face = font(Font::small);
    list.AddText(face, height_of(face), {at.x + (cap.x - text) / 2, at.y + (cap.y - height_of(face)) / 2},
                 packed(pressed ? palette::page : palette::ink), std::string(name).c_str());
    ImGui::Dummy({cap.x, height});
}

float toggle_width() { return px(38); }

bool toggle(const char* id, bool& on) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float middle = at.y + ImGui::GetFrameHeight() / 2;
    const float radius = px(10);
    const bool pressed = ImGui::InvisibleButton(id, {toggle_width(), ImGui::GetFrameHeight()});
    on = on != pressed;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({at.x, middle - radius}, {at.x + toggle_width(), middle + radius},
                       packed(on ? palette::blue : palette::grid), radius);
    list.AddCircleFilled({on ? at.x + toggle_width() - radius : at.x + radius, middle}, radius - px(3),
                         packed(on || ImGui::IsItemHovered() ? palette::ink : palette::faint_ink));
    return pressed;
}

bool toggle_row(std::string_view name, bool& on, std::string_view key) {
    const bool shows_key = !key.empty() && form() == Form::desktop;
    const float controls = toggle_width() + (shows_key ? px(22) + ImGui::GetStyle().ItemSpacing.x : 0);
    ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - controls - px(8));
    label(name);
    ImGui::PopTextWrapPos();
    align_right(controls);
    if (shows_key) {
        key_cap(key);
        ImGui::SameLine();
    }
    const bool flipped = toggle(std::string(name).c_str(), on);
    ImGui::EndGroup();
    return flipped;
}

float slider_x(double share) {
    return ImGui::GetItemRectMin().x + px(knob_radius) +
           (ImGui::GetItemRectSize().x - 2 * px(knob_radius)) * static_cast<float>(share);
}

bool slider(const char* id, Value& value, const SliderScale& scale, Colour colour, bool notched) {
    const Value before = value;
    const bool released =
        ImGui::InvisibleButton(id, {std::max(px(40), ImGui::CalcItemWidth()), ImGui::GetFrameHeight()});
    // Only when the pointer moves, so that holding still does not chase a range that is growing.
    const bool dragged = ImGui::IsItemActive() && ImGui::GetIO().MouseDelta.x != 0;
    // A finger that lands here may be about to scroll.
    const bool by_finger = swipe() == Swipe::sideways ? dragged : released && swipe() == Swipe::undecided;
    if (pointer_is_finger() ? by_finger : ImGui::IsItemActivated() || dragged)
        value = scale.at((ImGui::GetMousePos().x - slider_x(0)) / (slider_x(1) - slider_x(0)));

    const float middle = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    const float home = slider_x(notched ? scale.share_of(scale.home) : 0);
    const float knob = slider_x(scale.share_of(value));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto bar = [&](float from, float to, float half_height, Colour fill) {
        list.AddRectFilled({std::min(from, to), middle - half_height}, {std::max(from, to), middle + half_height},
                           packed(fill), px(2));
    };
    bar(slider_x(0), slider_x(1), px(2), palette::grid);
    bar(home, knob, px(2), colour);
    if (notched) bar(home - 1, home + 1, px(6), palette::faint_ink);
    const bool touched = ImGui::IsItemHovered() || ImGui::IsItemActive();
    list.AddCircleFilled({knob, middle}, px(knob_radius), packed(touched ? palette::ink : colour));
    return value != before;
}
}  // namespace subpixel::lab
