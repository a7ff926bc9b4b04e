#include <algorithm>
#include <utility>

#include "panels.hpp"

// Where each part goes, on a desktop and on a phone held either way. The stage gets whatever is left.
namespace subpixel::lab {
namespace {
constexpr double seam = 1;

float bar_height() { return ImGui::GetFrameHeight() + 2 * px(form() == Form::desktop ? 8 : 4); }

/// Floats over the top of `area`, under the stage's badge and clear of any pad.
void draw_notice(Lab& lab, Box area) {
    if (lab.notice.text.empty() || lab.dialog != Dialog::none) return;
    const Colour edge = lab.notice.error ? palette::red : palette::blue;
    ImGui::SetNextWindowPos(vec(area.x + area.width / 2, area.y + px(42)), ImGuiCond_Always, {0.5, 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, vec(area.width, ImGui::GetIO().DisplaySize.y - area.y - px(50)));
    ImGui::PushStyleColor(ImGuiCol_Border, packed(edge));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
    ImGui::Begin("notice", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushTextWrapPos(std::min(px(640), static_cast<float>(area.width) - px(40)));
    label(lab.notice.text);
    ImGui::PopTextWrapPos();
    const bool clicked = ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left);
    if (lab.notice.error ? ImGui::Button("Dismiss") : clicked) lab.notice = {};
    ImGui::End();
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
}

/// A phone has one place for a tab or the piano roll.
void draw_sheet(Lab& lab, Desk& desk, Box area) {
    lab.tab ? draw_side_panel(lab, desk, *lab.tab, area) : draw_timeline(desk, area);
}

// Each of these draws all but the stage, and returns the stage's box.

Box lay_out_desktop(Lab& lab, Desk& desk, Box rest) {
    draw_top_bar(lab, desk, cut_top(rest, bar_height()));
    cut_top(rest, seam);
    if (lab.tab) {
        draw_side_panel(lab, desk, *lab.tab, cut_right(rest, px(360)));
        cut_right(rest, seam);
    }
    if (lab.roll_open)
        draw_timeline(desk, cut_bottom(rest, std::min<double>(timeline_height(desk), 0.55 * rest.height)));
    draw_transport(lab, desk, cut_bottom(rest, bar_height()));
    if (!lab.touch) draw_key_strip(desk, cut_bottom(rest, ImGui::GetFrameHeight() + px(6)));
    return rest;
}

Box lay_out_landscape(Lab& lab, Desk& desk, Box rest) {
    draw_top_bar(lab, desk, cut_top(rest, bar_height()));
    cut_top(rest, seam);
    if (lab.tab || lab.roll_open) {
        Box column = cut_right(rest, std::min<double>(px(lab.tab ? 320 : 380), rest.width / 2));
        cut_right(rest, seam);
        // The right thumb stays at the phone's edge.
        if (lab.touch) lab.screen.button_area = cut_bottom(column, touch_pad_height() * 0.56);
        draw_sheet(lab, desk, column);
    }
    draw_transport(lab, desk, cut_bottom(rest, bar_height()));
    return rest;
}

Box lay_out_portrait(Lab& lab, Desk& desk, Box rest) {
    draw_top_bar(lab, desk, cut_top(rest, bar_height()));
    if (lab.touch) {
        const Box area = cut_bottom(rest, touch_pad_height());
        const Pane pane("pad", area, {0, 0}, ImGuiWindowFlags_NoBackground);
        draw_touch_pad(lab, desk, area);
    }
    if (lab.tab || lab.roll_open) {
        // A board is tall, and a platform game wide.
        const double room = rest.height - 2 * bar_height();
        const double stage = rest.width * (desk.coached() ? 0.85 : 0.72) + (desk.lesson ? lesson_prompt_height() : 0);
        draw_sheet(lab, desk, cut_bottom(rest, std::max(room - stage, std::min<double>(px(230), room / 2))));
    }
    {
        const Pane pane("tabs", cut_bottom(rest, bar_height()), {6, 2});
        draw_tab_buttons(lab, desk, ImGui::GetContentRegionAvail().x);
    }
    draw_transport(lab, desk, cut_bottom(rest, bar_height()));
    return rest;
}

Box lay_out(Lab& lab, Desk& desk, Box rest) {
    if (lab.compact) draw_transport(lab, desk, cut_bottom(rest, bar_height()));
    if (lab.compact || lab.panels_hidden) return rest;
    if (form() == Form::desktop) return lay_out_desktop(lab, desk, rest);
    return form() == Form::portrait ? lay_out_portrait(lab, desk, rest) : lay_out_landscape(lab, desk, rest);
}
}  // namespace

void take_text_focus(Lab& lab) {
    if (std::exchange(lab.wants_text_focus, false)) ImGui::SetKeyboardFocusHere();
}

void draw_window(Lab& lab) {
    lab.attempt([&] { lab.advance_gif(); });
    lab.screen.button_area.reset();
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    Box area{0, 0, size.x, size.y};
    // A window that opens at a phone's size is most likely on one.
    if (ImGui::GetFrameCount() == 1 && std::min(size.x, size.y) < 500) lab.touch = true;
    if (lab.playing()) {
        area = lay_out(lab, *lab.desk, area);
        (lab.desk->lesson ? draw_lesson_stage : draw_stage)(lab, *lab.desk, area);
    } else {
        draw_start_screen(lab, area);
    }
    draw_notice(lab, area);
    draw_dialog(lab);
    // A finger must reach whatever lies over the pad.
    const bool covered = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) || lab.notice.error;
    lab.screen.pad.deaf = covered || !lab.playing() || !lab.touch || lab.compact;
}
}  // namespace subpixel::lab
