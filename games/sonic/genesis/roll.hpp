#pragma once
#include "genesis/walk.hpp"

// Rolling and the spindash.
namespace subpixel::sonic::genesis {
/// A climb slows a roll a quarter as much as a descent speeds it.
inline void roll_down_slope(Frame& f) {
    const int pull = slope_pull(f.s.angle, f.rules.roll_slope_factor);
    f.s.ground_speed = word(f.s.ground_speed + ((pull < 0) != (f.s.ground_speed < 0) ? pull >> 2 : pull));
}

template <Direction Held>
void lean(Frame& f) {
    if (sign_of(Held) * f.s.ground_speed >= 0) {
        f.s.facing_left = Held == Direction::left;
        f.s.animation = Animation::roll;
        return;
    }
    const bool scales = f.is(Character::tails) ? f.rules.tails_roll_brake_scales : f.rules.roll_brake_scales;
    brake<Held>(f, scales ? f.running().deceleration >> 2 : f.rules.roll_deceleration);
}

inline void end_roll(Frame& f) {
    constexpr int pinball_push = 0x400;
    Player& s = f.s;
    if (s.spindash) [[unlikely]] {
        // A charge that an object has interrupted leaves the flag of the pinball tubes, where he cannot stop.
        s.ground_speed = s.facing_left ? -pinball_push : pinball_push;
        return;
    }
    s.rolling = s.curled = false;
    s.animation = Animation::wait;
    nudge(s, Direction::up, f.curl_drop());
}

inline void steer_roll(Frame& f) {
    Player& s = f.s;
    if (s.move_lock == 0) {
        if (f.holds(button::left)) lean<Direction::left>(f);
        if (f.holds(button::right)) lean<Direction::right>(f);
    }
    const bool fixed = s.super && f.rules.fixed_super_roll_friction;
    s.ground_speed =
        word(towards_zero(s.ground_speed, fixed ? f.rules.super_roll_friction : f.running().acceleration >> 1));
    if (std::abs(s.ground_speed) < f.rules.unroll_speed) end_roll(f);
    f.cues.gaze = Gaze::drift_back;
}

/// Only the horizontal part is limited, so a fast roll is steeper than its slope.
inline void aim_roll(Frame& f) {
    aim_along_ground(f.s);
    f.s.x_vel = word(std::clamp<int>(f.s.x_vel, -f.rules.roll_speed_cap, f.rules.roll_speed_cap));
}

inline void release_spindash(Frame& f) {
    Player& s = f.s;
    s.spindash = false;
    curl(f);
    const int speed = (s.super ? f.rules.super_spindash_speed : f.rules.spindash_speed) +
                      f.rules.spindash_step * (s.spindash_charge >> 8);
    s.ground_speed = word(s.facing_left ? -speed : speed);
    // The games leave the velocity at 0 here, so a bound can cancel the dash and a jump goes straight up.
    if (f.rules.spindash_boundary_fix) aim_along_ground(s);
    f.cues.camera_lag = byte(32 - ((speed - 0x800) >> 7 & 31));
    f.raise(event::spindash_released);
}

inline void rev_spindash(Frame& f) {
    int charge = f.s.spindash_charge - (f.s.spindash_charge >> 5);
    if (f.pressed) {
        charge = std::min(charge + f.rules.spindash_rev, f.rules.spindash_max_charge);
        restart_animation(f.s);
        f.raise(event::spindash_revved);
    }
    f.s.spindash_charge = static_cast<std::uint16_t>(charge);
}

inline bool press_starts_spindash(const Player& s, const Rules& rules) {
    return s.animation == Animation::duck && rules.spindash;
}

/// Starts, charges or releases a spindash.
inline void update_spindash(Frame& f) {
    Player& s = f.s;
    if (s.spindash) {
        f.cues.gaze = Gaze::drift_back;
        return f.holds(button::down) ? rev_spindash(f) : release_spindash(f);
    }
    s.spindash = true;
    s.spindash_charge = 0;
    s.animation = Animation::spindash;
    f.raise(event::spindash_revved);
}

/// Takes the place of a whole frame on foot.
[[gnu::noinline, gnu::flatten]] inline void step_spindash(Frame f) {
    update_spindash(f);
    keep_in_bounds(f);
    follow_ground(f);
}
}  // namespace subpixel::sonic::genesis
