#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// The subtype's high half gives their size and whether they point sideways, and its low half how they slide.
struct Spikes {
    enum Stage : std::uint8_t { fresh, upright, sideways, hanging };
    enum Slide : std::uint8_t { still, down, right };

    std::int16_t home_x;
    std::int16_t home_y;
    std::uint8_t offset;
    std::uint8_t returning;

    void set_up(Object& o) {
        const int size = o.subtype >> 4;
        const int length = (size % 4 + 1) * 16;
        size < 4 ? o.shape(Role::spikes, length, 16) : o.shape(Role::spikes, 16, length);
        o.become(o.flip_y ? hanging : size < 4 ? upright : sideways);
        home_x = o.x;
        home_y = o.y;
    }

    void slide(Object& o) {
        constexpr int speed = 8, reach = 32, rest = 60;
        if (o.timer > 0) {
            --o.timer;
            return;
        }
        const int next = offset + (returning != 0 ? -speed : speed);
        offset = byte(std::clamp(next, 0, reach));
        // Going out they stop on arriving, but coming back only a frame later.
        if (next < 0 || next >= reach) {
            returning = next < 0 ? 0 : 1;
            o.timer = rest;
        }
        (o.subtype & 15) == down ? o.place(home_x, home_y + offset) : o.place(home_x + offset, home_y);
    }

    static bool is_pierced(Act& act, const Object& o, int who, Side side) {
        if (o.is(upright)) return act.is_ridden_by(who, o);
        return o.is(sideways) ? side == Side::left || side == Side::right : side == Side::bottom;
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) return set_up(o);
        const int last_x = o.x;
        if ((o.subtype & 15) != still) slide(o);
        // Only sideways ones carry a rider along.
        const Sides sides = act.solid(o, block_of(o, o.is(sideways) ? last_x : o.x));
        for (int who = 0; who < act.player_count(); ++who) {
            if (!is_pierced(act, o, who, sides[who])) continue;
            act.impale(who, o);
            if (o.is(sideways)) Contact::forget_pushing(o.memories[who]);
        }
        act.draw(o);
        act.unload_if_far(o, home_x);
    }
};

inline constexpr Kind spikes{.id = 0x36,
                             .name = "spikes",
                             .step = step_of<Spikes>,
                             .reads = reads::harm,
                             .models = [](const World& /*world*/, const Placement& p) {
                                 return p.subtype < 0x80 && (p.subtype & 15) <= Spikes::right;
                             }};
}  // namespace subpixel::sonic::act
