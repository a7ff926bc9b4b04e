#include <fmt/core.h>

#include "panels.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/session/button_names.hpp"

namespace subpixel::lab {
namespace {
/// True if the user pressed Enter in it.
bool draw_conditions(const char* id, const char* hint, std::string& text) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    return ImGui::InputTextWithHint(id, hint, &text, ImGuiInputTextFlags_EnterReturnsTrue);
}

void draw_search_request(Lab& lab, Desk& desk) {
    RouteRequest& request = desk.request;
    aside("Reach all of these");
    if (lab.dialog == Dialog::none) take_text_focus(lab);
    bool start = draw_conditions("##goal", desk.coached() ? "chain>=2, x==3" : "x>=200, y<100", request.goal);
    if (ImGui::IsItemEdited()) desk.target.reset();
    aside("Avoid each of these");
    start = draw_conditions("##avoid", "", request.avoid) || start;

    aside("Buttons that it may press");
    for (const Pad pad : each_button(desk.session.game().buttons)) {
        if (lit_button(to_string(pad).c_str(), request.buttons.any(pad), px(36))) request.buttons.bits ^= pad.bits;
        tip(name_of_button(pad));
        ImGui::SameLine(0, px(3));
    }
    ImGui::NewLine();
    ImGui::AlignTextToFramePadding();
    label(fmt::format("Look for {} s", request.seconds));
    ImGui::SameLine(px(130));
    auto seconds = static_cast<Value>(request.seconds);
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (slider("##seconds", seconds, {1, 120, 5, 3}, palette::blue)) request.seconds = static_cast<double>(seconds);
    start = (!desk.searching() && lit_button("Search##start", true, -FLT_MIN)) || start;
    if (start) lab.attempt([&] { desk.start_search(); });
}

void draw_search_result(Lab& lab, Desk& desk, RouteSearch& search) {
    const SearchResult& solution = search.so_far();
    paragraph(search.report(), solution.found ? palette::green : palette::ink, Font::bold);
    if (search.running()) {
        if (ImGui::Button("Stop")) search.stop();
        tip("Ends the search with the best way so far (Esc)");
        ImGui::SameLine();
        return ImGui::ProgressBar(static_cast<float>(search.progress()), {-FLT_MIN, 0}, "");
    }
    tip(verdict(solution));
    for (const std::string& caution : solution.cautions) paragraph(caution, palette::orange, Font::small);
    if (!solution.found) return;

    const std::string keys = to_keys(search.route());
    ImGui::BeginDisabled(!search.suits(desk.session));
    if (ImGui::Button("Play this route")) lab.attempt([&] { desk.use_route(); });
    ImGui::EndDisabled();
    if (!search.suits(desk.session)) tip("The rules or the level have changed since. Search again.");
    fits_beside(button_width("Copy its keys"));
    if (ImGui::Button("Copy its keys")) lab.attempt([&] { lab.copy(keys, "the route as keys"); });
    aside(shortened(keys, 4 * ImGui::GetContentRegionAvail().x, Font::small));
}
}  // namespace

void draw_search_tab(Lab& lab, Desk& desk) {
    if (desk.search) {
        draw_search_result(lab, desk, *desk.search);
    } else {
        paragraph(desk.coached() ? "Type a goal, and the lab finds the fastest way to it from this frame."
                                 : "Choose a spot in the game or type a goal, and the lab finds the fastest way there "
                                   "from this frame.");
    }
    ImGui::Spacing();
    draw_search_request(lab, desk);
}
}  // namespace subpixel::lab
