#pragma once
#include "mania/probes.hpp"

// Which animation he shows, and how he is turned. A frame that is not detailed keeps only what affects movement.
namespace subpixel::sonic::mania {
/// A skid ends in a turning animation, and he faces the other way only when that does.
inline void pose_in_skid(Frame& f) {
    State& s = f.s;
    const std::int32_t speed = std::abs(s.ground_speed);
    if (s.animation == Animation::skid) {
        if (s.ground_speed * facing(s) <= 0) {
            const std::uint16_t rate = s.animation_rate;
            show(s, Animation::turn);
            s.animation_rate = rate;
        }
    } else if (s.animation != Animation::turn) {
        show(s, Animation::skid);
        if (speed >= 6 * pixel) s.animation_rate = speed >= 10 * pixel ? 64 : 144;
        if (speed < 6 * pixel) s.skid = byte(std::max(s.skid - 8, 1));
        f.events |= event::skidded;
    } else if (s.animation_frame == 3) {
        s.facing_left = !s.facing_left;
        s.skid = 1;
        show(s, f.detailed ? Animation::walk : Animation::idle);
    }
    --s.skid;
}

/// The bits of `State::gaits`.
namespace gait {
inline constexpr std::uint8_t jog = 1, run = 2, dash = 4;
}

/// A walk and a jog give way to each other only on the frames where their legs agree.
inline void pose_in_motion(State& s) {
    using enum Animation;
    const std::int32_t speed = std::abs(s.ground_speed);
    const auto is_below = [&](std::uint8_t gait, int pixels) {
        return speed < pixels * pixel - ((s.gaits & gait) != 0 ? pixel / 2 : 0);
    };
    const auto set_pace = [&](int least_rate, std::uint8_t kept, std::uint8_t lost) {
        s.animation_rate = static_cast<std::uint16_t>(least_rate + (speed >> 12));
        s.gaits = byte((s.gaits | kept) & ~lost);
    };
    const std::uint8_t first_stride = is_among<run, dash>(s.animation) ? 0 : 1;
    s.idle = 0;
    if (is_below(gait::jog, 4)) {
        const bool in_step = is_among<jog, air_walk>(s.animation);
        if (s.animation != jog || s.animation_frame == 9) show(s, walk, in_step ? s.animation_frame : 0);
        set_pace(48, 0, gait::jog);
    } else if (is_below(gait::run, 6)) {
        if (s.animation != walk || s.animation_frame == 3) show(s, jog);
        set_pace(64, gait::jog, gait::run);
    } else if (is_below(gait::dash, 12)) {
        show(s, run, first_stride);
        set_pace(96, gait::run, gait::dash);
    } else {
        show(s, dash, first_stride);
        s.gaits |= gait::dash;
    }
}

/// The side of a drop that is under most of him: -1, +1, or 0 if there is none. `supported` starts as `State::feet`.
[[gnu::noinline]] inline int find_brink(Tiles tiles, Spot foot, unsigned supported) {
    constexpr int tolerance = 10;
    for (unsigned bit = 1U << (balance_points.size() - 1); const int offset : balance_points) {
        const Edge floor = find_first<Direction::down>(tiles, foot.plus(offset, 0));
        if (floor.found() && std::abs(floor.at() - foot.y) <= tolerance) {
            if (offset == 0) return 0;
            foot.y = floor.at();
            supported |= bit;
        }
        bit >>= 1;
    }
    if (supported == 0b10000 || supported == 0b11000) return -1;
    return supported == 0b00001 || supported == 0b00011 ? 1 : 0;
}

inline void pose_at_rest(Frame& f) {
    constexpr int patience = 240;
    State& s = f.s;
    const int brink =
        find_brink({*f.world.terrain, s.path_b}, Spot(Vector{s.x, s.y}).plus(0, f.rules.standing.bottom), s.feet);
    // Super Sonic has one balancing animation, so he turns to face the drop.
    if (s.super && brink != 0) s.facing_left = brink < 0;
    if (!f.detailed) return;
    s.gaits = 0;
    if (brink != 0) return show(s, brink == facing(s) ? Animation::balance : Animation::balance_back);
    show(s, s.idle < patience ? Animation::idle : Animation::bored);
    if (s.idle < patience) ++s.idle;
}

constexpr bool is_level(int angle) { return !within(angle, 32, 224); }

inline void pose_on_ground(Frame& f) {
    constexpr std::int8_t pushing = 3;
    State& s = f.s;
    if (s.skid > 0) return pose_in_skid(f);
    s.push = std::clamp<std::int8_t>(s.push, -pushing, pushing);
    if (!f.detailed) show(s, Animation::idle);
    if (!f.detailed && !s.super) return;
    if (std::abs(s.push) == pushing) {
        if (f.detailed) show(s, Animation::push);
    } else if (s.ground_speed == 0 && is_level(s.angle)) {
        pose_at_rest(f);
    } else if (f.detailed) {
        pose_in_motion(s);
    }
}

inline void pose_in_air(Frame& f) {
    using enum Animation;
    State& s = f.s;
    if (f.detailed && s.y_vel > 0 && is_among<spring, diagonal_spring>(s.animation)) show(s, s.resume);
    if (s.animation == skid && s.skid > 0) {
        --s.skid;
    } else if (s.animation == spindash) {
        show(s, ball);
    } else if (!f.detailed) {
        if (s.animation != drop_dash) show(s, idle);
    } else if (is_among<idle, walk, skid>(s.animation)) {
        s.animation_rate = std::max(s.animation_rate, clip_of(air_walk).rate);
        show(s, air_walk, s.animation_frame);
    } else if (is_among<jog, look_up, crouch, turn>(s.animation)) {
        show(s, air_walk);
    }
}

/// `turns` is how much faster than at rest the ball spins.
inline void spin_ball(Frame& f, std::int64_t turns) {
    if (f.detailed) f.s.animation_rate = byte(std::min<std::int64_t>(48 + turns, 240));
}
constexpr std::int64_t rolling_turns(const State& s) {
    return std::max(std::int64_t{s.ground_speed}, -std::int64_t{s.ground_speed}) * 40 / pixel;
}

inline constexpr int full_turn = 512;

inline void lean_to_ground(Frame& f) {
    State& s = f.s;
    if (!f.detailed) return;
    int gap = (within(s.angle, 17, 231) ? 2 * s.angle : 0) - s.rotation;
    if (std::abs(gap) >= full_turn / 2) gap += gap > 0 ? -full_turn : full_turn;
    const int eased = s.rotation + (gap >> (std::abs(s.ground_speed) <= 6 * pixel ? 2 : 1));
    s.rotation = within(s.angle, -4, 4) ? std::int16_t{0} : word(eased & (full_turn - 1));
}

/// It can overshoot by up to 3, for one frame.
inline void straighten_up(Frame& f) {
    if (!f.detailed) return;
    const int rotation = f.s.rotation;
    f.s.rotation = word(rotation <= 0 || rotation >= full_turn ? 0 : rotation + (rotation < full_turn / 2 ? -4 : 4));
}
}  // namespace subpixel::sonic::mania
