#pragma once
#include "genesis/frame.hpp"

// Speed shoes and water, which change the running constants.
namespace subpixel::sonic::genesis {
/// When shoes run out the dry constants return, even under water.
inline void wear_shoes(Frame& f) {
    Player& s = f.s;
    if (s.speed_shoes > 0 && --s.speed_shoes == 0)
        s.pace = s.underwater && f.rules.shoes_water_fix ? Pace::wet : Pace::dry;
}

/// Crossing the surface either way also ends the effect of shoes.
inline void cross_water(Frame& f) {
    Player& s = f.s;
    const bool below = f.bounds.water_y && s.y > *f.bounds.water_y;
    if (below == s.underwater) return;
    s.underwater = below;
    s.pace = below ? Pace::wet : s.speed_shoes > 0 && f.rules.shoes_water_fix ? Pace::shoes : Pace::dry;
    s.air = full_air;
    f.raise(event::splashed);
    constexpr int fast_rise = -0x400;
    if (below) {
        s.x_vel = word(s.x_vel >> 1);
        s.y_vel = word(s.y_vel >> 2);
    } else {
        if (f.rules.fast_water_exit_doubles || s.y_vel >= fast_rise) s.y_vel = word(s.y_vel * 2);
        s.y_vel = word(std::max<int>(s.y_vel, -f.rules.water_exit_cap));
    }
}
}  // namespace subpixel::sonic::genesis
