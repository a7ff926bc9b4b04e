#include <fmt/core.h>

#include <algorithm>

#include "painter.hpp"
#include "panels.hpp"
#include "subpixel/core/keys.hpp"

// What the player presses: the keys, and the pad on a touch screen. Both also light up as a run replays.
namespace subpixel::lab {
namespace {
constexpr double cross_size = 128;

Pad lit_buttons(const Desk& desk, int player) {
    const Transport::Mode mode = desk.transport.mode();
    const bool watching = mode == Transport::Mode::replaying || mode == Transport::Mode::paused;
    return desk.transport.buttons.held().pads.at(player) |
           (watching ? desk.session.last_input().pads.at(player) : Pad{});
}

void draw_player_keys(const Desk& desk, int player, int players) {
    ImGui::AlignTextToFramePadding();
    if (players > 1) {
        label(fmt::format("Player {}", player + 1), draw::series_colour(player), Font::bold);
        ImGui::SameLine();
    }
    for (const Binding& binding : bindings(player, players)) {
        if (!desk.session.game().buttons.any(binding.button)) continue;
        if (!button::directions.any(binding.button)) {
            label(" " + to_string(binding.button) + " is", palette::faint_ink);
            ImGui::SameLine(0, px(5));
        }
        key_cap(key_name(binding.key), lit_buttons(desk, player).any(binding.button));
        ImGui::SameLine(0, px(3));
    }
    ImGui::SameLine(0, px(20));
}

draw::Style pad_style(bool lit) {
    return {lit ? palette::yellow.faded(0.9) : palette::grid.faded(0.6), palette::faint_ink.faded(0.35), 1.5};
}

void add_cross(draw::Picture& picture, TouchPad::Circle cross, Pad lit) {
    picture.emplace_back(draw::Ellipse{cross.centre, cross.radius, cross.radius, pad_style(false)});
    for (const auto& arm : {std::pair{button::up, Point{0, -1}}, std::pair{button::down, Point{0, 1}},
                            std::pair{button::left, Point{-1, 0}}, std::pair{button::right, Point{1, 0}}}) {
        const auto at = [&](double out, double across) {
            return Point{cross.centre.x + cross.radius * (out * arm.second.x - across * arm.second.y),
                         cross.centre.y + cross.radius * (out * arm.second.y + across * arm.second.x)};
        };
        const bool held = lit.any(arm.first);
        if (held)
            picture.emplace_back(draw::Ellipse{at(0.6, 0), 0.34 * cross.radius, 0.34 * cross.radius, pad_style(true)});
        picture.emplace_back(draw::Polygon{{at(0.78, 0), at(0.5, 0.18), at(0.5, -0.18)},
                                           {.fill = held ? palette::page : palette::ink.faded(0.85)}});
    }
}
}  // namespace

void draw_key_strip(const Desk& desk, Box area) {
    const Pane pane("keys", area, {14, 6});
    const int players = desk.people();
    for (int player = 0; player < players; ++player) draw_player_keys(desk, player, players);
    const std::string help(desk.session.scenario().adapter->controls);
    const float room = ImGui::GetContentRegionAvail().x;
    if (room < text_width(help, Font::small) / 2) return;
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(1));
    label(shortened(help, room, Font::small), palette::faint_ink, Font::small);
    if (text_width(help, Font::small) > room) tip(help);
}

float touch_pad_height() { return px(1.18 * cross_size); }

void draw_touch_pad(Lab& lab, const Desk& desk, Box area) {
    TouchPad& pad = lab.screen.pad;
    const std::optional<Box> apart = lab.screen.button_area;
    const double size =
        std::min<double>({px(cross_size), apart ? apart->width / 2.2 : area.width / 2.9, area.height / 1.18});
    pad.place(area, apart.value_or(area), size, desk.session.game().buttons);
    const TouchPad::Shape& shape = pad.shape();
    const Pad lit = lit_buttons(desk, 0);
    draw::Picture picture;
    if (shape.cross.radius > 0) add_cross(picture, shape.cross, lit);
    for (const TouchPad::Button& one : shape.buttons) {
        const TouchPad::Circle circle = one.circle;
        picture.emplace_back(draw::Ellipse{circle.centre, circle.radius, circle.radius, pad_style(lit.any(one.pad))});
        picture.emplace_back(draw::Text{circle.centre, to_string(one.pad),
                                        lit.any(one.pad) ? palette::page : palette::ink, 0.73 * circle.radius,
                                        draw::Align::centre});
    }
    const TouchPad::Circle rewind = shape.rewind;
    picture.emplace_back(draw::Ellipse{rewind.centre, rewind.radius, rewind.radius, pad_style(pad.rewinding())});
    const Box window{0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
    ImGui::PushClipRect(top_left(window), bottom_right(window), false);
    paint(picture, window, window);
    const double half = 0.8 * rewind.radius;
    paint(icon_picture(Icon::rewind, pad.rewinding() ? palette::page : palette::ink), icon_square,
          {rewind.centre.x - half, rewind.centre.y - half, 2 * half, 2 * half});
    ImGui::PopClipRect();
}
}  // namespace subpixel::lab
