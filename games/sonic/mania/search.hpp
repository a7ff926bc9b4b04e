#pragma once
#include "mania/step.hpp"

// What a search may forget about a state, and which pads it need not try.
namespace subpixel::sonic::mania {
/// Whether a fresh press on the next frame could do something that merely holding would not.
inline bool heeds_press(const State& s) {
    if (s.action == Action::drop_dash || s.action == Action::bubble_drop) return false;
    return s.action != Action::air || s.jump_ability == jump_ability::ready;
}

inline void forget_the_stale(State& s, const World& world, Keep keep) {
    if (!heeds_press(s)) s.jump_buttons = 0;
    if (!s.super) s.push = 0;
    if (world.terrain->swappers().empty()) s.swapper_x = s.swapper_y = 0;
    if (keep == Keep::behaviour && s.action != Action::spindash) s.spindash_charge = 0;
}

inline Pad useful_directions(const State& s) {
    switch (s.action) {
        case Action::ground:
        case Action::look_up:
            return button::directions;
        case Action::crouch:
        case Action::spindash:
            return button::down;
        default:
            return sideways;
    }
}

inline void offer_pads(Moves& moves, const State& s) {
    const bool press = heeds_press(s);
    // Holding matters to a jump's height and to the Drop Dash, now or by ruling out a press on the next frame.
    const bool hold = s.jump_ability != jump_ability::none || s.action == Action::drop_dash ||
                      (s.short_hop && s.pose == Pose::ball && s.y_vel < 0);
    offer_jumps(moves, s.jump_buttons, useful_directions(s), hold, press);
}
}  // namespace subpixel::sonic::mania
