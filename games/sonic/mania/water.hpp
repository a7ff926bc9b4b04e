#pragma once
#include "mania/frame.hpp"

namespace subpixel::sonic::mania {
inline void dive(State& s) {
    s.y_vel >>= 2;
    s.x_vel >>= 1;
    if (is_upright(s)) s.ground_speed >>= 1;
    s.drown_timer = 0;
}

inline void stay_under(State& s, const Rules& rules) {
    if (!is_invincible(s) && (s.shield == Shield::fire || s.shield == Shield::lightning)) s.shield = Shield::none;
    if (s.shield != Shield::bubble && ++s.drown_timer >= rules.drown_frames) s.doom = Doom::drowned;
}

/// A fast player who runs off the ground at the water's height runs on across it.
inline void skim(State& s, const Rules& rules, std::int64_t surface) {
    const std::int64_t y = surface - std::int64_t{hitbox_of(s, rules).bottom} * pixel;
    if (std::abs(s.ground_speed) < rules.water_run_speed || std::abs(s.y - y) > 4 * pixel) return;
    s.airborne = false;
    s.y = long_word(y);
}

/// `ran_off` is whether this frame's movement took him off the ground.
inline void meet_water(Frame& f, bool ran_off) {
    constexpr int first_warning = 1080;  // The count is kept in the dry until its music has begun.
    State& s = f.s;
    if (s.doom != Doom::none) return;
    const std::int64_t surface = std::int64_t{f.world.water_y.value_or(0)} * pixel;
    const bool is_under = f.world.water_y && s.y > surface;
    if (is_under != s.underwater) f.events |= event::splashed;
    if (is_under) {
        s.underwater ? stay_under(s, f.rules) : dive(s);
    } else if (s.underwater) {
        if (s.y_vel >= -4 * pixel) s.y_vel = limited(2 * std::int64_t{s.y_vel});
    } else if (f.world.water_y && ran_off) {
        skim(s, f.rules, surface);
    }
    if (!is_under && s.drown_timer >= first_warning) s.drown_timer = 0;
    s.underwater = is_under;
}
}  // namespace subpixel::sonic::mania
