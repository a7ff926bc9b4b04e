#pragma once
#include "genesis/frame.hpp"

// Mania's move on this engine. No cartridge has it, so how it fits in here is our choice.
namespace subpixel::sonic::genesis {
constexpr bool has_drop_dash(const Rules& rules) { return rules.drop_dash || rules.drop_dash_as_posted; }

inline void end_drop_dash(Player& s) {
    s.drop_dash = false;
    s.jump_ability = jump_ability::none;
}

/// A roll makes it ready in advance, since there are many ways to roll into the air.
inline void ready_drop_dash_from_roll(Frame& f) {
    if (!has_drop_dash(f.rules) || !f.is(Character::sonic)) return;
    f.s.jump_ability = f.s.rolling ? jump_ability::ready : jump_ability::none;
}

[[gnu::noinline, gnu::flatten]] inline void update_drop_dash(Frame f) {
    Player& s = f.s;
    const bool held = f.holds(button::abc);
    if (!held && (s.drop_dash || (f.rules.drop_dash_as_posted && s.jump_ability >= jump_ability::charging))) {
        end_drop_dash(s);
        f.raise(event::drop_dash_cancelled);
    } else if (!s.drop_dash && s.y_vel >= -f.rules.drop_dash_rise_limit &&
               charge_drop_dash(s.jump_ability, f.pressed, held, f.rules.drop_dash_frames)) {
        s.drop_dash = true;
        f.raise(event::drop_dash_charged);
    }
}

/// `motion` decides whether the dash counts as forwards.
inline void fire_drop_dash(Frame& f, int motion) {
    Player& s = f.s;
    const bool left = f.holds(button::left);
    const bool right = f.holds(button::right) && !(left && f.rules.drop_dash_as_posted);
    const DropDashLaunch launch = launch_drop_dash({s.ground_speed, motion, s.angle, s.facing_left, left, right},
                                                   s.super ? f.rules.super_drop : f.rules.drop);
    s.ground_speed = word(launch.ground_speed);
    s.facing_left = launch.facing_left;
    end_drop_dash(s);
    f.raise(s.super ? event::super_drop_dashed : event::drop_dashed);
}

/// A charged player stays in a ball on landing, and dashes on the next frame.
inline void land_charged(Frame& f, int x_vel_in_air) {
    Player& s = f.s;
    if (!s.curled) nudge(s, ground_side(s.angle), f.curl_drop());
    take_ball_form(s);
    if (f.rules.drop_dash_as_posted) fire_drop_dash(f, x_vel_in_air);
}
}  // namespace subpixel::sonic::genesis
