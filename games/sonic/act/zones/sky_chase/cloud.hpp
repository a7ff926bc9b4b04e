#pragma once
#include "act/zones/sky_chase/wind.hpp"

namespace subpixel::sonic::act {
/// The smaller ones are further away, and slower.
inline void step_cloud(Act& act, Object& o) {
    constexpr int largest = 0x5E;
    if (o.starts()) {
        o.x_vel = word(-0x80 >> std::clamp((o.subtype - largest) / 2, 0, 2));
        return;
    }
    o.move();
    o.shift(wind_of(act).x, 0);
    remove_if_behind(act, o);
}

inline constexpr Kind cloud{0xB3, "cloud", step_cloud};
}  // namespace subpixel::sonic::act
