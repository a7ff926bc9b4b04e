#pragma once
#include "mania/motion.hpp"

// What a second press does in a jump: the Drop Dash, unless an elemental shield takes it.
namespace subpixel::sonic::mania {
/// These two actions see to their own landing.
inline void await_landing(State& s, Action action) {
    s.action = action;
    s.to_air = s.to_ground = false;
}

inline void use_shield(Frame& f) {
    State& s = f.s;
    if (s.shield == Shield::bubble) {
        s.x_vel >>= 1;
        s.y_vel = f.rules.bubble_drop_speed;
        return await_landing(s, Action::bubble_drop);
    }
    const bool fire = s.shield == Shield::fire;
    if (fire) s.x_vel = facing(s) * f.rules.fire_dash_speed;
    s.y_vel = fire ? 0 : -f.rules.lightning_jump_speed;
    s.jump_ability = jump_ability::none;
    f.events |= fire ? event::fire_dashed : event::lightning_jumped;
}

inline void update_jump_ability(Frame& f) {
    State& s = f.s;
    if (s.y_vel < -f.figures.drop_dash_rise_limit()) return;
    if (s.jump_ability == jump_ability::ready && s.shield >= Shield::fire && !is_invincible(s)) {
        if (f.pressed) use_shield(f);
    } else if (f.rules.drop_dash &&
               charge_drop_dash(s.jump_ability, f.pressed, f.holds(button::abc), f.rules.drop_dash_frames)) {
        await_landing(s, Action::drop_dash);
        show(s, Animation::drop_dash);
        f.events |= event::drop_dash_charged;
    }
}

inline void fire_drop_dash(Frame& f) {
    State& s = f.s;
    const DropDashLaunch launch = launch_drop_dash(
        {s.ground_speed, s.x_vel, s.angle, s.facing_left, f.holds(button::left), f.holds(button::right)},
        f.figures.form().drop);
    s.ground_speed = launch.ground_speed;
    s.facing_left = launch.facing_left;
    settle_on_ground(f);
    curl(f);
    f.events |= s.super ? event::super_drop_dashed : event::drop_dashed;
}

inline void act_drop_dash(Frame& f) {
    State& s = f.s;
    if (!s.airborne) return fire_drop_dash(f);
    if (f.holds(button::abc)) {
        steer_in_air(f);
        return fall(f);
    }
    // Cancelling skips both steering and gravity for a frame.
    s.jump_ability = jump_ability::none;
    s.action = Action::air;
    show(s, Animation::ball);
    f.events |= event::drop_dash_cancelled;
}

inline void act_bubble_drop(Frame& f) {
    if (f.s.shield != Shield::bubble || is_invincible(f.s)) return enter_air(f);
    if (f.s.airborne) {
        steer_in_air(f);
        return fall(f);
    }
    leap(f, f.figures.bubble_bounce_force());
    spin_ball(f, std::abs(f.s.ground_speed) >> 12);
    f.s.short_hop = false;
    f.events |= event::bubble_bounced;
}
}  // namespace subpixel::sonic::mania
