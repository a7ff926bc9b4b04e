#include "panels.hpp"

namespace subpixel::lab {
namespace {
void draw_share_menu(Lab& lab, Desk& desk) {
    draw_share_items(lab, desk);
    if (menu_item("Save a GIF", "Ctrl+E")) lab.attempt([&] { lab.ask_for_gif(); });
    if (menu_item("Make a patch or codes", "Ctrl+P")) lab.attempt([&] { lab.show_dialog(Dialog::patch); });
}

/// All that a phone has no room to show.
void draw_phone_menu(Lab& lab, Desk& desk) {
    const Session& session = desk.session;
    if (menu_item("Undo")) lab.attempt([&] { desk.undo(); });
    const bool marked = session.markers().at(session.frame()) != nullptr;
    if (menu_item(marked ? "Remove this marker" : "Add a marker here")) lab.attempt([&] { desk.toggle_marker(); });
    if (menu_item(session.has_take() ? "Drop the ghost" : "Race this take")) lab.attempt([&] { lab.toggle_take(); });
    if (menu_item("Open")) lab.attempt([&] { lab.show_dialog(Dialog::open); });
    if (menu_item("Save")) lab.attempt([&] { lab.save(); });
    draw_share_menu(lab, desk);
    if (menu_item("Help")) lab.show_dialog(Dialog::help);
}

/// Under the last item, and ending where that does.
void draw_menu(Lab& lab, Desk& desk, bool opens) {
    if (opens) ImGui::OpenPopup("menu");
    if (opens) desk.transport.stand_still();
    const ImVec2 corner{ImGui::GetItemRectMax().x, ImGui::GetItemRectMax().y + px(4)};
    ImGui::SetNextWindowPos(corner, ImGuiCond_Always, {1, 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, ImGui::GetIO().DisplaySize.y - corner.y - px(4)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(16), px(12)});
    const bool open = ImGui::BeginPopup("menu");
    ImGui::PopStyleVar();
    if (!open) return;
    sharpen_edges();
    form() == Form::desktop ? draw_share_menu(lab, desk) : draw_phone_menu(lab, desk);
    scroll_by_drag();
    ImGui::EndPopup();
}

void draw_file_buttons(Lab& lab, Desk& desk) {
    if (flat_button("Open")) lab.attempt([&] { lab.show_dialog(Dialog::open); });
    tip("A scenario or a map, or a movie, trace or key file to play on this one. You can also drop a file on the "
        "window.");
    ImGui::SameLine(0, 0);
    if (flat_button("Save")) lab.attempt([&] { lab.save(); });
    tip("The run as a scenario and a trace (Ctrl+S)");
    ImGui::SameLine(0, 0);
    draw_menu(lab, desk, flat_button("Share"));
    ImGui::SameLine(0, 0);
    if (flat_button("Help")) lab.show_dialog(Dialog::help);
    tip("Every key and gamepad button (F1)");
}

/// The game, and the lesson or the file, as far as they fit.
void draw_run_name(const Desk& desk, float room) {
    const std::string_view full_title = desk.session.game().title;
    const std::string title = shortened(std::string(full_title.substr(0, full_title.find(" ("))), room, Font::bold);
    ImGui::AlignTextToFramePadding();
    label(title, palette::ink, Font::bold);
    const std::string name = desk.lesson && !desk.saved_as
                                 ? desk.lesson->lesson().title
                                 : desk.file_name().string() + (desk.session.unsaved() ? " (unsaved)" : "");
    const float left = room - text_width(title, Font::bold) - ImGui::GetStyle().ItemSpacing.x;
    if (left < std::min(px(140), text_width(name))) return;
    ImGui::SameLine();
    label(shortened(name, left), palette::faint_ink);
}
}  // namespace

void draw_top_bar(Lab& lab, Desk& desk, Box area) {
    const bool roomy = form() == Form::desktop;
    const Pane pane("top bar", area, roomy ? ImVec2{10, 8} : ImVec2{6, 4});
    if (roomy ? ImGui::Button("Lessons") : icon_button(Icon::home, "Lessons")) lab.show_start_screen();
    ImGui::SameLine(0, px(roomy ? 14 : 4));

    const float gap = px(roomy ? 24 : 4);
    const float last = roomy
                           ? button_width("Open") + button_width("Save") + button_width("Share") + button_width("Help")
                           : ImGui::GetFrameHeight();
    const float room = ImGui::GetContentRegionAvail().x - last - gap;
    const float tabs = form() == Form::portrait ? 0 : std::min(room, tab_buttons_width(desk));
    draw_run_name(desk, room - tabs > px(80) ? room - tabs - px(12) : 0);
    if (tabs > 0) {
        align_right(tabs + gap + last);
        draw_tab_buttons(lab, desk, tabs < room ? std::nullopt : std::optional(tabs));
    }
    align_right(last);
    roomy ? draw_file_buttons(lab, desk) : draw_menu(lab, desk, icon_button(Icon::menu, "Menu"));
}
}  // namespace subpixel::lab
