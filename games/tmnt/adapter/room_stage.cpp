#include "room_stage.hpp"

#include <fmt/core.h>

#include <cmath>

namespace subpixel::tmnt {
namespace {
using namespace draw;

constexpr double cell = Room::cell_size;
constexpr Colour skin = rgb(0x6CC25A), shell = rgb(0x3F7A45), belly = rgb(0xE9CF87), outline = rgb(0x16261B);
constexpr std::array scarves{palette::blue, palette::red, palette::orange, palette::purple};

Point centre_of(const State& state) { return {state.x.raw / 256.0, state.y.raw / 256.0}; }

void draw_block(Picture& picture, double x, double y, bool open_above) {
    picture.emplace_back(Rect{{x, y, cell, cell}, {.fill = rgb(0x39404F)}});
    picture.emplace_back(Rect{{x + 0.5, y + 0.5, 15, 7}, {.fill = rgb(0x556078)}, 1});
    picture.emplace_back(Rect{{x, y + 8.5, 7.5, 7}, {.fill = rgb(0x4C566C)}});
    picture.emplace_back(Rect{{x + 8.5, y + 8.5, 7.5, 7}, {.fill = rgb(0x4C566C)}});
    if (open_above) picture.emplace_back(Rect{{x, y, cell, 2}, {.fill = rgb(0x8FB8A0)}});
}

/// Draws with x towards where he faces, from his centre.
struct Figure {
    Picture& picture;
    const State& state;
    Look look;

    [[nodiscard]] Point at(double forward, double down) const {
        const Point centre = centre_of(state);
        return {centre.x + (state.facing_left != 0 ? -forward : forward), centre.y + down};
    }

    void blob(double forward, double down, double x_radius, double y_radius, Colour colour) const {
        const Style style =
            look.ghost ? Style{palette::ink.faded(0.15), palette::ink.faded(0.4)} : Style{colour, outline};
        picture.emplace_back(Ellipse{at(forward, down), x_radius, y_radius, style});
    }

    [[nodiscard]] Colour scarf() const { return scarves.at(static_cast<std::size_t>(state.turtle)); }

    void draw_spin() const {
        const double turn = static_cast<double>(look.frame) * 0.9;
        blob(0, 0, 10, 10, shell);
        blob(0, 0, 5, 5, belly);
        blob(7 * std::cos(turn), 7 * std::sin(turn), 2.5, 2.5, scarf());
    }

    void draw_upright() const {
        const double sink = state.is_low() ? 8 : 0;
        const double stride = state.action == Action::walking ? 4 * std::sin(static_cast<double>(look.frame) * 0.7) : 3;
        blob(-stride, 15, 3, 5, skin);
        blob(stride, 15, 3, 5, skin);
        blob(-2, 3 + sink / 2, 8, 11 - sink / 2, shell);
        blob(2, 4 + sink / 2, 4.5, 8 - sink / 2, belly);
        blob(2, sink - 9, 5.5, 5, skin);
        blob(1, sink - 4, 5.5, 1.8, scarf());
        blob(4.5, sink - 10, 1.2, 1.4, palette::ink);
        if (state.swing == Swing::none || look.ghost) return;
        const Point tip = state.swing == Swing::up ? at(8, -28) : state.swing == Swing::down ? at(20, 20) : at(28, -2);
        picture.emplace_back(Line{{at(6, 2 + sink), tip}, palette::yellow, 3});
    }
};

void draw_probes(Picture& picture, const State& state, const Room& room) {
    const int side = state.x_vel < 0 || (state.x_vel == 0 && state.facing_left != 0) ? -1 : 1;
    const auto mark = [&](Probe probe) {
        const int x = state.x.pixel() + side * probe.forward;
        const int y = state.y.pixel() + probe.down;
        const Colour colour = room.is_solid(byte(x), byte(y)) ? palette::red : palette::ink;
        picture.emplace_back(Ellipse{{x + 0.5, y + 0.5}, 1.2, 1.2, {colour, outline}});
    };
    if (state.action >= Action::floor_gone) {
        for (const Probe wall : probe::air_wall) mark(wall);
        return mark(state.y_vel < 0 ? probe::ceiling : probe::landing);
    }
    if (state.action != Action::walking) return mark(probe::standing_floor);
    for (const Probe wall : probe::walking_wall) mark(wall);
    for (const Probe floor : probe::walking_floor) mark(floor);
}

void draw_hitbox(Picture& picture, const State& state) {
    const Point centre = centre_of(state);
    const double half = state.box_half_height;
    picture.emplace_back(Rect{{centre.x - 5, centre.y + (state.is_low() ? 8 : 0) - half, 10, 2 * half},
                              {palette::red.faded(0.2), palette::red}});
}

/// A bar that fills as the jump's steps pass, with a mark at the step that can cut it short.
void draw_jump_counter(Picture& picture, const State& state, const Rules& rules) {
    if (state.action < Action::air || rules.high_tick == 0) return;
    const Point centre = centre_of(state);
    const Box bar{centre.x - 12, centre.y - 22, 24, 3};
    const auto share = [&](int tick) { return bar.width * std::min(1.0, static_cast<double>(tick) / rules.high_tick); };
    picture.emplace_back(Rect{bar, {palette::page, palette::faint_ink}});
    picture.emplace_back(
        Rect{{bar.x, bar.y, share(state.counter), bar.height}, {state.a_held != 0 ? palette::green : palette::orange}});
    const double cut = bar.x + share(rules.short_tick);
    picture.emplace_back(Line{{{cut, bar.y - 1}, {cut, bar.bottom() + 1}}, palette::ink});
    picture.emplace_back(Text{{bar.right() + 2, bar.y + 1.5}, fmt::format("{}", state.counter), palette::ink, 6});
}

class RoomStage final : public Stage {
public:
    explicit RoomStage(const Room& room) : room_(room) {}

    [[nodiscard]] Box extent() const override { return {0, 0, Room::columns * cell, Room::rows * cell}; }

    void draw_level(Picture& picture, Box /*view*/, Look /*look*/) const override {
        picture.emplace_back(Rect{extent(), {.fill = rgb(0x172230)}});
        for (int y = 0; y < Room::rows * cell; y += Room::cell_size) {
            for (int x = 0; x < Room::columns * cell; x += Room::cell_size) {
                if (!room_.is_solid(byte(x), byte(y))) continue;
                draw_block(picture, x, y, y > 0 && !room_.is_solid(byte(x), byte(y - 1)));
            }
        }
    }

    void draw_state(Picture& picture, Box /*view*/, const Engine& engine, const void* any_state,
                    Look look) const override {
        const State& state = *static_cast<const State*>(any_state);
        const Figure figure{picture, state, look};
        state.spinning != 0 ? figure.draw_spin() : figure.draw_upright();
        if (look.ghost) return;
        if (look.shows(hitbox)) draw_hitbox(picture, state);
        if (look.shows(probes)) draw_probes(picture, state, room_);
        if (look.shows(velocity)) {
            const Point from = centre_of(state);
            const Point in_four_steps{from.x + state.x_vel / 64.0, from.y + state.y_vel / 64.0};
            picture.emplace_back(Line{{from, in_four_steps}, palette::yellow, 2});
        }
        if (look.shows(jump_counter)) draw_jump_counter(picture, state, engine.rules().as<Rules>());
    }

    [[nodiscard]] std::optional<Point> focus(const void* state) const override {
        return centre_of(*static_cast<const State*>(state));
    }

private:
    Room room_;
};
}  // namespace

std::shared_ptr<const Stage> make_stage(const Room& room) { return std::make_shared<RoomStage>(room); }
}  // namespace subpixel::tmnt
