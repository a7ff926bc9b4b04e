#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "panels.hpp"
#include "subpixel/core/keys.hpp"

namespace subpixel::lab {
namespace {
void draw_guide(Lab& lab, Desk& desk, const GuidedExample& guide) {
    label(guide.title, palette::ink, Font::heading);
    paragraph(guide.guide, palette::ink.faded(0.85));
    if (!guide.change.empty()) {
        bool changed = false;
        lab.attempt([&] { changed = guide.is_changed(desk.session.rules()); });
        if (ImGui::Checkbox(guide.change_label.c_str(), &changed)) {
            lab.attempt([&] { desk.flip_change(); });
        }
        align_right(ImGui::GetFrameHeight() - px(2));
        key_cap("T");
    }
    ImGui::Spacing();
}

void draw_tabs(Lab& lab, const Desk& desk) {
    const std::size_t count = tab_names.size() - (desk.coached() ? 0 : 1);
    const float gap = px(3);
    const float width = (ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap;
    for (std::size_t index = 0; index < count; ++index) {
        if (index > 0) ImGui::SameLine(0, gap);
        const auto tab = static_cast<Tab>(index);
        if (lit_button(tab_names.at(index), lab.tab == tab, width)) lab.tab = tab;
    }
    ImGui::Spacing();
}

/// `jump_counter` as `Jump counter`.
std::string as_caption(std::string_view name) {
    std::string caption(name);
    std::replace(caption.begin(), caption.end(), '_', ' ');
    caption[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(caption[0])));
    return caption;
}

void draw_layers(Lab& lab, Desk& desk) {
    const std::vector<LayerChoice> layers = desk.session.scenario().stage->layers();
    if (layers.empty()) return;
    aside("Solid layers. Save keeps your choice.");
    for (std::size_t index = 0; index < layers.size(); ++index) {
        bool solid = layers[index].solid;
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Checkbox("##solid", &solid)) lab.attempt([&] { lab.flip_layer(index); });
        ImGui::PopID();
        ImGui::SameLine(0, ImGui::GetStyle().ItemInnerSpacing.x);
        label(layers[index].name);
    }
    ImGui::Separator();
    ImGui::Checkbox("Map art", &desk.framing.map_art);
    tip("The map's own pictures, in place of our drawing of its ground");
}

void draw_camera_choice(Lab& lab, Desk& desk) {
    const bool loaded = game_screen(desk.session).has_value();
    bool wanted = loaded && desk.framing.game_camera;
    if (ImGui::Checkbox("The game's camera", &wanted)) {
        desk.framing.game_camera = wanted;
        if (!loaded) lab.attempt([&] { desk.take_scenario(with_camera(desk.session.scenario())); });
    }
    tip("Shows the console's screen, and dims the rest. Without it, or zoomed in, the view follows the player.");
}

void draw_search_request(Lab& lab, Desk& desk) {
    RouteRequest& request = desk.request;
    const auto conditions = [](const char* id, const char* hint, std::string& text) {
        ImGui::SetNextItemWidth(-FLT_MIN);
        return ImGui::InputTextWithHint(id, hint, &text, ImGuiInputTextFlags_EnterReturnsTrue);
    };
    aside("Goal: all of these hold");
    if (lab.dialog == Dialog::none) take_text_focus(lab);
    bool start = conditions("##goal", "FIELD>=VALUE, FIELD==VALUE", request.goal);
    if (ImGui::IsItemEdited()) desk.target.reset();
    aside("Avoid: none of these ever holds");
    start = conditions("##avoid", "", request.avoid) || start;

    aside("Buttons that it may press");
    for (const char& letter : button_letters) {
        const Pad pad = parse_pad({&letter, 1});
        if (!desk.session.game().buttons.any(pad)) continue;
        if (lit_button(to_string(pad).c_str(), request.buttons.any(pad), px(30))) request.buttons.bits ^= pad.bits;
        ImGui::SameLine(0, px(3));
    }
    ImGui::NewLine();
    aside(fmt::format("Time limit: {} s", request.seconds));
    auto seconds = static_cast<int>(request.seconds);
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (thin_slider("##seconds", seconds, 1, 120, palette::blue)) request.seconds = seconds;

    if (desk.searching()) {
        if (ImGui::Button("Stop", {px(80), 0})) desk.search->stop();
        tip("Ends the search with its best so far (Esc)");
        ImGui::SameLine();
        ImGui::ProgressBar(static_cast<float>(desk.search->progress()), {-FLT_MIN, 0}, "");
    } else {
        start = lit_button("Search##start", true, px(80)) || start;
    }
    if (start) lab.attempt([&] { desk.start_search(); });
}
}  // namespace

