#pragma once
#include "genesis/ground.hpp"

// What the pad does to a player on his feet.
namespace subpixel::sonic::genesis {
/// Sonic 2 takes control away once the waiting animation has run this long, and lays him down after the second.
inline constexpr int impatient_after = 175;
inline constexpr int lying_after = 1027;

inline bool can_grow_impatient(const Player& s, const Rules& rules) {
    return rules.impatience && s.character == Character::sonic && !s.super;
}

/// Whether idling costs him this frame. Any button starts to wake him, and a jump does so at once.
inline bool is_impatient(Frame& f) {
    Player& s = f.s;
    if (s.animation < Animation::wait || f.pressed || !can_grow_impatient(s, f.rules)) return false;
    if (s.animation == Animation::blink || s.animation == Animation::get_up) return true;
    if (s.animation != Animation::wait || s.animation_clock < impatient_after) return false;
    if (f.holds(read_buttons)) s.animation = s.animation_clock < lying_after ? Animation::blink : Animation::get_up;
    return true;
}

inline int speed_after_slope(const Player& s, const Rules& rules) {
    const int pull = slope_pull(s.angle, rules.slope_factor);
    const bool moves =
        s.ground_speed != 0 || (rules.slope_pulls_at_rest && std::abs(pull) >= rules.slope_rest_threshold);
    return moves ? word(s.ground_speed + pull) : 0;
}

inline void walk_down_slope(Frame& f) { f.s.ground_speed = word(speed_after_slope(f.s, f.rules)); }

/// Slows a player who holds against his motion. Passing zero sets off the other way; so does reaching it, to the right.
template <Direction Held>
void brake(Frame& f, int amount) {
    const int speed = f.s.ground_speed + sign_of(Held) * amount;
    const bool turned = Held == Direction::left ? speed < 0 : speed >= 0;
    f.s.ground_speed = word(turned ? sign_of(Held) * f.rules.turn_speed : speed);
}

template <Direction Held>
void run(Frame& f) {
    constexpr int sign = sign_of(Held);
    constexpr bool left = Held == Direction::left;
    Player& s = f.s;
    const Running& running = f.running();
    if (sign * s.ground_speed < 0) {
        brake<Held>(f, running.deceleration);
        // The games test the speed after overwriting its low byte, so a leftward skid starts 255 sooner.
        if (quadrant(s.angle) != Direction::down || -sign * (s.ground_speed & ~0xFF) < f.rules.skid_speed) return;
        if (s.animation != Animation::skid) f.raise(event::skidded);
        s.animation = Animation::skid;
        s.facing_left = !left;
        return;
    }
    if (s.facing_left != left) {
        s.facing_left = left;
        s.pushing = false;
        restart_animation(s);
    }
    s.ground_speed = word(
        sign * accelerate(sign * s.ground_speed, running.acceleration, running.top_speed, f.rules.ground_speed_cap));
    s.animation = Animation::walk;
}

/// A drop beside a player who stands at an edge.
struct Brink {
    int side = 0;  ///< -1 on his left, +1 on his right, 0 if there is none.
    bool far_out = false;
};

inline Brink brink_of_object(const Player& s) { return {int{s.brink_right} - int{s.brink_left}, s.brink_far}; }

inline Brink brink_of_terrain(Frame& f, SensedAngles last_sensed) {
    constexpr int least_drop = 12;
    constexpr int far_out = 6;
    const auto is_over_drop = [&](int x) {
        return sense<Direction::down>(f, x, f.s.y + f.radii().height) >= least_drop;
    };
    if ((last_sensed[0] != no_tile && last_sensed[1] != no_tile) || !is_over_drop(f.s.x)) return {};
    const int side = last_sensed[0] == no_tile ? 1 : -1;
    return {side, is_over_drop(f.s.x - side * far_out)};
}

/// Chooses what he does while he stands still.
[[gnu::noinline, gnu::flatten]] inline void rest(Frame f, SensedAngles last_sensed) {
    Player& s = f.s;
    s.pushing = false;
    const Brink brink = s.on_object ? brink_of_object(s) : brink_of_terrain(f, last_sensed);
    if (brink.side != 0) {
        s.animation = Animation::balance;
        if (brink.far_out || f.rules.balance_faces_drop || s.super || f.is(Character::tails)) {
            s.facing_left = brink.side < 0;
        }
    } else if (f.holds(button::down) && (f.rules.duck_beats_look_up || !f.holds(button::up))) {
        s.animation = Animation::duck;
        f.cues.gaze = Gaze::down;
    } else if (f.holds(button::up)) {
        s.animation = Animation::look_up;
        f.cues.gaze = Gaze::up;
    } else {
        s.animation = Animation::wait;
    }
}

inline void steer_on_foot(Frame& f, SensedAngles last_sensed) {
    Player& s = f.s;
    f.cues.gaze = Gaze::ahead;
    if (s.move_lock == 0) {
        if (f.holds(button::left)) run<Direction::left>(f);
        if (f.holds(button::right)) run<Direction::right>(f);
        if (s.ground_speed == 0 && quadrant(s.angle) == Direction::down) rest(f, last_sensed);
    }
    // Holding a direction suspends friction even while the lock ignores it.
    if (!f.holds(sideways)) {
        s.ground_speed =
            word(towards_zero(s.ground_speed, s.super ? f.rules.super_friction : f.running().acceleration));
    }
    aim_along_ground(s);
}

inline void roll_or_duck(Frame& f) {
    Player& s = f.s;
    if (f.holds(sideways)) return;
    if (!f.holds(button::down)) {
        if (f.rules.duck_while_moving && s.animation == Animation::duck) s.animation = Animation::walk;
    } else if (std::abs(s.ground_speed) >= f.rules.roll_start_speed) {
        curl(f);
        f.raise(event::rolled);
    } else if (f.rules.duck_while_moving) {
        s.animation = Animation::duck;
    }
}
}  // namespace subpixel::sonic::genesis
