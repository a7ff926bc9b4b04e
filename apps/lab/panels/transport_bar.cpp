#include <fmt/core.h>

#include <algorithm>

#include "panels.hpp"
#include "shortcuts.hpp"

namespace subpixel::lab {
namespace {
/// Does what the key does.
void shortcut_button(Lab& lab, Desk& desk, Icon icon, SDL_Keycode key, bool lit = false) {
    const Shortcut& shortcut = *find_shortcut(key, KMOD_NONE);
    ImGui::PushButtonRepeat(shortcut.repeats);
    if (icon_button(icon, fmt::format("{} ({})", shortcut.meaning, shortcut.keys), lit))
        lab.attempt([&] { shortcut.act(lab, desk); });
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
}

void draw_play_buttons(Lab& lab, Desk& desk) {
    const Icon play = desk.transport.moving() ? Icon::pause : Icon::play;
    if (lab.compact) {
        if (icon_button(play, "Play or pause (Space)", true)) desk.toggle_replay();
        return ImGui::SameLine();
    }
    shortcut_button(lab, desk, Icon::again, SDLK_r);
    shortcut_button(lab, desk, Icon::back, SDLK_COMMA);
    shortcut_button(lab, desk, play, SDLK_SPACE, true);
    shortcut_button(lab, desk, Icon::forward, SDLK_PERIOD);
}

void draw_scrub_bar(Desk& desk, float width) {
    const Session& session = desk.session;
    const SliderScale scale{0, static_cast<Value>(session.length())};
    auto frame = static_cast<Value>(session.frame());
    ImGui::SetNextItemWidth(width);
    if (slider("##playhead", frame, scale, palette::blue)) desk.go_to(static_cast<std::size_t>(frame));
    const float top = ImGui::GetItemRectMin().y;
    for (const Marker& marker : session.markers().all()) {
        if (marker.frame > session.length()) break;
        const float x = slider_x(scale.share_of(static_cast<Value>(marker.frame)));
        ImGui::GetWindowDrawList()->AddTriangleFilled({x - px(4), top}, {x + px(4), top}, {x, top + px(8)},
                                                      packed(palette::purple));
    }
}

void draw_speed(Transport& transport, float width) {
    const auto name = [](double speed) { return fmt::format("{}×", speed); };
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    if (flat_button((name(transport.speed) + "###speed").c_str(), transport.speed != 1, width))
        ImGui::OpenPopup("speeds");
    ImGui::PopStyleVar();
    tip("Slow motion (- and +)");
    if (!ImGui::BeginPopup("speeds")) return;
    for (const double speed : speeds) {
        if (menu_item(name(speed).c_str())) transport.speed = speed;
    }
    ImGui::EndPopup();
}

/// As the run's length has it, but in digits of one width, so that the scrub bar's end stands still.
std::string widest_of(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
    return text;
}
}  // namespace

void draw_transport(Lab& lab, Desk& desk, Box area) {
    const bool roomy = form() == Form::desktop && !lab.compact;
    const Pane pane("transport", area, form() == Form::desktop ? ImVec2{10, 8} : ImVec2{6, 4});
    const Session& session = desk.session;
    const auto place = [&](std::size_t frame) {
        if (!roomy) return std::to_string(frame);
        return fmt::format("Frame {} of {}   {}", frame, std::max(frame, session.length()),
                           clock_text(static_cast<double>(frame) / session.game().steps_per_second()));
    };
    const float gap = px(2);
    const float place_width = text_width(widest_of(place(std::max<std::size_t>(999, session.length())))) + px(12);
    const float speed_width = px(52);
    const float tools_width = roomy ? 2 * (ImGui::GetFrameHeight() + gap) + button_width("Piano roll") + gap : 0;

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, ImGui::GetStyle().ItemSpacing.y});
    draw_play_buttons(lab, desk);
    ImGui::SameLine(0, px(6));
    draw_scrub_bar(desk, ImGui::GetContentRegionAvail().x - place_width - speed_width - tools_width);
    ImGui::SameLine(0, px(6));
    ImGui::AlignTextToFramePadding();
    label(place(session.frame()), palette::faint_ink);
    align_right(speed_width + tools_width);
    draw_speed(desk.transport, speed_width);
    if (roomy) {
        ImGui::SameLine();
        shortcut_button(lab, desk, Icon::marker, SDLK_b, session.markers().at(session.frame()) != nullptr);
        shortcut_button(lab, desk, Icon::ghost, SDLK_p, session.has_take());
        if (flat_button("Piano roll", lab.roll_open)) lab.toggle_tab(Tab::roll);
        tip("Shows and edits each frame's buttons, over plots of the run (E)");
    }
    ImGui::PopStyleVar();
}
}  // namespace subpixel::lab
