#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// It wakes when a player comes near, and shoots once he has gone by.
struct ArrowShooter {
    enum Stage : std::uint8_t { asleep, awake, shooting, arrow };
    static constexpr std::uint8_t id = 0x22;

    static void shoot(Act& act, Object& o) {
        constexpr int looses = 18, done = 42;
        if (o.age() >= done) o.become(asleep);
        Object* shot = o.timer == looses ? act.create(id, o.x, o.y) : nullptr;
        if (shot == nullptr) return;
        shot->become(arrow);
        shot->flip_x = o.flip_x;
    }

    /// It tests for a wall behind it instead of ahead, and to the left from the wrong side of its tile.
    static void fly(Act& act, Object& o) {
        o.shape(Role::hazard, 8, 4);
        o.touch_as(Touch::harmful, 8, 4);
        o.shift(-4 * o.way(), 0);
        const int gap = o.flip_x ? act.distance(o.x + 8, o.y, Direction::right)
                                 : act.distance((o.x - 8) ^ 15, o.y, Direction::left);
        if (gap < 0) Act::remove(o);
    }

    static void step(Act& act, Object& o) {
        if (o.stage <= awake) {
            o.shape(Role::marker, 16, 8);
            const bool sees = act.has_player_within(o, 64);
            o.become(sees ? awake : o.is(awake) ? shooting : asleep);
            o.timer = 0;
        }
        if (o.is(shooting)) shoot(act, o);
        if (o.is(arrow)) fly(act, o);
        act.unload_if_far(o);
    }
};

inline constexpr Kind arrow_shooter{ArrowShooter::id, "arrow_shooter", ArrowShooter::step, reads::harm};
}  // namespace subpixel::sonic::act
