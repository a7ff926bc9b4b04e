#pragma once
#include "genesis/frame.hpp"

// Which picture of his animation shows, as far as a frame has to know. All of it is Sonic 2's.
namespace subpixel::sonic::genesis {
/// The clock of the walk and the roll, whose pace follows his speed.
struct Stride {
    int wait;  ///< Frames until the next picture.
    int next;  ///< The picture after this one.
    int shown;
    /// These two wait for the next picture to catch up with him.
    bool shows_push;
    bool ball_faces_left;

    explicit constexpr Stride(std::uint16_t clock)
        : wait(clock & 63),
          next(clock >> 8 & 15),
          shown(clock >> 12),
          shows_push((clock & 64) != 0),
          ball_faces_left((clock & 128) != 0) {}
    [[nodiscard]] constexpr std::uint16_t clock() const {
        return static_cast<std::uint16_t>(wait | int{shows_push} << 6 | int{ball_faces_left} << 7 | next << 8 |
                                          shown << 12);
    }
};

inline constexpr int running_speed = 0x600;
inline bool is_running(const Player& s) { return std::abs(s.ground_speed) >= running_speed; }

inline void tick_stride(Player& s) {
    const auto slowness = [&](int top) { return std::max(top - std::abs(s.ground_speed), 0); };
    Stride stride(s.animation_clock);
    const auto show_next_of = [&](int pictures) {
        stride.shown = stride.next = stride.next < pictures ? stride.next : 0;
        stride.shows_push = s.pushing;
        stride.ball_faces_left = s.facing_left;
    };
    const bool walks = s.animation == Animation::walk && !s.pushing;
    if (walks) show_next_of(is_running(s) ? 4 : 8);
    if (--stride.wait < 0) {
        const bool is_tails = s.character == Character::tails;
        if (s.animation == Animation::roll) {
            show_next_of(is_tails ? 3 : 8);
            stride.wait = is_tails ? 1 : slowness(0x400) >> 8;
        } else {
            if (!walks) show_next_of(4);
            stride.wait = slowness(0x800) >> (walks ? 8 : 6);
        }
        ++stride.next;
    }
    s.animation_clock = stride.clock();
}

/// Runs the clocks of the animations whose pictures do not affect his movement.
inline void tick_pose(Player& s) {
    constexpr int common_period = 2 * 2 * 2 * 3 * 5 * 11;
    if (s.last_animation <= Animation::roll) {
        if (s.animation == s.last_animation) tick_stride(s);
    } else if (s.last_animation < Animation::wait) {
        s.animation_clock = static_cast<std::uint16_t>(s.animation_clock < 2 * common_period ? s.animation_clock + 1
                                                                                             : common_period + 1);
    }
}

/// The tick of Sonic's duck from which he is low.
inline constexpr int ducked_after = 7;

/// What enemies and rings meet.
inline Rect hitbox_of(const Player& s, const Rules& rules) {
    constexpr int half_width = 8;
    const bool is_low =
        s.last_animation == Animation::duck && s.animation_clock >= ducked_after && s.character == Character::sonic;
    if (is_low) {
        const int top = s.y - (radii_of(s, rules).height - 3) + 12;
        return {s.x - half_width, top, s.x + half_width, top + 20};
    }
    const int half_height = radii_of(s, rules).height - 3;
    return {s.x - half_width, s.y - half_height, s.x + half_width, s.y + half_height};
}
}  // namespace subpixel::sonic::genesis
