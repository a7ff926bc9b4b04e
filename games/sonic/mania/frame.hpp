#pragma once
#include <algorithm>
#include <cstdlib>

#include "angles.hpp"
#include "controls.hpp"
#include "subpixel/sonic/mania.hpp"

namespace subpixel::sonic::mania {
/// Halving a finer table rounds down, so opposite angles often differ by one.
inline constexpr SineTable sines = [] {
    SineTable table = sines_times(512);
    for (std::int16_t& entry : table) entry = word(entry >> 1);
    return table;
}();
constexpr std::int64_t sine(int angle) { return sines[byte(angle)]; }
constexpr std::int64_t cosine(int angle) { return sine(angle + 64); }

/// A point or a step. It is wider than the state's members, so that sums near the edge of the world cannot overflow.
struct Vector {
    std::int64_t x = 0;
    std::int64_t y = 0;

    friend constexpr Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
    /// The coordinate that changes in a direction.
    constexpr std::int64_t& along(Direction direction) { return is_vertical(direction) ? y : x; }
};

constexpr Vector pixels(int x, int y) { return {std::int64_t{x} * pixel, std::int64_t{y} * pixel}; }
constexpr Vector along_ground(std::int32_t speed, int angle) {
    return {speed * cosine(angle) >> 8, speed * sine(angle) >> 8};
}

inline Hitbox hitbox_of(const State& s, const Rules& rules) {
    switch (s.pose) {
        case Pose::ball:
            return rules.ball;
        case Pose::drop_dash:
            return rules.drop_dash_box;
        case Pose::spindash:
            return rules.spindash_box;
        case Pose::crouch: {
            constexpr std::array<int, 6> head_lowered{0, 4, 6, 8, 14, 4};
            const int top = rules.standing.top + head_lowered[s.pose_frame % head_lowered.size()];
            return {top, rules.standing.bottom, rules.standing.feet};
        }
        default:
            return rules.standing;
    }
}

/// One frame in the making: what every phase works on.
struct Frame {
    State& s;
    const Rules& rules;
    const World& world;
    Pad pad{};
    bool pressed = false;  ///< A jump button has just gone down.
    Events events{};
    const Terrain& terrain = *world.terrain;
    std::size_t first_plane = Terrain::plane(s.path_b, Solid::top);  ///< Of the path that the frame began on.

    [[nodiscard]] bool holds(Pad buttons) const { return pad.any(buttons); }
    /// -1 for Left, +1 for Right, and 0 for neither or both.
    [[nodiscard]] int direction() const { return pad.bits / button::right.bits % 2 - pad.bits / button::left.bits % 2; }
    [[nodiscard]] const Form& form() const { return s.super ? rules.super : rules.normal; }
};

constexpr int facing(const State& s) { return s.facing_left ? -1 : 1; }
constexpr bool is_upright(const State& s) { return s.ground_side == Direction::down; }

inline void place(State& s, Vector centre) {
    s.x = long_word(centre.x);
    s.y = long_word(centre.y);
}

inline void aim_along_ground(State& s) {
    const Vector velocity = along_ground(s.ground_speed, s.angle);
    s.x_vel = long_word(velocity.x);
    s.y_vel = long_word(velocity.y);
}

inline void leave_ground(State& s) {
    s.airborne = true;
    s.on_object = 0;
    s.angle = 0;
    s.ground_side = Direction::down;
}
}  // namespace subpixel::sonic::mania
