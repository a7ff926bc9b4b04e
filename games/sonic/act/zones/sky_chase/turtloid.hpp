#pragma once
#include "act/objects/projectile.hpp"
#include "act/zones/sky_chase/jet.hpp"

namespace subpixel::sonic::act {
/// The small turtle on a Turtloid's back, which is the only part that can be destroyed.
struct TurtloidRider {
    static constexpr std::uint8_t id = 0x9B;

    std::uint8_t mount;

    void step(Act& act, Object& o) const {
        if (o.starts()) {
            o.shape(Role::enemy, 12, 12);
            return o.touch_as(Touch::enemy, 12, 12);
        }
        o.place(act.slot(mount).x + 4, act.slot(mount).y - 24);
        remove_if_behind(act, o);
    }
};

/// A flying platform that stops once to shoot, with or without its rider.
struct Turtloid {
    enum Stage : std::uint8_t { fresh, approaching, aiming, recoiling, leaving };
    static constexpr int speed = -0x80;

    static void set_up(Act& act, Object& o) {
        o.shape(Role::platform, 24, 14);
        o.x_vel = speed;
        o.become(approaching);
        if (Object* rider = act.create_after(o, TurtloidRider::id)) {
            rider->shift(4, -24);
            rider->own.as<TurtloidRider>().mount = byte(act.index_of(o));
        }
        Jet::attach(act, o);
    }

    static void shoot(Act& act, Object& o) {
        o.timer = 8;
        o.become(recoiling);
        Object* shot = act.create(Projectile::id, o.x - 20, o.y + 10);
        if (shot == nullptr) return;
        shot->x_vel = -0x100;
        shot->own.as<Projectile>().half_size = 4;
    }

    static void step(Act& act, Object& o) {
        if (o.is(fresh)) return set_up(act, o);
        if (const int ahead = act.from_nearest(o).x; o.is(approaching) && ahead >= 0 && ahead < 128) {
            o.x_vel = 0;
            o.timer = 4;
            o.become(aiming);
        } else if (o.is(aiming) && o.runs_out()) {
            shoot(act, o);
        } else if (o.is(recoiling) && o.runs_out()) {
            o.x_vel = speed;
            o.become(leaving);
        }
        const int last_x = o.x;
        fly(act, o);
        act.top_solid(o, ledge_of(o, o.half_width, o.half_height, last_x));
        remove_if_behind(act, o);
    }
};

inline constexpr Kind turtloid{0x9A, "turtloid", Turtloid::step, reads::badnik};
inline constexpr Kind turtloid_rider{TurtloidRider::id, "turtloid_rider", step_of<TurtloidRider>};
}  // namespace subpixel::sonic::act
