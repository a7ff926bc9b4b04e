#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A hanging pillar whose foot, in a slot of its own, shakes and drops when a player comes near.
struct FallingPillar {
    enum Stage : std::uint8_t { fresh, still, hanging, shaking, falling };
    static constexpr std::uint8_t id = 0x23;

    static void set_up(Act& act, Object& o) {
        o.shape(Role::solid, 16, 32);
        o.become(still);
        Object* foot = act.create_after(o, id);
        if (foot == nullptr) return;
        foot->shape(Role::solid, 16, 16);
        foot->shift(0, 48);
        foot->become(hanging);
    }

    static void shake(Object& o) {
        constexpr std::array moves{1, -1, -1, 1, 1, -2, 2, -1};
        const auto frame = static_cast<std::uint16_t>(o.age() - 1);
        frame < moves.size() ? o.shift(moves[frame], 0) : o.become(falling);
    }

    static void step(Act& act, Object& o) {
        if (o.is(fresh)) set_up(act, o);
        const int last_x = o.x;
        if (o.is(falling)) {
            o.move();
            o.accelerate(0x38);
            if (act.settle(o)) o.become(still);
        } else if (o.is(shaking)) {
            shake(o);
        } else if (o.is(hanging) && act.has_player_within(o, 128)) {
            o.become(shaking);
        }
        act.solid(o, block_of(o, last_x));
        act.draw(o);
        act.unload_if_far(o);
    }
};

inline constexpr Kind falling_pillar{FallingPillar::id, "falling_pillar", FallingPillar::step};
}  // namespace subpixel::sonic::act
