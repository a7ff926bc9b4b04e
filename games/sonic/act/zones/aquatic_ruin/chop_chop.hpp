#pragma once
#include "act/objects/breath.hpp"

namespace subpixel::sonic::act {
/// A piranha that swims to and fro until a player is ahead of it, and then charges once.
struct ChopChop {
    enum Stage : std::uint8_t { fresh, swimming, winding_up, charging };
    static constexpr int leg_frames = 512;

    std::uint8_t next_bubble;

    static bool sees_player(const Act& act, const Object& o) {
        const Offset from = act.from_nearest(o);
        const int ahead = o.x_vel < 0 ? from.x : -from.x;
        return from.y >= -32 && from.y < 32 && ahead >= 32 && ahead < 160;
    }

    void swim(Act& act, Object& o) {
        // It was meant to be every 80 frames, but the game counts down the wrong half of that number.
        if (--next_bubble == 0) act.create(breath.id, o.x - 20 * o.way(), o.y + 6);
        if (o.runs_out()) {
            o.timer = leg_frames;
            o.turn_round();
        }
        o.move();
        if (!sees_player(act, o)) return;
        o.timer = 16;
        o.become(winding_up);
    }

    /// If he is not level with it, it dives, whether he is above or below.
    static void charge(const Act& act, Object& o) {
        const Offset from = act.from_nearest(o);
        o.launch(from.x < 0 ? 0x200 : -0x200, from.y >= -16 && from.y < 16 ? 0 : 0x80);
        o.become(charging);
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) {
            o.shape(Role::enemy, 16, 12);
            o.touch_as(Touch::enemy, 12, 20);
            o.x_vel = word(o.way() * 0x40);
            o.timer = leg_frames;
            return o.become(swimming);
        }
        if (o.is(swimming)) {
            swim(act, o);
        } else if (o.is(charging)) {
            o.move();
        } else if (o.runs_out()) {
            charge(act, o);
        }
        act.unload_if_far(o);
    }
};

inline constexpr Kind chop_chop{0x91, "chop_chop", step_of<ChopChop>, reads::badnik};
}  // namespace subpixel::sonic::act
