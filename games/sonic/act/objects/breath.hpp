#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// How far a rising bubble has wandered from its line.
constexpr int wobble(int phase) { return std::min(sine(2 * phase) >> 6, 3); }

inline constexpr int bubble_y_vel = -0x88;
/// With this many seconds of air or fewer, some bubbles turn into numbers.
inline constexpr int countdown_air = 12;

/// A bubble that someone has breathed out.
struct Exhaled {
    enum Stage : std::uint8_t { fresh, rising, bursting, number };

    std::int16_t line_x;
    std::uint8_t phase;
    std::uint8_t counts;  ///< It turns into a number.
    std::uint8_t who;

    void rise(Act& act, Object& o) {
        constexpr int until_number = 28;
        constexpr int number_burst_frames = 49;
        if (act.s.water_y >= o.y) {
            o.become(bursting);
            o.timer = counts != 0 ? number_burst_frames - 1 : 0;
            return;
        }
        o.x = word(line_x + wobble(phase++));
        if (counts != 0 && o.age() == until_number) {
            o.become(number);
            return;
        }
        o.move();
        act.keep_while_on_screen(o);
    }

    void step(Act& act, Object& o) {
        constexpr int number_ends = 92;
        if (o.is(fresh)) {
            o.shape(Role::bubble, 16, 3);
            o.on_screen = true;
            o.y_vel = bubble_y_vel;
            line_x = o.x;
            o.become(rising);
        }
        if (o.is(rising)) return rise(act, o);
        const bool is_over =
            o.is(bursting) ? o.runs_out() : act.player(who % 2).air > countdown_air || o.age() >= number_ends;
        if (is_over) Act::remove(o);
    }
};

inline constexpr Kind breath{0x0A, "breath", step_of<Exhaled>};

inline void exhale(Act& act, int who) {
    Wake& wake = act.s.wakes[who];
    const Player& player = act.player(who);
    wake.next_bubble = static_cast<std::int8_t>(act.random_below(16) + 8);
    Object* o = act.create(breath.id, player.x + (player.facing_left ? -6 : 6), player.y);
    if (o == nullptr) return;
    Exhaled& bubble = o->own.as<Exhaled>();
    bubble = {.line_x = 0, .phase = byte(player.facing_left ? 64 : 0), .counts = 0, .who = byte(who)};
    if (player.sinking) {
        wake.next_bubble &= 7;
        o->shift(0, -12);
        bubble.phase = byte(act.random());
    } else if (wake.number_due && player.air < countdown_air) {
        // One of the second's bubbles is the number: by chance, or else the last.
        const bool chosen = act.random_below(4) == 0 || wake.bubbles_left == 0;
        bubble.counts = chosen && !wake.number_shown ? 1 : 0;
        wake.number_shown = wake.number_shown || chosen;
    }
    if (--wake.bubbles_left < 0) wake.exhaling = false;
}

/// The loss of air, and the one or two bubbles of each second.
inline void breathe(Act& act, int who) {
    using genesis::Breath;
    constexpr int last_gasp = 10;
    Wake& wake = act.s.wakes[who];
    const Player& player = act.player(who);
    if (!player.underwater && !player.sinking) return;
    const int air = player.air;
    const Breath result = act.contact(who).breathe();
    if (result == Breath::none) return;
    if (result == Breath::held || result == Breath::sinking) {
        if (wake.exhaling && --wake.next_bubble < 0) exhale(act, who);
        return;
    }
    wake.exhaling = true;
    wake.bubbles_left = static_cast<std::int8_t>(act.random_below(2));
    wake.number_shown = false;
    wake.number_due = air <= countdown_air && --wake.next_number < 0;
    if (wake.number_due) wake.next_number = 1;
    if (result == Breath::second_passed) return exhale(act, who);
    wake.bubbles_left = last_gasp;
    wake.number_due = false;
}
}  // namespace subpixel::sonic::act
