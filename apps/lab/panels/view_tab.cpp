#include <fmt/core.h>

#include <cmath>

#include "panels.hpp"

namespace subpixel::lab {
namespace {
void draw_layers(Lab& lab, Desk& desk) {
    const std::vector<LayerChoice> layers = desk.session.scenario().stage->layers();
    if (layers.empty()) return;
    heading("Solid layers");
    for (std::size_t index = 0; index < layers.size(); ++index) {
        bool solid = layers[index].solid;
        ImGui::PushID(static_cast<int>(index));
        if (toggle_row(layers[index].name, solid)) lab.attempt([&] { lab.flip_layer(index); });
        ImGui::PopID();
    }
}

void draw_overlays(Desk& desk) {
    constexpr std::size_t digits = 9;
    const std::span<const std::string_view> overlays = desk.session.scenario().adapter->overlays;
    if (!overlays.empty()) heading("Overlays");
    for (std::size_t index = 0; index < overlays.size(); ++index) {
        bool on = (desk.framing.overlays >> index & 1U) != 0;
        if (toggle_row(caption(overlays[index]), on, index < digits ? std::to_string(index + 1) : ""))
            desk.framing.overlays ^= 1U << index;
    }
}

void draw_camera_choice(Lab& lab, Desk& desk) {
    const bool loaded = game_screen(desk.session).has_value();
    bool wanted = loaded && desk.framing.game_camera;
    if (toggle_row("The game's camera", wanted)) {
        desk.framing.game_camera = wanted;
        if (!loaded) lab.attempt([&] { desk.take_scenario(with_camera(desk.session.scenario())); });
    }
    tip("Shows the console's screen, and dims the rest. Without it, or zoomed in, the view follows the player.");
}

void draw_zoom(Framing& framing) {
    constexpr double notches = 4;  // To a doubling.
    ImGui::AlignTextToFramePadding();
    label(fmt::format("Zoom {:.0f}%", 100 * framing.zoom));
    ImGui::SameLine(px(120));
    ImGui::SetNextItemWidth(-FLT_MIN);
    Value notch = std::lround(notches * std::log2(framing.zoom));
    if (!slider("##zoom", notch, {-8, 12, 1, 0}, palette::blue, true)) return;
    framing.zoom = std::exp2(static_cast<double>(notch) / notches);
    framing.pan = {};
}

void draw_markers(Lab& lab, Desk& desk) {
    Markers markers = desk.session.markers();
    if (markers.all().empty()) return;
    heading("Markers");
    for (const Marker& marker : desk.session.markers().all()) {
        ImGui::PushID(static_cast<int>(marker.frame));
        if (lit_button(std::to_string(marker.frame).c_str(), marker.frame == desk.session.frame(), px(76)))
            desk.go_to(marker.frame);
        tip("Goes to this frame");
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
        std::string name = marker.name;
        if (ImGui::InputTextWithHint("##name", "A name", &name)) markers.set(marker.frame, name);
        ImGui::SameLine();
        if (icon_button(Icon::close, "Removes the marker")) markers.remove(marker.frame);
        ImGui::Dummy({0, px(1)});
        ImGui::PopID();
    }
    lab.attempt([&] { desk.session.set_markers(markers); });
}
}  // namespace

void draw_view_tab(Lab& lab, Desk& desk) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(1)});
    draw_markers(lab, desk);
    draw_layers(lab, desk);
    draw_overlays(desk);
    heading("The picture");
    draw_zoom(desk.framing);
    toggle_row("Trail", desk.framing.trail);
    tip("A dot for each step behind the player and, while paused, a ring for each step ahead");
    bool ghost = desk.session.wants_ghost();
    if (toggle_row("Ghost", ghost)) desk.session.want_ghost(ghost);
    tip("A pale double. It plays a take that you have kept or else, once a rule is changed, your input under stock "
        "rules.");
    if (!desk.session.scenario().stage->layers().empty()) {
        toggle_row("Map art", desk.framing.map_art);
        tip("The map's own pictures, in place of our drawing of its ground");
    }
    if (has_camera(desk.session.game())) draw_camera_choice(lab, desk);
    toggle_row("Sound", lab.speaker.on, "M");
    toggle_row("Touch pad", lab.touch);
    ImGui::PopStyleVar();
}
}  // namespace subpixel::lab
