#pragma once
#include <algorithm>
#include <cstdlib>

#include "controls.hpp"
#include "genesis/sine.hpp"
#include "subpixel/sonic/genesis_contact.hpp"

namespace subpixel::sonic::genesis {
/// As `quadrant`, but the diagonals go to the floor and the ceiling.
constexpr Direction ground_side(int angle) { return quadrant(angle - 1 + (angle >> 6 & 1)); }
static_assert(ground_side(32) == Direction::down && ground_side(96) == Direction::up &&
              ground_side(160) == Direction::up && ground_side(224) == Direction::down);

constexpr bool is_floor(int angle) { return within(angle, -32, 32); }

constexpr int towards_zero(int value, int amount) { return value - std::max(-amount, std::min(value, amount)); }

inline Radii standing_radii(const Player& s, const Rules& rules) {
    return {rules.standing.width, s.character == Character::tails ? rules.tails_height_radius : rules.standing.height};
}

inline Radii radii_of(const Player& s, const Rules& rules) {
    if (s.curled) return rules.curled;
    if (s.ability != 0 && s.character == Character::knuckles && s.ability != knuckles::dropping) [[unlikely]] {
        return {rules.glide_radius, rules.glide_radius};
    }
    return standing_radii(s, rules);
}

/// Makes what holds it be copied a member at a time. A block copy of members that have only just been stored stalls
/// the processor, which costs 5% of a frame.
struct Memberwise {
    constexpr Memberwise() = default;
    constexpr Memberwise(const Memberwise& /*other*/) {}
};

/// One frame in the making: what every phase works on. All that a phase changes is behind a reference, so a copy is as
/// good as the original. Phases that few frames need are not inlined and take a copy, which keeps the common path short
/// and its own Frame in registers.
struct Frame {
    Player& s;
    const Rules& rules;
    const Terrain& terrain;
    const Bounds& bounds;
    Cues& cues;
    const Pad pad{};
    const bool pressed = false;  ///< A jump button has just gone down.
    const bool among_objects = false;
    [[no_unique_address]] Memberwise memberwise{};

    /// For what an object does to him, which reads no pad.
    static Frame of(Contact& c) { return {*c.player_, *c.rules_, *c.terrain_, *c.bounds_, c.cues_, {}, false, true}; }

    void raise(Events events) const { cues.events |= events; }

    [[nodiscard]] bool holds(Pad buttons) const { return pad.any(buttons); }
    [[nodiscard]] bool is(Character character) const { return s.character == character; }
    [[nodiscard]] Radii radii() const { return radii_of(s, rules); }
    /// How far his centre drops when he curls up.
    [[nodiscard]] int curl_drop() const { return standing_radii(s, rules).height - rules.curled.height; }

    [[nodiscard]] const Running& running() const {
        if (s.pace == Pace::dry) return s.super ? rules.super_dry : rules.dry;
        if (s.pace == Pace::wet) return s.super ? rules.super_wet : rules.wet;
        return rules.shoes;
    }
};

inline void start_frame(Player& s) {
    ++s.frame;
    // The flags share a word, so a needless store would delay every test of the others.
    if (s.zipping || s.wrapped) s.zipping = s.wrapped = false;
}

/// Collision moves whole pixels and leaves the fraction alone.
inline void nudge(Player& s, Direction direction, int pixels) {
    std::int16_t& place = is_vertical(direction) ? s.y : s.x;
    place = word(place + sign_of(direction) * pixels);
}

/// The pixel where the velocity would put the centre.
constexpr int next_x(const Player& s) { return s.x + ((s.x_sub + s.x_vel) >> 8); }
constexpr int next_y(const Player& s) { return s.y + ((s.y_sub + s.y_vel) >> 8); }

inline void move_by_velocity(Player& s) {
    s.x = word(next_x(s));
    s.y = word(next_y(s));
    s.x_sub = byte(s.x_sub + s.x_vel);
    s.y_sub = byte(s.y_sub + s.y_vel);
}

inline void aim_along_ground(Player& s) {
    s.x_vel = word(cosine(s.angle) * s.ground_speed >> 8);
    s.y_vel = word(sine(s.angle) * s.ground_speed >> 8);
}

/// Speeds up towards `top`. A speed that is already higher is cut only if `capped`.
constexpr int accelerate(int speed, int acceleration, int top, bool capped) {
    return speed < top || capped ? std::min(speed + acceleration, top) : speed;
}

inline void regain_footing(Player& s) {
    s.airborne = s.pushing = s.roll_jumping = s.jumping = false;
    s.ability = 0;
}

inline void take_ball_form(Player& s) {
    s.rolling = s.curled = true;
    s.animation = Animation::roll;
}

inline void curl(Frame& f) {
    take_ball_form(f.s);
    nudge(f.s, Direction::down, f.curl_drop());
}

inline void uncurl_on_landing(Frame& f) {
    Player& s = f.s;
    // Sonic 1 and 2 lift him even on a ceiling, and even if a jump out of a roll has already made him tall.
    if (!f.rules.uncurl_by_radius) {
        nudge(s, Direction::up, f.curl_drop());
    } else if (s.curled) {
        nudge(s, within(s.angle, 64, 191) ? Direction::down : Direction::up, f.curl_drop());
    }
    s.rolling = s.curled = false;
    s.animation = Animation::walk;
}

/// The next frame then counts as a change of animation, whichever it is.
inline void restart_animation(Player& s) { s.last_animation = Animation::none; }
}  // namespace subpixel::sonic::genesis
