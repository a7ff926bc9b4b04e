#pragma once
#include "mania/actions.hpp"
#include "mania/air_collision.hpp"

// The order of a frame.
namespace subpixel::sonic::mania {
inline void move(Frame& f) {
    State& s = f.s;
    s.airborne ? move_in_air(f) : move_on_ground(f);
    if (s.airborne) {
        s.x_vel = s.ground_speed = std::clamp(s.x_vel, -speed_limit, speed_limit);
        s.y_vel = std::clamp(s.y_vel, -speed_limit, speed_limit);
    } else {
        s.ground_speed = std::clamp(s.ground_speed, -speed_limit, speed_limit);
        aim_along_ground(s);
    }
}

/// Only the flag that is used is cleared, so the other can fire much later.
inline void change_action_if_pending(Frame& f) {
    State& s = f.s;
    if (s.airborne && s.to_air) {
        enter_air(f);
        s.to_air = false;
    } else if (!s.airborne && s.to_ground) {
        s.action = Action::ground;
        s.to_ground = false;
    }
}

inline void stop_at_edge(Frame& f, std::int64_t x, int outwards) {
    State& s = f.s;
    s.x = long_word(x);
    if (s.ground_speed * outwards <= 0) return;
    s.x_vel = s.ground_speed = 0;
    if (!s.airborne) s.push = 0;
    f.events |= event::hit_bound;
}

inline void keep_in_bounds(Frame& f) {
    const std::int64_t least = std::int64_t{f.world.left + f.rules.push_radius} * pixel;
    const std::int64_t most = std::int64_t{f.world.right - f.rules.push_radius} * pixel;
    if (f.s.x <= least) stop_at_edge(f, least, -1);
    if (f.s.x >= most) stop_at_edge(f, most, 1);
    const bool is_below = f.s.y > std::int64_t{std::min(f.world.bottom, deepest_bottom)} * pixel;
    if (is_below || (f.detailed && f.s.doom != Doom::none)) {
        f.s.doom = std::max(f.s.doom, Doom::killed);
        f.events |= player_lost;
    }
}

/// What follows the objects.
inline void settle(Frame& f) {
    State& s = f.s;
    const Terrain& terrain = f.tiles.terrain;
    change_action_if_pending(f);
    if (f.detailed || times_movement(s.shown)) tick_animation(s);
    keep_in_bounds(f);
    s.zipping = terrain.is_solid(Terrain::plane(s.path_b, Solid::sides), s.x >> 16, s.y >> 16) ? 1 : 0;
    f.events |= cross_swappers(s, terrain, word(s.x >> 16), word(s.y >> 16));
}

/// A frame with no objects, water or timers, and so with no need of detail.
inline Events play_bare_frame(State& s, Pad pad, const Rules& rules, const World& world) {
    Frame f{s, rules, world, pad, take_press(s.jump_buttons, pad)};
    act(f);
    move(f);
    settle(f);
    return f.events;
}
}  // namespace subpixel::sonic::mania
