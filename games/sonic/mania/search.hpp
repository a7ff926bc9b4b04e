#pragma once
#include "mania/frame.hpp"

// What a search may forget about a state, and which pads it need not try.
namespace subpixel::sonic::mania {
/// Whether a fresh press on the next frame could do something that merely holding would not.
inline bool heeds_press(const State& s) {
    if (s.action >= Action::drop_dash) return false;
    return s.action != Action::air || s.jump_ability == jump_ability::ready;
}

/// Makes the animation what a frame without detail would have left. `gaits` stays if a spring could part `animation`
/// from `shown`, since it then decides when his hitbox grows again.
inline void forget_the_looks(State& s, const World& world) {
    using enum Animation;
    s.idle = 0;
    s.rotation = 0;
    s.resume = walk;
    if (world.terrain->springs().empty()) s.gaits = 0;
    if (s.animation != s.shown && !has_standing_box(s.shown)) return;
    if (times_movement(s.shown) || is_among<hurt, drop_dash, spindash>(s.shown)) return;
    if (s.shown == skid) {
        s.animation_frame = 0;
        s.animation_timer = 0;
    } else {
        restart_animation(s, s.shown == ball ? ball : idle);
    }
}

inline void forget_the_stale(State& s, const World& world, Keep keep) {
    if (!heeds_press(s)) s.jump_buttons = 0;
    if (world.terrain->swappers().empty()) s.swapper_x = s.swapper_y = 0;
    if (keep == Keep::behaviour && s.action != Action::spindash) s.spindash_charge = 0;
    if (s.detailed && keep == Keep::every_field) return;
    if (!s.super) {
        s.push = 0;
        s.feet = 0;
    }
    if (s.detailed) forget_the_looks(s, world);
}

inline Pad useful_directions(const State& s) {
    switch (s.action) {
        case Action::ground:
        case Action::look_up:
            return button::directions;
        case Action::crouch:
            return button::down;
        case Action::spindash:
            // Holding away from an object pushes him off it.
            return s.detailed ? button::down | sideways : button::down;
        default:
            return sideways;
    }
}

inline void offer_pads(Moves& moves, const State& s) {
    const bool press = heeds_press(s);
    // Holding matters to a jump's height and to the Drop Dash, now or by ruling out a press on the next frame.
    const bool hold = s.jump_ability != jump_ability::none || s.action == Action::drop_dash ||
                      (s.short_hop && s.animation == Animation::ball && s.y_vel < 0);
    offer_jumps(moves, s.jump_buttons, useful_directions(s), hold, press);
}
}  // namespace subpixel::sonic::mania
