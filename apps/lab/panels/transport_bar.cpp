#include <fmt/core.h>

#include "panels.hpp"

namespace subpixel::lab {
namespace {
void draw_buttons(Lab& lab, Desk& desk) {
    const auto button = [&](Icon icon, SDL_Keycode key) {
        const Shortcut& shortcut = *find_shortcut(key, KMOD_NONE);
        ImGui::PushButtonRepeat(shortcut.repeats);
        if (icon_button(icon, fmt::format("{} ({})", shortcut.meaning, shortcut.keys))) {
            lab.attempt([&] { shortcut.act(lab, desk); });
        }
        ImGui::PopButtonRepeat();
        ImGui::SameLine(0, px(3));
    };
    button(Icon::to_start, SDLK_r);
    button(Icon::back, SDLK_COMMA);
    button(desk.transport.moving() ? Icon::pause : Icon::play, SDLK_SPACE);
    button(Icon::forward, SDLK_PERIOD);
    button(Icon::to_end, SDLK_END);
}

void draw_speed(Transport& transport) {
    const auto name = [](double speed) { return fmt::format("{}×", speed); };
    ImGui::SetNextItemWidth(px(82));
    if (ImGui::BeginCombo("##speed", name(transport.speed).c_str())) {
        for (const double speed : speeds) {
            if (ImGui::Selectable(name(speed).c_str(), speed == transport.speed)) transport.speed = speed;
        }
        ImGui::EndCombo();
    }
    tip("Slow motion (- and +)");
}
}  // namespace

void draw_transport(Lab& lab, Desk& desk, Box area) {
    const Pane pane("transport", area, {12, 7});
    draw_buttons(lab, desk);
    ImGui::SameLine();
    draw_speed(desk.transport);

    const Session& session = desk.session;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-text_width("Frame 000000 of 000000   00:00.00"));
    auto frame = static_cast<int>(session.frame());
    if (thin_slider("##playhead", frame, 0, static_cast<int>(session.length()), palette::blue)) desk.go_to(frame);
    ImGui::SameLine(0, px(12));
    label(fmt::format("Frame {} of {}", session.frame(), session.length()));
    const std::string clock = clock_text(static_cast<double>(session.frame()) / session.game().steps_per_second());
    align_right(text_width(clock));
    label(clock, palette::faint_ink);
}
}  // namespace subpixel::lab
