#pragma once
#include "genesis/glide.hpp"
#include "genesis/roll.hpp"
#include "genesis/springs.hpp"
#include "genesis/tails.hpp"

// The order of a frame. It is the games' own, and players can observe it.
namespace subpixel::sonic::genesis {
inline void step_spindash(Frame& f) {
    update_spindash(f);
    keep_in_bounds(f);
    follow_ground(f);
}

inline void step_on_ground(Frame& f) {
    State& s = f.s;
    const std::array<std::uint8_t, 2> last_sensed = s.sensed;
    const bool on_foot = !s.rolling;
    if (on_foot && is_impatient(f)) return;
    if (on_foot && (s.spindash || (f.pressed && press_starts_spindash(s, f.rules)))) return seldom<step_spindash>(f);
    if (f.pressed && !s.drop_dash) {
        seldom<try_jump>(f);
        if (s.airborne) return;  // The take-off frame does not move.
    }
    if (s.drop_dash) [[unlikely]] {
        fire_drop_dash(f, s.ground_speed);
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
    keep_in_bounds(f);
    move_by_velocity(s);
    follow_ground(f);
    slip_if_too_slow(f);
}

inline void press_in_air(Frame& f) {
    if (f.rules.second_press_unlocks) f.s.roll_jumping = false;
    if (f.is(Character::tails) && f.rules.flight) tails::take_off(f);
    if (f.is(Character::knuckles)) knuckles::start_glide(f);
}

inline void control_height(Frame& f) {
    State& s = f.s;
    const int cutoff = cutoff_y_vel(s, f.rules);
    if (!s.jumping) {
        // The spindash shares its flag with the pinball tubes, which lift this limit.
        if (s.y_vel < -f.rules.rise_speed_cap && !s.spindash) s.y_vel = word(-f.rules.rise_speed_cap);
    } else if (s.y_vel < cutoff) {
        if (!f.holds(button::abc)) s.y_vel = word(cutoff);
    } else if (f.pressed) {
        seldom<press_in_air>(f);
    }
    if (s.jump_ability != jump_ability::none) seldom<update_drop_dash>(f);
}

inline void step_in_air(Frame& f) {
    State& s = f.s;
    if (s.stood_on == 0) s.on_object = false;
    const bool flying = s.ability != 0;
    if (flying && f.is(Character::knuckles)) return seldom<knuckles::step_ability>(f);
    flying ? tails::fly(f) : control_height(f);
    steer_in_air(f);
    keep_in_bounds(f);
    move_by_velocity(s);
    if (!flying) s.y_vel = word(s.y_vel + f.gravity());
    if (s.angle != 0) turn_upright(s);
    collide_in_air(f);
}

/// When shoes run out the dry constants return, even under water.
inline void wear_shoes(State& s) {
    if (s.speed_shoes > 0 && --s.speed_shoes == 0) s.pace = Pace::dry;
}

/// Crossing the surface either way also ends the effect of shoes.
inline void cross_water(Frame& f) {
    State& s = f.s;
    const bool below = f.world.water_y && s.y > *f.world.water_y;
    if (below == s.underwater) return;
    s.underwater = below;
    s.pace = below ? Pace::wet : Pace::dry;
    f.events |= event::splashed;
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
            return 49;
        case Animation::crouch:
            return 17;
        default:
            return 0;
    }
}

inline void animate(Frame& f) {
    State& s = f.s;
    if (s.animation != s.last_animation) {
        s.last_animation = s.animation;
        s.animation_clock = 0;
        if (f.rules.animation_clears_pushing) s.pushing = false;
    }
    if (s.animation < Animation::wait) return;
    if (s.animation_clock < lying_after) ++s.animation_clock;
    if (const int length = animation_length(f); length != 0 && s.animation_clock >= length)
        s.animation = Animation::walk;
}

inline Events play_frame(State& s, Pad pad, const Rules& rules, const World& world) {
    if (s.dead) return player_lost;
    Frame f{s, rules, world, pad, take_press(s.jump_buttons, pad)};
    ++s.frame;
    s.zipping = false;

    s.airborne ? step_in_air(f) : step_on_ground(f);
    if (world.wraps_vertically()) s.y = word(s.y & (f.terrain.rows() * tile_size - 1));

    wear_shoes(s);
    cross_water(f);
    animate(f);
    f.events |= cross_swappers(s, f.terrain, s.x, s.y);
    if (!f.terrain.springs().empty()) seldom<run_springs>(f);
    if (world.scroll_x != 0) s.scrolled = word(s.scrolled + world.scroll_x);
    return f.events;
}
}  // namespace subpixel::sonic::genesis
