#pragma once
#include "genesis/drop_dash.hpp"
#include "genesis/sensors.hpp"

// Taking off, and what the pad does in the air.
namespace subpixel::sonic::genesis {
inline bool has_headroom(Frame& f) {
    const auto room = [&] {
        const Direction overhead = quadrant(f.s.angle + 128);
        if (overhead == Direction::up) return sense_ahead<Direction::up>(f);
        if (overhead == Direction::down) return sense_ahead<Direction::down>(f);
        return overhead == Direction::left ? sense_ahead<Direction::left>(f) : sense_ahead<Direction::right>(f);
    };
    return room().distance >= f.rules.jump_headroom;
}

inline int jump_force(const Frame& f) {
    const Rules& rules = f.rules;
    if (f.is(Character::knuckles)) return f.s.underwater ? rules.knuckles_water_jump_force : rules.knuckles_jump_force;
    if (f.s.underwater) return rules.water_jump_force;
    return f.s.super ? rules.super_jump_force : rules.jump_force;
}

/// The force is added to last frame's velocity, not to one rebuilt from the ground speed.
[[gnu::noinline, gnu::flatten]] inline void try_jump(Frame f) {
    Player& s = f.s;
    if (f.rules.prototype_drop_dash && f.is(Character::sonic) && f.holds(button::up) && !f.holds(sideways)) s.armed = 1;
    if (!has_headroom(f)) return;
    const int force = jump_force(f);
    s.x_vel = word(s.x_vel + (cosine(s.angle - 64) * force >> 8));
    s.y_vel = word(s.y_vel + (sine(s.angle - 64) * force >> 8));
    s.airborne = s.jumping = true;
    s.pushing = false;
    if (s.rolling) {
        s.roll_jumping = f.rules.roll_jump_lock;
        s.curled = !f.rules.roll_jump_stands;
    } else {
        curl(f);
    }
    if (has_drop_dash(f.rules) && f.is(Character::sonic)) s.jump_ability = jump_ability::ready;
    f.raise(event::jumped);
}

/// Letting go of jump slows a faster rise to this.
inline int cutoff_y_vel(const Player& s, const Rules& rules) {
    return -(s.underwater ? rules.water_jump_cutoff : rules.jump_cutoff);
}

template <Direction Held>
void drift(Frame& f) {
    constexpr int sign = sign_of(Held);
    const Running& running = f.running();
    f.s.facing_left = Held == Direction::left;
    f.s.x_vel =
        word(sign * accelerate(sign * f.s.x_vel, 2 * running.acceleration, running.top_speed, f.rules.air_speed_cap));
}

inline void steer_in_air(Frame& f) {
    Player& s = f.s;
    if (!s.roll_jumping) {
        if (f.holds(button::left)) drift<Direction::left>(f);
        if (f.holds(button::right)) drift<Direction::right>(f);
    }
    const bool drags = static_cast<unsigned>(~s.y_vel) < static_cast<unsigned>(f.rules.air_drag_window);
    s.x_vel = word(s.x_vel - (s.x_vel >> 5) * int{drags});
}

inline void fall(Frame& f) { f.s.y_vel = word(f.s.y_vel + f.rules.gravity - (f.s.underwater ? f.rules.buoyancy : 0)); }

inline void turn_upright(Player& s) { s.angle = byte(towards_zero(static_cast<std::int8_t>(s.angle), 2)); }
}  // namespace subpixel::sonic::genesis
