#pragma once
#include "mania/abilities.hpp"

// One of these runs on each frame. An action that it switches to first runs on the next.
namespace subpixel::sonic::mania {
inline void walk_with_feet_down(Frame& f, int direction) {
    walk(f, direction);
    settle_on_ground(f);
    f.s.to_air = true;
}

inline void act_ground(Frame& f) {
    State& s = f.s;
    if (s.airborne) return start_falling(f);
    const int direction = f.direction();
    if (direction == 0 || std::abs(s.ground_speed) > pixel || !is_upright(s)) {
        s.push = 0;
    } else if (s.ground_speed == 0) {
        s.push = static_cast<std::int8_t>(s.push + direction);
    }
    lean_to_ground(f);
    walk_with_feet_down(f, direction);
    pose_on_ground(f);

    if (f.pressed) {
        s.idle = 0;
        return jump(f);
    }
    if (s.ground_speed != 0) {
        if (!f.holds(button::down) || direction != 0 || std::abs(s.ground_speed) < f.rules.roll_start_speed) return;
        curl(f);
        f.events |= event::rolled;
    } else if (f.holds(button::up | button::down) && is_upright(s) && is_level(s.angle)) {
        const bool looks = f.holds(button::up);
        s.action = looks ? Action::look_up : Action::crouch;
        s.idle = 0;
        restart_animation(s, looks ? Animation::look_up : Animation::crouch, 1);
    }
}

inline void act_air(Frame& f) {
    State& s = f.s;
    steer_in_air(f);
    if (!s.airborne) {
        s.action = Action::ground;
        return settle_on_ground(f);
    }
    fall(f);
    s.to_ground = true;
    s.animation == Animation::ball ? update_jump_ability(f) : pose_in_air(f);
}

inline std::int32_t rolled_speed(const Frame& f) {
    const Rules& rules = f.rules;
    std::int32_t speed = f.s.ground_speed;
    if (speed * f.direction() < 0) speed += f.direction() * rules.roll_deceleration;
    const int way = speed < 0 ? -1 : speed > 0 ? 1 : 0;
    const std::int64_t slope = sine(f.s.angle);
    speed += long_word((slope * way < 0 ? rules.roll_uphill_factor : rules.roll_slope_factor) * slope >> 8);
    speed -= way * f.figures.roll_friction();
    return speed * way > rules.roll_speed_cap ? way * rules.roll_speed_cap : speed;
}

inline void act_roll(Frame& f) {
    State& s = f.s;
    const std::int32_t before = s.ground_speed;
    lean_to_ground(f);
    s.ground_speed = rolled_speed(f);
    if (is_upright(s) && std::int64_t{before} * s.ground_speed <= 0) {
        s.ground_speed = 0;
        s.action = Action::ground;
    }
    detach_if_too_slow(f);
    s.short_hop = false;
    if (s.airborne) return start_falling(f);
    spin_ball(f, rolling_turns(s));
    settle_on_ground(f);
    if (f.pressed) jump(f);
}

/// Holds an animation on one frame while its key is down, and lets it run out afterwards. `way` is +1 for Down and -1
/// for Up. After a second the view moves that way.
inline void hold_pose(Frame& f, std::int8_t way, int held_frame, std::uint16_t release_rate) {
    constexpr int second = 60;
    State& s = f.s;
    f.cues.was_looking = true;
    if (f.holds(way > 0 ? button::down : button::up)) {
        if (s.animation_frame == held_frame) s.animation_rate = 0;
        if (f.detailed) s.idle < second ? void(++s.idle) : void(f.cues.look = way);
    } else {
        s.animation_rate = release_rate;
        if (s.animation_frame == 0) s.action = Action::ground;
    }
}

inline void act_crouch(Frame& f) {
    State& s = f.s;
    walk_with_feet_down(f, 0);
    f.cues.held = 0;
    hold_pose(f, 1, 4, 128);
    if (!f.pressed) return;
    if (!f.holds(button::down)) return jump(f);
    s.action = Action::spindash;
    s.spindash_charge = 0;
    show(s, Animation::spindash);
    f.events |= event::spindash_revved;
}

inline void act_look_up(Frame& f) {
    const int direction = f.holds(button::up) ? 0 : f.direction();
    walk_with_feet_down(f, direction);
    f.cues.held = static_cast<std::int8_t>(direction);
    hold_pose(f, -1, 5, 64);
    if (direction != 0) f.s.action = Action::ground;
    if (f.pressed) jump(f);
}

inline void act_spindash(Frame& f) {
    State& s = f.s;
    if (f.pressed) {
        s.spindash_charge = std::min(s.spindash_charge + f.rules.spindash_rev, f.rules.spindash_max_charge);
        f.events |= event::spindash_revved;
    } else {
        s.spindash_charge -= s.spindash_charge >> 5;
    }
    if (f.holds(button::down)) return;
    s.ground_speed = facing(s) * (f.figures.form().spindash_speed + s.spindash_charge / pixel * (pixel / 2));
    curl(f);
    f.events |= event::spindash_released;
}

inline void act_hurt(Frame& f) {
    constexpr std::int32_t braking = 2 * pixel;
    State& s = f.s;
    s.skid = 0;
    if (s.airborne) {
        s.y_vel += s.underwater ? f.rules.water_hurt_gravity : f.rules.hurt_gravity;
        f.cues.flew = true;
        return;
    }
    s.action = Action::ground;
    s.ground_speed = std::abs(s.x_vel) <= braking ? 0 : s.ground_speed - (s.x_vel > 0 ? braking : -braking);
    s.push = 0;
    s.move_lock = 0;
    settle_on_ground(f);
}

inline void act(Frame& f) {
    switch (f.s.action) {
        case Action::ground:
            return act_ground(f);
        case Action::air:
            return act_air(f);
        case Action::roll:
            return act_roll(f);
        case Action::crouch:
            return act_crouch(f);
        case Action::look_up:
            return act_look_up(f);
        case Action::spindash:
            return act_spindash(f);
        case Action::drop_dash:
            return act_drop_dash(f);
        case Action::bubble_drop:
            return act_bubble_drop(f);
        case Action::hurt:
            return act_hurt(f);
    }
}
}  // namespace subpixel::sonic::mania
