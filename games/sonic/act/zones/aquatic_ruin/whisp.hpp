#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A fly that chases the nearer player four times, with rests of random length, and then leaves.
struct Whisp {
    enum Stage : std::uint8_t { fresh, lurking, chasing, resting, leaving };
    static constexpr int top_speed = 0x200;

    std::uint8_t chases;

    void set_off(Object& o) {
        if (++chases > 4) {
            o.launch(-top_speed, -top_speed);
            return o.become(leaving);
        }
        o.y_vel = -0x100;
        o.timer = 96;
        o.become(chasing);
    }

    static void chase(Act& act, Object& o) {
        if (o.runs_out()) {
            act.random();
            o.timer = word(act.s.rng & 31);
            o.launch(0, 0);
            return o.become(resting);
        }
        const auto towards = [](int speed, bool forwards) {
            return std::clamp(speed + (forwards ? 0x10 : -0x10), -top_speed, top_speed);
        };
        const Offset from = act.from_nearest(o);
        o.flip_x = from.x < 0;
        // The game compares heights without sign, so whatever is above the level's top counts as far below.
        const bool is_higher = static_cast<std::uint16_t>(o.y) < static_cast<std::uint16_t>(o.y - from.y);
        o.launch(towards(o.x_vel, from.x < 0), towards(o.y_vel, is_higher));
        o.move();
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) {
            o.shape(Role::enemy, 12, 8);
            o.touch_as(Touch::enemy, 8, 8);
            return o.become(lurking);
        }
        if ((o.is(lurking) && o.on_screen) || (o.is(resting) && o.runs_out())) set_off(o);
        if (o.is(lurking)) act.draw(o);
        if (o.is(chasing)) chase(act, o);
        if (o.is(leaving)) o.move();
        act.unload_if_far(o);
    }
};

inline constexpr Kind whisp{0x8C, "whisp", step_of<Whisp>, reads::badnik};
}  // namespace subpixel::sonic::act
