#pragma once
#include "mania/poses.hpp"

// The moves that several actions share.
namespace subpixel::sonic::mania {
inline void detach_if_too_slow(Frame& f) {
    State& s = f.s;
    if (is_upright(s) || !within(s.angle, 64, 192) || std::abs(s.ground_speed) >= f.rules.slip_speed) return;
    aim_along_ground(s);
    leave_ground(s);
}

/// Whether the ground climbs in a direction too steeply to walk up slowly.
constexpr bool climbs_steeply(int angle, int direction) {
    return direction > 0 ? within(angle, 193, 227) : within(angle, 29, 63);
}

inline void run(Frame& f, int direction) {
    constexpr std::uint8_t skid_frames = 24;
    State& s = f.s;
    const Figures& figures = f.figures;
    std::int32_t speed = s.ground_speed * direction;
    if (speed < 0) {
        if (speed < -f.rules.skid_speed && is_upright(s)) {
            s.facing_left = direction > 0;
            s.skid = skid_frames;
        }
        speed = speed > -figures.deceleration() ? figures.deceleration() : speed + figures.deceleration();
    } else if (speed < figures.top_speed()) {
        speed += figures.acceleration();
    }
    if (speed >= 0 && s.skid == 0) s.facing_left = direction < 0;
    s.ground_speed = speed * direction;
}

inline void walk(Frame& f, int direction) {
    State& s = f.s;
    const std::int32_t slope = long_word(f.rules.slope_factor * sine(s.angle) >> 8);
    bool slips = false;
    if (s.move_lock > 0) {
        --s.move_lock;
        s.ground_speed += slope;
    } else if (direction != 0) {
        run(f, direction);
        s.ground_speed += slope;
        const std::int32_t speed = s.ground_speed * direction;
        slips = climbs_steeply(s.angle, direction) && speed > -2 * pixel && speed < 5 * pixel / 2;
    } else {
        s.ground_speed -= std::clamp(s.ground_speed, -f.figures.friction(), f.figures.friction());
        if (std::abs(s.ground_speed) > f.rules.slope_min_speed) s.ground_speed += slope;
        slips = (climbs_steeply(s.angle, 1) || climbs_steeply(s.angle, -1)) && std::abs(s.ground_speed) < pixel;
    }
    if (slips) s.move_lock = byte(f.rules.slip_lock);
    detach_if_too_slow(f);
}

inline void drag(State& s) { s.x_vel -= s.x_vel >> 5; }

/// Speed above the top speed is kept, however he steers.
inline void steer_in_air(Frame& f) {
    State& s = f.s;
    if (s.y_vel < 0 && s.y_vel > -f.rules.air_drag_window) drag(s);
    const int direction = f.direction();
    if (direction == 0) return;
    if (s.x_vel * direction < f.figures.top_speed()) s.x_vel += direction * f.figures.air_acceleration();
    s.facing_left = direction < 0;
}

inline void fall(Frame& f) {
    State& s = f.s;
    s.y_vel += f.figures.gravity();
    if (s.y_vel < -f.figures.jump_cutoff() && s.animation == Animation::ball && s.short_hop && !f.holds(button::abc)) {
        drag(s);
        s.y_vel = -f.figures.jump_cutoff();
    }
    s.ground_side = Direction::down;
    s.push = 0;
    straighten_up(f);
    f.cues.flew = true;
}

/// What each action does that finds him on the ground.
inline void settle_on_ground(Frame& f) {
    f.s.jump_ability = jump_ability::none;
    f.cues.settled = true;
}

/// For a player who has left the ground without jumping.
inline void enter_air(Frame& f) {
    if (f.rules.drop_dash_from_roll && f.s.action == Action::roll) f.s.jump_ability = jump_ability::ready;
    f.s.action = Action::air;
}

inline void start_falling(Frame& f) {
    enter_air(f);
    fall(f);
}

/// The force is given one frame's gravity more, though none acts on this frame.
inline void leap(Frame& f, std::int32_t force) {
    State& s = f.s;
    const std::int32_t push = force + f.figures.gravity();
    s.x_vel = long_word((s.ground_speed * cosine(s.angle) + push * sine(s.angle)) >> 8);
    s.y_vel = long_word((s.ground_speed * sine(s.angle) - push * cosine(s.angle)) >> 8);
    leave_ground(s);
    s.move_lock = 0;
    s.jump_ability = jump_ability::ready;
    s.action = Action::air;
    show(s, Animation::ball);
    f.cues.flew = true;
}

/// Keeps his feet where they were as he becomes a ball.
inline void lower_centre(Frame& f) {
    if (is_upright(f.s)) place(f.s, Vector{f.s.x, f.s.y} + pixels(0, f.rules.standing.bottom - f.rules.ball.bottom));
}

inline void jump(Frame& f) {
    if (f.s.action != Action::roll) lower_centre(f);
    leap(f, f.figures.jump_force());
    spin_ball(f, rolling_turns(f.s));
    f.s.skid = 0;
    f.s.short_hop = true;
    f.events |= event::jumped;
}

inline void curl(Frame& f) {
    show(f.s, Animation::ball);
    f.s.action = Action::roll;
    f.s.push = 0;
    lower_centre(f);
}
}  // namespace subpixel::sonic::mania