void draw_side_panel(Lab& lab, Desk& desk, Box area) {
    const Pane pane("side panel", area, {12, 9});
    if (desk.guide != nullptr) draw_guide(lab, desk, *desk.guide);
    draw_tabs(lab, desk);
    if (lab.tab == Tab::rules) return draw_rules_tab(lab, desk);
    ImGui::BeginChild(static_cast<ImGuiID>(lab.tab));
    if (lab.tab == Tab::state) draw_state_tab(desk);
    if (lab.tab == Tab::view) draw_view_tab(lab, desk);
    if (lab.tab == Tab::search) draw_search_tab(lab, desk);
    if (lab.tab == Tab::coach) draw_coach_tab(lab, desk);
    ImGui::EndChild();
}

void draw_view_tab(Lab& lab, Desk& desk) {
    constexpr std::size_t digits = 9;
    draw_layers(lab, desk);
    const std::span<const std::string_view> overlays = desk.session.scenario().adapter->overlays;
    for (std::size_t index = 0; index < overlays.size(); ++index) {
        ImGui::CheckboxFlags(as_caption(overlays[index]).c_str(), &desk.framing.overlays, 1U << index);
        if (index >= digits) continue;
        align_right(ImGui::GetFrameHeight() - px(2));
        key_cap(std::to_string(index + 1));
    }
    ImGui::Separator();
    ImGui::Checkbox("Trail", &desk.framing.trail);
    tip("A dot for each step behind the player and, while paused, a ring for each step ahead");
    bool ghost = desk.session.wants_ghost();
    if (ImGui::Checkbox("Ghost", &ghost)) desk.session.want_ghost(ghost);
    tip("A pale double that plays the same input under stock rules, once a rule is changed");
    if (has_camera(desk.session.game())) draw_camera_choice(lab, desk);
    ImGui::Checkbox("Sound", &lab.speaker.on);
    ImGui::Separator();
    ImGui::AlignTextToFramePadding();
    label(fmt::format("Zoom {:.0f}%", 100 * desk.framing.zoom));
    align_right(button_width("Reset"));
    if (ImGui::Button("Reset")) {
        desk.framing.zoom = 1;
        desk.framing.pan = {};
    }
    aside("Over the game or the piano roll, the wheel zooms and the right button drags.");
}

void draw_search_tab(Lab& lab, Desk& desk) {
    aside("Finds the fewest frames from the playhead to a goal, and plays them. In a platform game, click a spot.");
    ImGui::Spacing();
    draw_search_request(lab, desk);
    if (!desk.search) return;
    const RouteSearch& search = *desk.search;
    const SearchResult& solution = search.so_far();
    ImGui::Spacing();
    paragraph(search.report(), solution.found ? palette::green : palette::ink);
    if (search.running()) return;
    aside(fmt::format("{} states in {:.1f} s", solution.states, solution.seconds));
    for (const std::string& caution : solution.cautions) paragraph(caution, palette::orange, Font::small);
    if (!solution.found) return;

    const std::string keys = to_keys(search.route());
    ImGui::BeginDisabled(!search.suits(desk.session));
    if (ImGui::Button("Play this route")) lab.attempt([&] { desk.use_route(); });
    ImGui::EndDisabled();
    if (!search.suits(desk.session)) tip("The rules or the level have changed since. Search again.");
    ImGui::SameLine();
    if (ImGui::Button("Copy its keys")) lab.attempt([&] { lab.copy(keys, "the route as keys"); });
    paragraph(keys, palette::ink, Font::small);
}
}  // namespace subpixel::lab
