#pragma once
#include "genesis/bounds.hpp"

// Flight, which is also swimming. `ability` counts the frames of a flap and `ability_timer` is the fuel.
namespace subpixel::sonic::genesis::tails {
inline constexpr std::uint8_t sinking = 1, flap_start = 2, flap_end = 32;

inline void take_off(Frame& f) {
    Player& s = f.s;
    if (s.curled) nudge(s, Direction::up, f.curl_drop());
    s.rolling = s.curled = s.roll_jumping = false;
    s.ability = sinking;
    s.ability_timer = byte(f.rules.flight_fuel);
    s.animation = Animation::fly;
    f.raise(event::flapped);
}

/// Takes the place of both the jump's release and gravity.
inline void fly(Frame& f) {
    Player& s = f.s;
    if (s.frame % 2 != 0 && s.ability_timer > 0) --s.ability_timer;
    const bool may_rise = s.y_vel >= -f.rules.flight_rise_limit;
    if (s.ability == sinking) {
        if (f.pressed && may_rise && s.ability_timer > 0) {
            s.ability = flap_start;
            f.raise(event::flapped);
        }
        s.y_vel = word(s.y_vel + f.rules.flight_gravity);
    } else {
        if (may_rise) s.y_vel = word(s.y_vel - f.rules.flight_lift);
        s.ability = may_rise && s.ability + 1 < flap_end ? byte(s.ability + 1) : sinking;
    }
    if (s.y <= highest_y(f) && s.y_vel < 0) s.y_vel = 0;
}
}  // namespace subpixel::sonic::genesis::tails
