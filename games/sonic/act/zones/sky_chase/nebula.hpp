#pragma once
#include "act/objects/projectile.hpp"
#include "act/zones/sky_chase/wind.hpp"

namespace subpixel::sonic::act {
/// A helicopter that swoops up as it nears him, and drops one bomb.
struct Nebula {
    enum Stage : std::uint8_t { fresh, approaching, swooping, spent };

    static void drop_bomb(Act& act, Object& o) {
        o.become(spent);
        Object* bomb = act.create_after(o, Projectile::id);
        if (bomb == nullptr) return;
        bomb->shift(0, 24);
        bomb->own.as<Projectile>() = {.pull_before = 0, .falls = 1, .half_size = 8};
    }

    static void step(Act& act, Object& o) {
        if (o.is(fresh)) {
            o.shape(Role::enemy, 16, 16);
            o.touch_as(Touch::enemy, 16, 16);
            o.x_vel = -0xC0;
            return o.become(approaching);
        }
        const int ahead = act.from_nearest(o).x;
        if (!o.is(approaching)) {
            if (o.is(swooping) && ahead >= -8 && ahead < 8) drop_bomb(act, o);
            o.accelerate(1);
        } else if (ahead >= 0 && ahead < 128) {
            o.y_vel = -0xA0;
            o.become(swooping);
        }
        fly(act, o);
        remove_if_behind(act, o);
    }
};

inline constexpr Kind nebula{0x99, "nebula", Nebula::step, reads::badnik};
}  // namespace subpixel::sonic::act
