#pragma once
#include "genesis/climb.hpp"
#include "genesis/jump.hpp"

// Knuckles's glide and what it ends in. Here `ability_timer` is the way he flies, from 0 (right) round to 128 (left),
// and `ground_speed` is how fast.
namespace subpixel::sonic::genesis::knuckles {
inline void take_glide_pose(Player& s) {
    s.pushing = false;
    s.facing_left = within(s.ability_timer, 112, 143);
    s.animation = s.last_animation = Animation::glide;
}

inline void start_glide(Frame& f) {
    constexpr int rise_lost = 0x200;
    Player& s = f.s;
    s.rolling = s.curled = s.roll_jumping = false;
    s.angle = 0;
    s.y_vel = word(std::max(s.y_vel + rise_lost, 0));
    s.ground_speed = word(f.rules.glide_speed);
    s.x_vel = word(s.facing_left ? -s.ground_speed : s.ground_speed);
    s.ability_timer = s.facing_left ? 128 : 0;
    s.ability = gliding;
    take_glide_pose(s);
    f.raise(event::glided);
}

/// A turn that has begun goes on by itself.
inline std::uint8_t turned(const Frame& f, std::uint8_t course) {
    constexpr int rate = 2;
    const int from_right = std::abs(static_cast<std::int8_t>(course));
    if (f.holds(button::left) && course != 128) return byte(from_right + rate);
    if (f.holds(button::right) && course != 0) return byte(rate - from_right);
    return course % 128 == 0 ? course : byte(course + rate);
}

inline void steer_glide(Frame& f) {
    Player& s = f.s;
    const Rules& rules = f.rules;
    if (s.ground_speed < rules.glide_speed) {
        s.ground_speed = word(s.ground_speed + 2 * rules.glide_acceleration);
    } else if (s.ground_speed < rules.glide_top_speed && s.ability_timer % 128 == 0) {
        s.ground_speed = word(s.ground_speed + rules.glide_acceleration);
    }
    s.ability_timer = turned(f, s.ability_timer);
    s.x_vel = word(cosine(s.ability_timer) * s.ground_speed >> 8);
    s.y_vel = word(s.y_vel + (s.y_vel < rules.glide_sink_speed ? rules.glide_gravity : -rules.glide_gravity));
    if (s.y < highest_y(f)) {
        s.x_vel = word(s.x_vel >> 1);
        s.ground_speed = word(s.ground_speed >> 1);
    }
}

struct Touched {
    bool wall = false;
    bool floor = false;
};

/// His own air collision, which only reports a floor instead of landing on it.
inline Touched touch_terrain(Frame& f) {
    Player& s = f.s;
    const Direction way = heading(s.x_vel, s.y_vel);
    const bool wall = is_vertical(way) ? hit_either_wall(f) : hit_wall_ahead(f, way);
    if (way == Direction::up) {
        if (const int distance = sense_ahead<Direction::up>(f).distance; distance < 0) {
            nudge(s, Direction::up, distance);
            s.y_vel = 0;
        }
        return {wall};
    }
    if (way != Direction::down && (graze_ceiling(f, way) || s.y_vel < 0)) return {wall};
    const Reading floor = sense_ahead<Direction::down>(f);
    if (floor.distance >= 0) return {wall};
    settle_on(s, floor);
    s.y_vel = 0;
    return {wall, true};
}

inline void glide(Frame& f) {
    Player& s = f.s;
    const Touched touched = touch_terrain(f);
    if (touched.floor) {
        s.facing_left = s.x_vel < 0;
        s.ability = sliding;
        if (quadrant(s.angle) == Direction::down) return;
        s.x_vel = s.ground_speed;  // Rightwards, whichever way he flew.
        stand(f, Animation::walk);
    } else if (touched.wall) {
        grab_wall(f);
    } else if (f.holds(button::abc)) {
        take_glide_pose(s);
    } else {
        let_go(s);
        s.facing_left = s.x_vel < 0;
        s.x_vel = word(s.x_vel >> 2);
    }
}

inline void land_in_crouch(Frame& f) {
    stand(f, Animation::crouch);
    f.s.move_lock = byte(f.rules.glide_landing_lock);
}

inline void drop(Frame& f) {
    steer_in_air(f);
    fall(f);
    if (!touch_terrain(f).floor) return;
    stop(f.s);
    quadrant(f.s.angle) == Direction::down ? land_in_crouch(f) : stand(f, Animation::walk);
}

inline void slide(Frame& f) {
    Player& s = f.s;
    const bool leftwards = s.x_vel < 0;
    s.x_vel = word(s.x_vel + (leftwards ? f.rules.slide_friction : -f.rules.slide_friction));
    if (!f.holds(button::abc) || leftwards != (s.x_vel < 0)) {
        stop(s);
        nudge(s, Direction::up, f.rules.standing.height - f.rules.glide_radius);
        return land_in_crouch(f);
    }
    touch_terrain(f);
    const Reading floor = sense_ahead<Direction::down>(f);
    floor.distance >= f.rules.snap_distance ? let_go(s) : settle_on(s, floor);
}

/// Takes the place of the whole airborne frame, from the glide's second frame until he is on his feet.
[[gnu::noinline, gnu::flatten]] inline void step_ability(Frame f) {
    constexpr int frames_per_clamber = 6;
    Player& s = f.s;
    const int held_x = s.x;
    if (s.ability == gliding) steer_glide(f);
    keep_in_bounds(f);
    move_by_velocity(s);
    switch (s.ability) {
        case gliding:
            return glide(f);
        case sliding:
            return slide(f);
        case climbing:
            return s.x == held_x ? climb(f) : let_go(s);
        case clambering:
            if (s.animation != Animation::clamber || s.animation_clock % frames_per_clamber == 0) clamber(f);
            return;
        default:
            return drop(f);
    }
}
}  // namespace subpixel::sonic::genesis::knuckles
