#pragma once
#include "genesis/glide.hpp"
#include "genesis/tails.hpp"

// What the jump buttons do once he is in the air.
namespace subpixel::sonic::genesis {
[[gnu::noinline, gnu::flatten]] inline void press_in_air(Frame f) {
    if (f.rules.second_press_unlocks) f.s.roll_jumping = false;
    if (f.is(Character::tails) && f.rules.flight) tails::take_off(f);
    if (f.is(Character::knuckles)) knuckles::start_glide(f);
}

inline void control_height(Frame& f) {
    Player& s = f.s;
    const int cutoff = cutoff_y_vel(s, f.rules);
    if (!s.jumping) {
        // The spindash shares its flag with the pinball tubes, which lift this limit.
        if (s.y_vel < -f.rules.rise_speed_cap && !s.spindash) s.y_vel = word(-f.rules.rise_speed_cap);
    } else if (s.y_vel < cutoff) {
        if (!f.holds(button::abc)) s.y_vel = word(cutoff);
    } else if (f.pressed) {
        press_in_air(f);
    }
    if (s.jump_ability != jump_ability::none) update_drop_dash(f);
}
}  // namespace subpixel::sonic::genesis
