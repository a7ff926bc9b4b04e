#pragma once
#include "act/objects/projectile.hpp"

namespace subpixel::sonic::act {
/// A monkey that climbs up and down its tree, and throws at a player who is near.
struct Coconuts {
    enum Stage : std::uint8_t { fresh, resting, climbing, aiming, thrown };
    static constexpr int rest_frames = 16;
    static constexpr int throw_frames = 8;

    std::uint8_t next_climb;
    std::uint8_t reloading;

    void climb_on(Object& o) {
        constexpr std::array climbs{-32, 24, -16, 40, -32, 16};
        const int climb = climbs[next_climb % climbs.size()];
        next_climb = byte((next_climb + 1U) % climbs.size());
        o.y_vel = climb < 0 ? -0x100 : 0x100;
        o.timer = word(std::abs(climb) - 1);
        o.become(climbing);
    }

    void rest(const Act& act, Object& o) {
        constexpr int range = 96;
        const int from_player = act.from_nearest(o).x;
        o.flip_x = from_player < 0;
        if (from_player >= -range && from_player < range && reloading-- == 0) {
            reloading = 32;
            o.timer = throw_frames;
            o.become(aiming);
        } else if (o.runs_out()) {
            climb_on(o);
        }
    }

    static void throw_coconut(Act& act, Object& o) {
        o.timer = throw_frames;
        o.become(thrown);
        Object* nut = act.create(Projectile::id, o.x - 11 * o.way(), o.y - 13);
        if (nut == nullptr) return;
        nut->launch(o.way() * 0x100, -0x100);
        nut->own.as<Projectile>() = {.pull_before = 0x20, .falls = 0, .half_size = 8};
    }

    static void start_resting(Object& o) {
        o.timer = rest_frames;
        o.become(resting);
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) {
            o.shape(Role::enemy, 12, 16);
            o.touch_as(Touch::enemy, 12, 16);
            return start_resting(o);
        }
        if (o.is(resting)) {
            rest(act, o);
        } else if (o.is(climbing)) {
            o.runs_out() ? start_resting(o) : o.move();
        } else if (o.runs_out()) {
            o.is(aiming) ? throw_coconut(act, o) : climb_on(o);
        }
        act.unload_if_far(o);
    }
};

inline constexpr Kind coconuts{0x9D, "coconuts", step_of<Coconuts>, reads::badnik};
}  // namespace subpixel::sonic::act
