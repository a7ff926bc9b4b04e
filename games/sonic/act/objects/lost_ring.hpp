#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
/// A ring that a hit has knocked out of him. The first one scatters the rest.
struct LostRing {
    enum Stage : std::uint8_t { scattering, bouncing, taken, sparkling };
    static constexpr std::uint8_t id = 0x37;

    /// They leave in mirrored pairs: eight fast ones and then eight slow.
    static void scatter(Act& act, Object& first) {
        constexpr int most = 32;
        const int count = std::clamp(act.contact(leader).rings(), 1, most);
        Object* o = &first;
        for (int n = 0; n < count && (n == 0 || (o = act.create(id, first.x, first.y)) != nullptr); ++n) {
            const int angle = 136 + n / 2 % 8 * 16;
            const int speed = n < most / 2 ? 4 : 2;
            o->launch((n % 2 == 0 ? speed : -speed) * sine(angle), speed * cosine(angle));
            o->shape(Role::ring, 8, 8);
            o->touch_as(Touch::special, 6, 6);
            o->on_screen = true;
            o->become(bouncing);
        }
        act.s.lost_ring_timer = 255;
        act.sonic().rings = 0;
    }

    static void bounce(Act& act, Object& o) {
        o.move();
        o.accelerate(0x18);
        // To save time each looks for the floor on one frame in eight, and so often falls through it.
        const bool looks = o.y_vel >= 0 && (act.s.vint + act.slots_after(o)) % 8 == 0 && o.on_screen;
        if (looks && act.settle(o)) o.y_vel = word((o.y_vel >> 2) - o.y_vel);
        const bool is_lost = static_cast<std::uint16_t>(o.y) > act.s.limits.bottom + genesis::Camera::height;
        act.s.lost_ring_timer == 0 || is_lost ? Act::remove(o) : act.draw(o);
    }

    static void step(Act& act, Object& o) {
        if (o.is(scattering)) scatter(act, o);
        if (o.is(bouncing)) return bounce(act, o);
        if (o.is(taken)) {
            o.become(sparkling);
            o.touch = Touch::none;
            act.contact(leader).give_rings(1);
        }
        sparkle.step(act, o);
    }

    static bool touched(Act& act, Object& o, int /*who*/) {
        if (can_take_rings(act.sonic())) o.become(taken);
        return true;
    }
};

inline constexpr Kind lost_ring{LostRing::id, "lost_ring", LostRing::step, reads::vint, LostRing::touched};
}  // namespace subpixel::sonic::act
