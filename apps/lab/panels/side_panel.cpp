#include "panels.hpp"

namespace subpixel::lab {
namespace {
std::vector<Tab> tabs_of(const Desk& desk) {
    std::vector<Tab> tabs{Tab::lesson, Tab::coach, Tab::rules,  Tab::start,
                          Tab::state,  Tab::view,  Tab::search, Tab::roll};
    if (!desk.lesson) std::erase(tabs, Tab::lesson);
    if (!desk.coached()) std::erase(tabs, Tab::coach);
    if (form() == Form::desktop) std::erase(tabs, Tab::roll);
    return tabs;
}

const char* tab_name(Tab tab) { return tab_names.at(static_cast<std::size_t>(tab)); }
}  // namespace

float tab_buttons_width(const Desk& desk) {
    float width = 0;
    for (const Tab tab : tabs_of(desk)) width += button_width(tab_name(tab));
    return width;
}

void draw_tab_buttons(Lab& lab, const Desk& desk, std::optional<float> width) {
    const std::vector<Tab> tabs = tabs_of(desk);
    const auto count = static_cast<float>(tabs.size());
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const Font face = width && *width < tab_buttons_width(desk) - count * padding.x ? Font::small : Font::body;
    float spare = width.value_or(tab_buttons_width(desk));
    for (const Tab tab : tabs) spare -= text_width(tab_name(tab), face);

    const float height = ImGui::GetFrameHeight();
    ImGui::PushFont(font(face));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (height - ImGui::GetFontSize()) / 2});
    for (const Tab tab : tabs) {
        if (tab != tabs.front()) ImGui::SameLine(0, 0);
        const bool lit = tab == Tab::roll ? lab.roll_open && !lab.tab : lab.tab == tab;
        if (flat_button(tab_name(tab), lit, text_width(tab_name(tab), face) + spare / count)) lab.toggle_tab(tab);
    }
    ImGui::PopStyleVar();
    ImGui::PopFont();
}

void draw_side_panel(Lab& lab, Desk& desk, Tab tab, Box area) {
    constexpr std::array contents{draw_lesson_tab, draw_coach_tab, draw_rules_tab, draw_start_tab,
                                  draw_state_tab,  draw_view_tab,  draw_search_tab};
    const Pane pane("side panel", area, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(14), px(form() == Form::portrait ? 6 : 12)});
    ImGui::BeginChild(tab_name(tab), {}, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    sharpen_edges();
    contents.at(static_cast<std::size_t>(tab))(lab, desk);
    scroll_by_drag();
    ImGui::EndChild();
}
}  // namespace subpixel::lab
