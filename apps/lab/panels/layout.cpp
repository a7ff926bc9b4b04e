#include <fmt/core.h>

#include "panels.hpp"

namespace subpixel::lab {
namespace {
void draw_top_bar(Lab& lab, Desk& desk, Box area) {
    const Pane pane("top bar", area, {12, 7});
    if (ImGui::Button("Examples")) {
        desk.transport.wait_for_player();
        lab.at_start = true;
    }
    ImGui::SameLine();
    if (ImGui::Button("Open")) lab.attempt([&] { lab.show_dialog(Dialog::open); });
    tip("A scenario or a map, or a movie, trace or key file to play on this one. You can also drop a file on the "
        "window.");
    ImGui::SameLine();
    if (ImGui::Button("Save")) lab.attempt([&] { lab.save(); });
    tip("The run as a scenario and a trace (Ctrl+S)");
    ImGui::SameLine();
    if (ImGui::Button("Keys")) lab.show_dialog(Dialog::help);
    tip("Every key and gamepad button (F1)");

    const Session& session = desk.session;
    ImGui::SameLine(0, px(18));
    label(session.game().title, palette::ink, Font::bold);
    ImGui::SameLine();
    label(desk.saved_as.value_or(session.scenario().path).filename().string(), palette::faint_ink);
    if (!session.unsaved()) return;
    ImGui::SameLine();
    label("unsaved", palette::orange);
}

/// Floats over the bottom of `area`.
void draw_notice(Lab& lab, Box area) {
    if (lab.notice.text.empty() || lab.dialog != Dialog::none) return;
    const Colour edge = lab.notice.error ? palette::red : palette::blue;
    ImGui::SetNextWindowPos(vec(area.x + area.width / 2, area.bottom() - px(12)), ImGuiCond_Always, {0.5, 1});
    ImGui::SetNextWindowSizeConstraints({0, 0}, vec(area.width, area.height - px(24)));
    ImGui::PushStyleColor(ImGuiCol_Border, packed(edge));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::Begin("notice", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushTextWrapPos(std::min(px(760), static_cast<float>(area.width) - px(48)));
    label(lab.notice.text);
    ImGui::PopTextWrapPos();
    if (lab.notice.error && ImGui::Button("Dismiss")) lab.notice = {};
    ImGui::End();
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
}

/// Returns the part of `rest` over which a notice goes: the game or, as a board needs its bottom row, the timeline.
Box draw_desk(Lab& lab, Desk& desk, Box rest) {
    const float gap = 1;
    std::optional<Box> timeline;
    if (!lab.panels_hidden) {
        draw_side_panel(lab, desk, cut_right(rest, px(344)));
        cut_right(rest, gap);
        draw_top_bar(lab, desk, cut_top(rest, px(39)));
        timeline = cut_bottom(rest, timeline_height(desk));
        draw_timeline(desk, *timeline);
        draw_transport(lab, desk, cut_bottom(rest, px(39)));
        cut_bottom(rest, gap);
        draw_controls(desk, cut_bottom(rest, px(52)));
    }
    draw_stage(lab, desk, rest);
    return desk.coached() ? timeline.value_or(rest) : rest;
}
}  // namespace

void take_text_focus(Lab& lab) {
    if (std::exchange(lab.wants_text_focus, false)) ImGui::SetKeyboardFocusHere();
}

void draw_window(Lab& lab) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    Box area{0, 0, size.x, size.y};
    if (lab.playing()) {
        area = draw_desk(lab, *lab.desk, area);
    } else {
        draw_start_screen(lab, area);
    }
    draw_notice(lab, area);
    draw_dialog(lab);
}
}  // namespace subpixel::lab
