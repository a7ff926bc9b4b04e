#include "room_stage.hpp"

#include <cmath>

namespace subpixel::ninja_gaiden {
namespace {
using namespace draw;

constexpr double cell = Room::cell_size;
constexpr Colour brick = rgb(0x6B4A44), steel = rgb(0x4B5568), grip = rgb(0xD9A066), ledge = rgb(0x9DB7C9);
constexpr Colour suit = rgb(0x4F7FE0), dark_suit = rgb(0x3358A8), skin = rgb(0xF2C29B), outline = rgb(0x10182B);

Point feet_of(const State& state) { return {state.x.raw / 256.0, static_cast<double>(state.y)}; }

/// Whatever he can use is marked: a pale top is a floor, and an orange side can be held.
void draw_cell(Picture& picture, const Room& room, int x, int y) {
    const Contact here = room.at(byte(x), byte(y));
    const auto fill = [&](Box box, Colour colour) {
        picture.emplace_back(Rect{{x + box.x, y + box.y, box.width, box.height}, {.fill = colour}});
    };
    const auto exposes = [&](Contact side, int dx, int dy) {
        const bool beyond_edge = x + dx < 0 || x + dx >= Room::columns * cell;
        return (here & side) != 0 && !beyond_edge && (room.at(byte(x + dx), byte(y + dy)) & side) == 0;
    };
    if ((here & (contact::stops_left | contact::stops_right)) != 0)
        fill({0.25, 0.25, cell - 0.5, cell - 0.5}, (here & contact::holdable) != 0 ? brick : steel);
    if (exposes(contact::hold_on_right, -1, 0)) fill({0, 0, 2, cell}, grip);
    if (exposes(contact::hold_on_left, Room::cell_size, 0)) fill({cell - 2, 0, 2, cell}, grip);
    if (here == contact::floor || exposes(contact::floor, 0, -1)) fill({0, 0, cell, 3}, ledge);
    if ((here & contact::ladder) == 0) return;
    for (const double rail : {1.0, 13.0}) fill({rail, 0, 2, cell}, grip);
    for (const double rung : {3.0, 11.0}) fill({1, rung, 14, 2}, grip);
}

/// Draws with x towards where he faces and y upwards, from between his feet.
class Figure {
public:
    Figure(Picture& picture, const State& state, Look look) : picture_(picture), state_(state), look_(look) {}

    void draw() const {
        using enum Action;
        const Action action = state_.action;
        if (action == jump) return draw_somersault();
        const double sink = action == crouch || action == crouching_sword ? 8 : 0;
        const double stride = action == run || action == climb ? 4 * std::sin(turn() / 2) : 3;
        part({-stride - 2, 0, 4, 12 - sink / 2}, dark_suit);
        part({stride - 2, 0, 4, 12 - sink / 2}, suit);
        part({-5, 11 - sink / 2, 10, 13 - sink / 2}, suit);
        part({-4, 23 - sink, 8, 8}, suit);
        part({0, 26 - sink, 4, 2.5}, skin);
        if (action == hold_on || action == climb) part({2, 20, 6, 3}, skin);
        if (action == ground_throw || action == air_throw) part({2, 19, 11, 3}, skin);
        if (action == sword || action == crouching_sword || action == air_sword)
            part({4, 18 - sink, 22, 2}, palette::ink);
    }

private:
    [[nodiscard]] double turn() const { return static_cast<double>(look_.frame) * 0.6; }

    /// `box` has its corner at the back and the bottom.
    void part(Box box, Colour colour, double corner_radius = 1.5) const {
        // His probes are centred 2 px left of x, whichever way he faces.
        const Point middle{feet_of(state_).x - 2, feet_of(state_).y};
        const double left = state_.facing_left != 0 ? middle.x - box.right() : middle.x + box.x;
        const Style style =
            look_.ghost ? Style{palette::ink.faded(0.15), palette::ink.faded(0.4)} : Style{colour, outline};
        picture_.emplace_back(Rect{{left, middle.y - box.bottom(), box.width, box.height}, style, corner_radius});
    }

    void draw_somersault() const {
        part({-9, 4, 18, 18}, suit, 9);
        part({5 * std::sin(turn()) - 2, 11 + 5 * std::cos(turn()), 4, 4}, skin, 2);
    }

    Picture& picture_;
    const State& state_;
    Look look_;
};

void draw_probes(Picture& picture, const State& state, const Room& room) {
    using namespace probe;
    for (const Probe each : {upper_right, lower_right, upper_left, lower_left, right_foot, left_foot}) {
        const Point point{state.x.pixel() + each.right + 0.5, state.y + each.down + 0.5};
        const bool touching = room.at(byte(state.x.pixel() + each.right), byte(state.y + each.down)) != 0;
        picture.emplace_back(Ellipse{point, 1.2, 1.2, {touching ? palette::red : palette::ink, outline}});
    }
}

class RoomStage final : public Stage {
public:
    explicit RoomStage(const Room& room) : room_(room) {}

    [[nodiscard]] Box extent() const override { return {0, Room::top, Room::columns * cell, Room::rows * cell}; }

    void draw_level(Picture& picture, Box /*view*/, Look /*look*/) const override {
        picture.emplace_back(Rect{extent(), {.fill = rgb(0x1B1D33)}});
        for (int index = 0; index < Room::rows * Room::columns; ++index) {
            draw_cell(picture, room_, index % Room::columns * Room::cell_size,
                      Room::top + index / Room::columns * Room::cell_size);
        }
    }

    void draw_state(Picture& picture, Box /*view*/, const Engine& /*engine*/, const void* any_state,
                    Look look) const override {
        const State& state = *static_cast<const State*>(any_state);
        Figure(picture, state, look).draw();
        if (look.ghost) return;
        if (look.shows(probes)) draw_probes(picture, state, room_);
        if (look.shows(velocity) && state.airborne != 0) {
            const Point feet = feet_of(state);
            const Point in_eight_steps{feet.x, feet.y + 8 * (state.y_vel >> 8)};
            picture.emplace_back(Line{{feet, in_eight_steps}, palette::yellow, 2});
        }
    }

    [[nodiscard]] std::optional<Point> focus(const void* state) const override {
        return feet_of(*static_cast<const State*>(state));
    }

private:
    Room room_;
};
}  // namespace

std::shared_ptr<const Stage> make_stage(const Room& room) { return std::make_shared<RoomStage>(room); }
}  // namespace subpixel::ninja_gaiden
