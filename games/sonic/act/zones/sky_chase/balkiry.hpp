#pragma once
#include "act/zones/sky_chase/jet.hpp"

namespace subpixel::sonic::act {
/// A jet bird that flies straight across. One that is placed upside down is faster.
inline void step_balkiry(Act& act, Object& o) {
    if (o.starts()) {
        o.shape(Role::enemy, 32, 12);
        o.touch_as(Touch::enemy, 24, 12);
        o.x_vel = o.flip_y ? -0x500 : -0x300;
        return Jet::attach(act, o);
    }
    fly(act, o);
    remove_if_behind(act, o);
}

inline constexpr Kind balkiry{0xAC, "balkiry", step_balkiry, reads::badnik};
}  // namespace subpixel::sonic::act
