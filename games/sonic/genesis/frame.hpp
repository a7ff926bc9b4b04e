#pragma once
#include <algorithm>
#include <cstdlib>

#include "angles.hpp"
#include "controls.hpp"
#include "subpixel/sonic/genesis.hpp"

namespace subpixel::sonic::genesis {
inline constexpr SineTable sines = [] {
    SineTable table = sines_times(256);
    table[147] = table[237] = -117;  // The cartridges' table is two out here.
    return table;
}();
constexpr int sine(int angle) { return sines[byte(angle)]; }
constexpr int cosine(int angle) { return sine(angle + 64); }

/// As `quadrant`, but the diagonals go to the floor and the ceiling.
constexpr Direction ground_side(int angle) { return quadrant(angle - 1 + (angle >> 6 & 1)); }
static_assert(ground_side(32) == Direction::down && ground_side(96) == Direction::up &&
              ground_side(160) == Direction::up && ground_side(224) == Direction::down);

constexpr int towards_zero(int value, int amount) { return value - std::max(-amount, std::min(value, amount)); }

inline Radii standing_radii(const Rules& rules) {
    return {rules.standing.width,
            rules.character == Character::tails ? rules.tails_height_radius : rules.standing.height};
}

inline Radii radii_of(const State& s, const Rules& rules) {
    if (s.curled) return rules.curled;
    if (s.ability != 0 && rules.character == Character::knuckles && s.ability != knuckles::dropping) [[unlikely]] {
        return {rules.glide_radius, rules.glide_radius};
    }
    return standing_radii(rules);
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

    void kill() {
        s.dead = true;
        events |= player_lost;
    }

    [[nodiscard]] bool holds(Pad buttons) const { return pad.any(buttons); }
    [[nodiscard]] bool is(Character character) const { return rules.character == character; }
    [[nodiscard]] Radii radii() const { return radii_of(s, rules); }
    /// How far his centre drops when he curls up.
    [[nodiscard]] int curl_drop() const { return standing_radii(rules).height - rules.curled.height; }
    [[nodiscard]] int gravity() const { return rules.gravity - (s.underwater ? rules.buoyancy : 0); }

    [[nodiscard]] const Running& running() const {
        if (s.pace == Pace::dry) return s.super ? rules.super_dry : rules.dry;
        if (s.pace == Pace::wet) return s.super ? rules.super_wet : rules.wet;
        return rules.shoes;
    }
};

/// Collision moves whole pixels and leaves the fraction alone.
inline void nudge(State& s, Direction direction, int pixels) {
    std::int16_t& place = is_vertical(direction) ? s.y : s.x;
    place = word(place + sign_of(direction) * pixels);
}

/// The pixel where the velocity would put the centre.
constexpr int next_x(const State& s) { return s.x + ((s.x_sub + s.x_vel) >> 8); }
constexpr int next_y(const State& s) { return s.y + ((s.y_sub + s.y_vel) >> 8); }

inline void move_by_velocity(State& s) {
    s.x = word(next_x(s));
    s.y = word(next_y(s));
    s.x_sub = byte(s.x_sub + s.x_vel);
    s.y_sub = byte(s.y_sub + s.y_vel);
}

inline void aim_along_ground(State& s) {
    s.x_vel = word(cosine(s.angle) * s.ground_speed >> 8);
    s.y_vel = word(sine(s.angle) * s.ground_speed >> 8);
}

/// Speeds up towards `top`. A speed that is already higher is cut only if `capped`.
constexpr int accelerate(int speed, int acceleration, int top, bool capped) {
    return speed < top || capped ? std::min(speed + acceleration, top) : speed;
}

inline void take_ball_form(State& s) {
    s.rolling = s.curled = true;
    s.animation = Animation::roll;
}

inline void curl(Frame& f) {
    take_ball_form(f.s);
    nudge(f.s, Direction::down, f.curl_drop());
}

/// The next frame then counts as a change of animation, whichever it is.
inline void restart_animation(State& s) { s.last_animation = Animation::none; }
}  // namespace subpixel::sonic::genesis
