#pragma once
#include "genesis/glide.hpp"
#include "genesis/roll.hpp"
#include "genesis/tails.hpp"

// The order of a frame. It is the games' own, and players can observe it.
namespace subpixel::sonic::genesis {
[[gnu::noinline, gnu::flatten]] inline void step_spindash(Frame f) {
    update_spindash(f);
    keep_in_bounds(f);
    follow_ground(f);
}

inline void step_on_ground(Frame& f, SensedAngles last_sensed) {
    Player& s = f.s;
    const bool on_foot = !s.rolling;
    if (on_foot && is_impatient(f)) return;
    if (on_foot && (s.spindash || (f.pressed && press_starts_spindash(s, f.rules)))) return step_spindash(f);
    if (f.pressed && !s.drop_dash && !s.spindash) {
        try_jump(f);
        if (s.airborne) return;  // The take-off frame does not move.
    }
    if (s.drop_dash) [[unlikely]] {
        fire_drop_dash(f, s.ground_speed);
        f.cues.gaze = Gaze::drift_back;
        aim_roll(f);
    } else if (on_foot) {
        s.ground_speed = word(speed_after_slope(s, f.rules));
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

inline void step_in_air(Frame& f) {
    Player& s = f.s;
    if (s.claims == 0) s.on_object = false;
    const bool flying = s.ability != 0;
    if (flying && f.is(Character::knuckles)) return knuckles::step_ability(f);
    flying ? tails::fly(f) : control_height(f);
    steer_in_air(f);
    f.cues.gaze = Gaze::drift_back;
    keep_in_bounds(f);
    move_by_velocity(s);
    if (!flying) s.y_vel = word(s.y_vel + f.gravity());
    if (s.angle != 0) turn_upright(s);
    collide_in_air(f);
}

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

/// The tick on which an animation turns into a walk, or 0 if it never does.
inline int animation_length(const Frame& f) {
    switch (f.s.animation) {
        case Animation::blink:
            return 3;
        case Animation::get_up:
            return 5;
        case Animation::skid:
            return f.is(Character::tails) ? f.rules.tails_skid_frames : f.rules.skid_frames;
        case Animation::spring:
        case Animation::gulp:
            return 49;
        case Animation::crouch:
            return 17;
        default:
            return 0;
    }
}

inline void animate(Frame& f) {
    Player& s = f.s;
    if (s.animation != s.last_animation) {
        s.last_animation = s.animation;
        s.animation_clock = 0;
        if (f.rules.animation_clears_pushing) s.pushing = false;
    }
    if (s.animation < Animation::wait) return;
    if (s.animation_clock < lying_after) ++s.animation_clock;
    const int length = animation_length(f);
    if (length == 0 || s.animation_clock < length) return;
    // A skid that he takes up again at once shows the last of its four pictures once more.
    if (s.animation == Animation::skid) s.animation_clock = static_cast<std::uint16_t>(length - (length - 1) / 4);
    s.animation = Animation::walk;
}

inline void start_frame(Player& s) {
    ++s.frame;
    s.zipping = s.wrapped = false;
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
