#pragma once
#include "genesis/air_collision.hpp"

// Being knocked back, and falling off the screen.
namespace subpixel::sonic::genesis {
inline void recover(Frame& f) {
    Player& s = f.s;
    s.x_vel = s.y_vel = s.ground_speed = 0;
    s.hurt = s.held = s.intangible = s.spindash = false;
    s.animation = Animation::walk;
    s.invulnerable = byte(f.rules.invulnerable_frames);
}

/// It reads no input, and neither the timers nor the water's surface notice him.
inline void step_hurt(Frame& f) {
    Player& s = f.s;
    move_by_velocity(s);
    s.y_vel = word(s.y_vel + f.rules.hurt_gravity - (s.underwater ? f.rules.hurt_buoyancy : 0));
    wrap_vertically(f);
    if (is_below_bottom(f)) {
        die(f);
    } else {
        collide_in_air(f);
        if (!s.airborne) recover(f);
    }
    keep_in_bounds(f);
}

/// Nothing moves a dead player any more. One who has drowned is held too, but intangible.
inline bool has_fallen_away(const Player& s) { return s.dead && s.held && !s.intangible; }

/// He falls through everything, until he is well below the screen.
inline void step_dead(Frame& f) {
    constexpr int out_of_sight = 32;
    Player& s = f.s;
    // The game then counts down to the restart in the word that held the spindash's charge.
    constexpr int restart_frames = 60;
    if (has_fallen_away(s)) {
        if (s.spindash_charge > 0) --s.spindash_charge;
        return;
    }
    s.spindash = false;
    if (s.y > std::min(f.bounds.bottom + out_of_sight, deepest_bottom)) {
        s.held = true;
        s.intangible = false;
        s.spindash_charge = restart_frames;
    }
    move_by_velocity(s);
    s.y_vel = word(s.y_vel + f.rules.gravity);
}

[[gnu::noinline, gnu::flatten]] inline void step_out_of_control(Frame f) { f.s.dead ? step_dead(f) : step_hurt(f); }
}  // namespace subpixel::sonic::genesis
