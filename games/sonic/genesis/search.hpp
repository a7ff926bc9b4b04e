#pragma once
#include "genesis/mechanics.hpp"
#include "genesis/pose.hpp"
#include "genesis/step.hpp"

// What a search may forget about a state, and which pads it need not try.
namespace subpixel::sonic::genesis {
inline bool can_fly(const Player& s, const Rules& rules) { return s.character == Character::tails && rules.flight; }
inline bool is_knuckles_busy(const Player& s) { return s.ability != 0 && s.character == Character::knuckles; }

/// Whether, before he next lands, a fresh press could do something that merely holding would not.
inline bool heeds_press_in_air(const Player& s, const Rules& rules) {
    if (s.ability != 0 || s.jump_ability == jump_ability::ready) return true;
    return s.jumping &&
           (can_fly(s, rules) || s.character == Character::knuckles || (s.roll_jumping && rules.second_press_unlocks));
}

inline void forget_in_air(Player& s, const Rules& rules, Keep keep, Company company) {
    if (!heeds_press_in_air(s, rules)) s.jump_buttons = 0;
    if (is_knuckles_busy(s)) return;
    // Landing overwrites these, and nothing reads them before then.
    if (keep == Keep::behaviour) {
        s.ground_speed = 0;
        s.angle = 0;
    }
    if (!s.pushing && company == Company::none && !s.spindash) {
        s.animation = s.last_animation = Animation::walk;
        s.animation_clock = 0;
    }
}

/// Of the pictures, only the duck's changes what can touch him.
inline void forget_pose(Player& s) {
    if (s.last_animation >= Animation::wait) return;
    s.animation_clock =
        s.last_animation == Animation::duck ? std::min<std::uint16_t>(s.animation_clock, ducked_after) : 0;
}

inline void forget(Player& s, const Rules& rules, const World& world, Keep keep, Company company) {
    if (company == Company::objects) forget_pose(s);
    for (std::uint8_t& angle : s.sensed) angle = angle == no_tile ? no_tile : 0;
    if (world.terrain->swappers().empty()) s.swapper_x = s.swapper_y = 0;
    if (s.last_animation == Animation::wait && !can_grow_impatient(s, rules)) s.animation_clock = 0;
    s.frame %= 2;
    if (s.airborne) forget_in_air(s, rules, keep, company);
    if (keep == Keep::every_field) return;
    if (!s.spindash) s.spindash_charge = 0;
    if (s.ability == 0) s.ability_timer = 0;
    if (s.ability == 0 && !can_fly(s, rules)) s.frame = 0;
}

inline void offer_in_air(Moves& moves, const Player& s, const Rules& rules) {
    const bool press = heeds_press_in_air(s, rules);
    const bool hold = press || s.jump_ability != jump_ability::none || (s.jumping && s.y_vel < cutoff_y_vel(s, rules));
    // A Drop Dash as posted reads the direction on the frame of touchdown.
    Pad directions = s.roll_jumping && !press && !s.drop_dash && s.jump_ability == 0 ? Pad{} : sideways;
    if (is_knuckles_busy(s) && s.ability == knuckles::climbing) directions = button::up | button::down;
    offer_jumps(moves, s.jump_buttons, directions, hold, press);
}

/// Whether this frame could find him at rest, which is when Up matters, and Down together with Left or Right.
inline bool may_rest(const Frame& f, bool opposites) {
    const int speed = std::abs(speed_after_slope(f.s, f.rules));
    const Running& running = f.running();
    return opposites || speed == 0 || speed == running.deceleration || running.top_speed == 0 ||
           (f.rules.turn_speed == 0 && speed < running.deceleration);
}

inline void offer_on_ground(Moves& moves, Player s, const Rules& rules, const Terrain& terrain) {
    // A held button wakes an impatient player, and can carry over into a fall that still counts as a jump.
    const bool idle = s.animation == Animation::wait && can_grow_impatient(s, rules);
    const bool hold = idle || s.jumping || s.ability != 0 || s.jump_ability != jump_ability::none;
    if (hold || s.drop_dash || rules.prototype_drop_dash || s.animation == Animation::blink ||
        s.animation == Animation::get_up) {
        return offer_jumps(moves, s.jump_buttons, button::directions, hold, true);
    }
    if (s.spindash && !s.rolling) return offer_jumps(moves, s.jump_buttons, button::down, false, true);

    const Bounds no_bounds;
    Cues cues;
    Frame f{s, rules, terrain, no_bounds, cues};
    const auto offer_steering = [&](Pad jump) {
        const bool resting = !s.rolling && may_rest(f, moves.allowed().opposites);
        resting ? moves.offer_all(button::directions, jump) : moves.offer_all(sideways, jump);
        if (!s.rolling && !resting) moves.offer(button::down | jump);
    };
    offer_steering({});
    const Pad press = JumpChoices(s.jump_buttons, moves.allowed()).press;
    if (press.empty()) return;
    // A press that takes effect ends the frame before any direction is read.
    const bool takes_effect = (!s.rolling && press_starts_spindash(s, rules)) || has_headroom(f);
    takes_effect ? moves.offer(press) : offer_steering(press);
}
}  // namespace subpixel::sonic::genesis
