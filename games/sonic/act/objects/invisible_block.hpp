#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// The halves of its subtype give its size. It is solid even off screen.
inline void step_invisible_block(Act& act, Object& o) {
    o.shape(Role::marker, (o.subtype / 16 + 1) * 8, (o.subtype % 16 + 1) * 8);
    for (int who = 0; who < act.player_count(); ++who) act.solid_to(who, o, block_of(o, o.x));
    act.remove_if_far(o, o.x);
}

inline constexpr Kind invisible_block{0x74, "invisible_block", step_invisible_block};
}  // namespace subpixel::sonic::act
