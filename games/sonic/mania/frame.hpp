#pragma once
#include <algorithm>
#include <cstdlib>

#include "angles.hpp"
#include "controls.hpp"
#include "mania/animation.hpp"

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
    friend constexpr Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
    /// The coordinate that changes in a direction.
    constexpr std::int64_t& along(Direction direction) { return is_vertical(direction) ? y : x; }
};

constexpr Vector pixels(int x, int y) { return {std::int64_t{x} * pixel, std::int64_t{y} * pixel}; }
constexpr Vector along_ground(std::int32_t speed, int angle) {
    return {speed * cosine(angle) >> 8, speed * sine(angle) >> 8};
}

/// Whether a value's size is within a limit, in one comparison.
constexpr bool is_at_most(int value, int limit) {
    return static_cast<unsigned>(value) + static_cast<unsigned>(limit) <= static_cast<unsigned>(2 * limit);
}

constexpr std::int32_t limited(std::int64_t speed) {
    return long_word(std::clamp<std::int64_t>(speed, -speed_limit, speed_limit));
}

inline void limit(std::int32_t& speed) {
    if (!is_at_most(speed, speed_limit)) [[unlikely]] {
        speed = limited(speed);
    }
}

/// The constants that are in force, which follow from his form, his shoes and the water.
class Figures {
public:
    Figures(const State& s, const Rules& rules, bool detailed = true)
        : s_(s), rules_(rules), is_shod_(detailed && s.speed_shoes > 0), is_wet_(detailed && s.underwater) {}

    [[nodiscard]] const Form& form() const { return s_.super ? rules_.super : rules_.normal; }
    [[nodiscard]] std::int32_t top_speed() const { return slowed(running().top_speed); }
    [[nodiscard]] std::int32_t acceleration() const { return slowed(running().acceleration); }
    [[nodiscard]] std::int32_t friction() const { return slowed(running().friction); }
    [[nodiscard]] std::int32_t deceleration() const { return slowed(running().deceleration); }
    [[nodiscard]] std::int32_t air_acceleration() const { return slowed(running().air_acceleration); }
    [[nodiscard]] std::int32_t roll_friction() const { return slowed(rules_.roll_friction); }
    [[nodiscard]] std::int32_t jump_cutoff() const { return slowed(rules_.jump_cutoff); }
    [[nodiscard]] std::int32_t drop_dash_rise_limit() const { return slowed(rules_.drop_dash_rise_limit); }
    [[nodiscard]] std::int32_t gravity() const { return is_wet_ ? rules_.water_gravity : rules_.gravity; }
    [[nodiscard]] std::int32_t jump_force() const { return is_wet_ ? rules_.water_jump_force : form().jump_force; }
    [[nodiscard]] std::int32_t bubble_bounce_force() const {
        return is_wet_ ? rules_.water_bubble_bounce_force : rules_.bubble_bounce_force;
    }

private:
    [[nodiscard]] const Running& running() const { return is_shod_ ? rules_.shoes : form(); }
    [[nodiscard]] std::int32_t slowed(std::int32_t value) const { return is_wet_ ? value >> 1 : value; }

    const State& s_;
    const Rules& rules_;
    bool is_shod_;
    bool is_wet_;
};

/// The terrain as it is on one path.
struct Tiles {
    Tiles(const Terrain& ground, bool path_b) : terrain(ground), path(path_b ? 1 : 0) {}

    [[nodiscard]] std::size_t plane(Solid solid) const {
        return path * Terrain::plane(true, Solid::top) + Terrain::plane(false, solid);
    }

    const Terrain& terrain;
    std::size_t path;
};

/// All that his movement through the terrain works on.
struct Mover {
    State& s;
    const Rules& rules;
    const Terrain& terrain;

    [[nodiscard]] Tiles tiles() const { return {terrain, s.path_b}; }
};

/// One frame in the making: what every phase works on.
struct Frame {
    State& s;
    const Rules& rules;
    const World& world;
    Pad pad{};
    bool pressed = false;  ///< A jump button has just gone down.
    /// See `State::detailed`. It is a constant wherever a Frame is made, so testing it costs nothing.
    bool detailed = false;
    Events events{};
    Cues cues{.held = static_cast<std::int8_t>(direction())};
    Figures figures{s, rules, detailed};

    [[nodiscard]] bool holds(Pad buttons) const { return pad.any(buttons); }
    /// -1 for Left, +1 for Right, and 0 for neither or both.
    [[nodiscard]] int direction() const {
        static constexpr std::array<std::int8_t, 4> directions{0, -1, 1, 0};
        return directions[pad.bits / button::left.bits % directions.size()];
    }
};

/// Where the game looks for ground under him, to see whether he should balance.
inline constexpr std::array balance_points{10, 5, 0, -5, -10};

constexpr bool is_invincible(const State& s) { return s.super || s.invincible || s.invincibility > 0; }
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

/// A new life, standing at a pixel.
inline void start_anew(State& s, int x, int y) {
    s = {.detailed = s.detailed, .jump_buttons = s.jump_buttons};
    place(s, pixels(x, y));
    meet_swappers(s, s.x >> 16, s.y >> 16);
}

/// What an object does to throw him. Unlike his own moves, it leaves his angle and the ground's side as they were.
inline void take_off(State& s) {
    s.airborne = true;
    s.on_object = 0;
}

inline void leave_ground(State& s) {
    take_off(s);
    s.angle = 0;
    s.ground_side = Direction::down;
}
}  // namespace subpixel::sonic::mania
