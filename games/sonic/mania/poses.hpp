#pragma once
#include "mania/probes.hpp"

// The animations, as far as they affect movement.
namespace subpixel::sonic::mania {
inline constexpr std::uint8_t normal_rate = 128;

inline void restart_pose(State& s, Pose pose, std::uint8_t frame) {
    s.pose = pose;
    s.pose_frame = frame;
    s.pose_timer = 0;
    s.pose_rate = normal_rate;
}

inline void take_pose(State& s, Pose pose) {
    if (s.pose != pose) restart_pose(s, pose, 0);
}

/// Only the crouch, the look and the turn need a clock.
inline void tick_pose(State& s) {
    if (s.pose < Pose::crouch) return;
    const int length = s.pose == Pose::look_up && s.pose_frame % 4 == 3 ? 384 : 256;
    s.pose_timer = static_cast<std::uint16_t>(s.pose_timer + s.pose_rate);
    if (s.pose_timer <= length) return;
    s.pose_timer = static_cast<std::uint16_t>(s.pose_timer - length);
    const int frames = s.pose == Pose::crouch ? 6 : s.pose == Pose::look_up ? 8 : 4;
    s.pose_frame = byte(s.pose_frame + 1 < frames ? s.pose_frame + 1 : s.pose == Pose::turn ? 2 : 0);
}

/// A skid ends in a turning animation, and he faces the other way only when that does.
inline void pose_in_skid(Frame& f) {
    State& s = f.s;
    const std::int32_t speed = std::abs(s.ground_speed);
    if (s.pose == Pose::skid) {
        if (s.ground_speed * facing(s) <= 0) {
            const std::uint8_t rate = s.pose_rate;
            take_pose(s, Pose::turn);
            s.pose_rate = rate;
        }
    } else if (s.pose != Pose::turn) {
        take_pose(s, Pose::skid);
        s.pose_rate = speed >= 10 * pixel ? 64 : speed >= 6 * pixel ? 144 : normal_rate;
        if (speed < 6 * pixel) s.skid = byte(std::max(s.skid - 8, 1));
        f.events |= event::skidded;
    } else if (s.pose_frame == 3) {
        s.facing_left = !s.facing_left;
        s.skid = 1;
        take_pose(s, Pose::upright);
    }
    --s.skid;
}

constexpr bool is_level(int angle) { return !within(angle, 32, 224); }

/// Super Sonic has one balancing animation, so he turns to face a drop that is under most of him.
inline void balance_as_super(Frame& f) {
    constexpr int tolerance = 10;
    State& s = f.s;
    Spot foot = Spot(Vector{s.x, s.y}).plus(0, f.rules.standing.bottom);
    unsigned supported = 0;  // The highest bit is the rightmost.
    for (const int offset : {10, 5, 0, -5, -10}) {
        const Edge floor = scan<Direction::down, 1>(f, Solid::top, foot.plus(offset, 0),
                                                    [](int depth, int /*angle*/) { return depth > -2 * tile_size; });
        const bool holds = floor.found && std::abs(floor.at - foot.y) <= tolerance;
        if (holds) foot.y = floor.at;
        supported = supported << 1 | (holds ? 1U : 0U);
    }
    if (supported == 0b10000 || supported == 0b11000) s.facing_left = true;
    if (supported == 0b00001 || supported == 0b00011) s.facing_left = false;
}

inline void pose_on_ground(Frame& f) {
    constexpr std::int8_t pushing = 3;
    State& s = f.s;
    if (s.skid > 0) return pose_in_skid(f);
    take_pose(s, Pose::upright);
    s.push = std::clamp<std::int8_t>(s.push, -pushing, pushing);
    if (s.super && std::abs(s.push) < pushing && s.ground_speed == 0 && is_level(s.angle)) seldom<balance_as_super>(f);
}

inline void pose_in_air(State& s) {
    if (s.pose == Pose::skid && s.skid > 0) {
        --s.skid;
    } else if (s.pose != Pose::drop_dash) {
        take_pose(s, s.pose == Pose::spindash || s.pose == Pose::ball ? Pose::ball : Pose::upright);
    }
}
}  // namespace subpixel::sonic::mania
