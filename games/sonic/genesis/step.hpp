#pragma once
#include "genesis/animation.hpp"
#include "genesis/height.hpp"
#include "genesis/pace.hpp"
#include "genesis/roll.hpp"

// The order of a frame. It is the games' own, and players can observe it.
namespace subpixel::sonic::genesis {
inline void step_on_ground(Frame& f, SensedAngles last_sensed) {
    Player& s = f.s;
    const bool on_foot = !s.rolling;
    if (on_foot && is_impatient(f)) return;
    if (on_foot && (s.spindash || (f.pressed && press_starts_spindash(s, f.rules)))) return step_spindash(f);
    if (f.pressed && !s.drop_dash && !s.spindash) {
        try_jump(f);
        if (s.airborne) return;  // The take-off frame does not move.
    }
    if (s.drop_dash) {
        fire_drop_dash(f, s.ground_speed);
        f.cues.gaze = Gaze::drift_back;
        aim_roll(f);
    } else if (on_foot) {
        walk_down_slope(f);
        steer_on_foot(f, last_sensed);
    } else {
        roll_down_slope(f);
        steer_roll(f);
        aim_roll(f);
    }
    stop_at_walls(f);
    if (on_foot) roll_or_duck(f);
    if (f.rules.drop_dash_from_roll) ready_drop_dash_from_roll(f);
    keep_in_bounds(f);
    move_by_velocity(s);
    follow_ground(f);
    slip_if_too_slow(f);
}

inline void step_in_air(Frame& f) {
    Player& s = f.s;
    if (s.on_object && s.claims == 0) s.on_object = false;
    const bool flying = s.ability != 0;
    if (flying && f.is(Character::knuckles)) return knuckles::step_ability(f);
    flying ? tails::fly(f) : control_height(f);
    steer_in_air(f);
    f.cues.gaze = Gaze::drift_back;
    keep_in_bounds(f);
    move_by_velocity(s);
    if (!flying) fall(f);
    if (s.angle != 0) turn_upright(s);
    collide_in_air(f);
}

/// A frame with no objects in it, short of the bounds' scrolling.
inline Events play_alone(Player& s, Pad pad, const Rules& rules, const World& world) {
    Cues cues;
    Frame f{s, rules, *world.terrain, world, cues, pad, take_press(s.jump_buttons, pad)};
    start_frame(s);
    s.airborne ? step_in_air(f) : step_on_ground(f, s.sensed);
    wrap_vertically(f);
    wear_shoes(f);
    cross_water(f);
    animate(f);
    return cues.events | cross_swappers(s, f.terrain, s.x, s.y);
}
}  // namespace subpixel::sonic::genesis
