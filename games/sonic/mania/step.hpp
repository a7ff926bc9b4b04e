#pragma once
#include "mania/actions.hpp"
#include "mania/air_collision.hpp"

// The order of a frame.
namespace subpixel::sonic::mania {
inline void move(Frame& f) {
    State& s = f.s;
    const Mover mover{s, f.rules, *f.world.terrain};
    if (s.airborne) {
        move_in_air(mover);
        if (!s.airborne) f.events |= event::landed;
    } else {
        move_on_ground(mover, f.detailed && s.on_object != 0);
    }
    if (s.airborne) {
        limit(s.x_vel);
        limit(s.y_vel);
        s.ground_speed = s.x_vel;
    } else {
        limit(s.ground_speed);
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

inline void stop_at_edge(Frame& f, int x, int outwards) {
    State& s = f.s;
    s.x = long_word(std::int64_t{x} * pixel);
    if (s.ground_speed * outwards <= 0) return;
    s.x_vel = s.ground_speed = 0;
    if (!s.airborne) s.push = 0;
    f.events |= event::hit_bound;
}

inline void keep_in_bounds(Frame& f) {
    const int least = f.world.left + f.rules.push_radius;
    const int most = f.world.right - f.rules.push_radius;
    if (f.s.x >> 16 <= least && f.s.x <= std::int64_t{least} * pixel) stop_at_edge(f, least, -1);
    if (f.s.x >> 16 >= most) stop_at_edge(f, most, 1);
    const bool is_below = f.s.y > std::int64_t{f.world.bottom} * pixel || f.s.y > deepest_bottom * pixel;
    if (is_below || (f.detailed && f.s.doom != Doom::none)) {
        f.s.doom = std::max(f.s.doom, Doom::killed);
        f.events |= player_lost;
    }
}

/// What follows the objects.
inline void settle(Frame& f) {
    State& s = f.s;
    const Terrain& terrain = *f.world.terrain;
    change_action_if_pending(f);
    if (f.detailed || times_movement(s.shown)) tick_animation(s);
    keep_in_bounds(f);
    s.zipping = terrain.buries(Terrain::plane(s.path_b, Solid::sides), s.x >> 16, s.y >> 16) ? 1 : 0;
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
