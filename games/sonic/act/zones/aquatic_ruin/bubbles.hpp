#pragma once
#include "act/objects/breath.hpp"

namespace subpixel::sonic::act {
/// A vent that lets out bursts of bubbles while it is on screen, and those bubbles. The largest size gives air.
struct Bubbles {
    enum Stage : std::uint8_t { fresh, quiet, bursting, rising, popping };
    enum Size : std::uint8_t { small, medium, large };
    static constexpr std::uint8_t id = 0x24;

    std::int16_t line_x;  ///< A bubble's.
    std::uint8_t phase;
    std::int8_t left_in_burst;
    std::uint8_t pattern;
    std::int8_t bursts_to_large;
    std::uint8_t owes_large;
    std::uint8_t has_paid;

    void start_burst(Act& act, Object& o) {
        int random = 0;
        do {
            random = act.random_below(16);
        } while (random % 8 >= 6);
        left_in_burst = static_cast<std::int8_t>(random % 8);
        pattern = byte(random & 12);
        owes_large = --bursts_to_large < 0 ? 1 : 0;
        if (owes_large != 0) bursts_to_large = static_cast<std::int8_t>(o.subtype & 0x7F);
        has_paid = 0;
        o.become(bursting);
    }

    Size next_size(Act& act) {
        constexpr std::uint32_t medium_ones = 0b01'0010'1000'0100'0010;
        // The large one comes by chance, or else last.
        if (owes_large != 0 && (act.random_below(4) == 0 || left_in_burst == 0) && std::exchange(has_paid, 1) == 0)
            return large;
        return (medium_ones >> ((pattern + left_in_burst) & 31) & 1) != 0 ? medium : small;
    }

    void emit(Act& act, Object& o) {
        o.timer = word(act.random_below(32));
        if (Object* bubble = act.create(id, o.x, o.y)) {
            bubble->shift(act.random_below(16) - 8, 0);
            bubble->subtype = next_size(act);
        }
        if (--left_in_burst >= 0) return;
        o.timer = word(o.timer + 128 + act.random_below(128));
        o.become(quiet);
    }

    void run_vent(Act& act, Object& o) {
        const bool is_submerged = act.s.water_y < o.y;
        if (o.is(quiet) && is_submerged && o.on_screen && o.runs_out()) {
            start_burst(act, o);
            emit(act, o);
        } else if (o.is(bursting) && o.runs_out()) {
            emit(act, o);
        }
        if (is_submerged) act.draw(o);
        act.remove_if_far(o, o.x);
    }

    static bool is_inhaled(Act& act, const Object& o) {
        bool inhaled = false;
        for (int who = 0; who < act.player_count(); ++who) {
            const Player& player = act.player(who);
            if (player.intangible || player.x <= o.x - 16 || player.x > o.x + 16 || player.y <= o.y ||
                player.y > o.y + 16)
                continue;
            act.contact(who).give_air();
            inhaled = true;
        }
        return inhaled;
    }

    void rise(Act& act, Object& o) {
        constexpr int fully_grown = 61;
        o.timer = word(std::min(o.timer + 1, fully_grown));
        const bool surfaces = act.s.water_y >= o.y;
        if (!surfaces) o.x = word(line_x + wobble(phase++));
        if (surfaces || (o.subtype == large && o.timer == fully_grown && is_inhaled(act, o))) {
            o.become(popping);
            o.timer = o.subtype == large ? 10 : 0;
        } else {
            o.move();
        }
        act.keep_while_on_screen(o);
    }

    void set_up(Act& act, Object& o) {
        const bool is_vent = o.subtype >= 0x80;
        o.shape(is_vent ? Role::marker : Role::bubble, 16, is_vent ? 4 : 3 + 3 * o.subtype * o.subtype);
        o.on_screen = true;
        o.become(is_vent ? quiet : rising);
        bursts_to_large = static_cast<std::int8_t>(o.subtype & 0x7F);
        if (is_vent) return;
        line_x = o.x;
        o.y_vel = bubble_y_vel;
        phase = byte(act.random());
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) set_up(act, o);
        if (o.stage <= bursting) return run_vent(act, o);
        if (o.is(rising)) return rise(act, o);
        o.runs_out() ? Act::remove(o) : act.keep_while_on_screen(o);
    }
};

inline constexpr Kind bubbles{Bubbles::id, "bubbles", step_of<Bubbles>, reads::random};
}  // namespace subpixel::sonic::act
