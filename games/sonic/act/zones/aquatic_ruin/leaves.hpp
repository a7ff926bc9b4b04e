#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A bush that sheds leaves when a player rushes through it. They take slots and random numbers, and nothing else.
struct Leaves {
    enum Stage : std::uint8_t { fresh, bush, leaf };
    static constexpr std::uint8_t id = 0x2C;

    std::int16_t line_x;  ///< A leaf's, before it flutters.
    std::int16_t line_y;
    std::uint16_t rustling_since;  ///< A level frame, or 0.
    std::uint8_t touched_by;       ///< A bit for each player.
    std::uint8_t angle;
    std::int8_t spin;

    void shed(Act& act, const Player& player) {
        constexpr int least_speed = 0x200;
        constexpr std::array<std::array<int, 2>, 4> speeds{
            {{-0x80, -0x80}, {0xC0, -0x40}, {-0xC0, 0x40}, {0x80, 0x80}}};
        const bool is_fast = std::max(std::abs(player.x_vel), std::abs(player.y_vel)) >= least_speed;
        if (!is_fast || rustling_since == 0) rustling_since = static_cast<std::uint16_t>(act.s.level_frame);
        for (std::size_t n = 0; is_fast && n < speeds.size(); ++n) {
            Object* o = act.create(id, player.x, player.y);
            if (o == nullptr) continue;
            const std::uint32_t random = act.random();
            o->shift(static_cast<int>(random & 15) - 8, static_cast<int>(random >> 16 & 15) - 8);
            o->launch(player.facing_left ? -speeds[n][0] : speeds[n][0], speeds[n][1]);
            o->shape(Role::scenery, 8, 2);
            o->on_screen = true;
            o->become(leaf);
            o->own.as<Leaves>() = {
                .line_x = o->x, .line_y = o->y, .rustling_since = 0, .touched_by = 0, .angle = 0, .spin = 4};
        }
    }

    /// It heeds each player on one frame in sixteen, but the leader at once.
    void rustle(Act& act) {
        const int touched = std::exchange(touched_by, 0);
        if (touched == 0) rustling_since = 0;
        const auto beat = rustling_since == 0 ? 0 : (rustling_since + act.s.level_frame) % 16;
        if (beat == 0 && (touched & 1 << leader) != 0) shed(act, act.player(leader));
        if (beat == 8 && (touched & 1 << follower) != 0) shed(act, act.player(follower));
    }

    void flutter(Act& act, Object& o) {
        angle = byte(angle + spin);
        if ((act.s.vint + byte(spin)) % 32 == 0 && act.slots_after(o) % 2 != 0) spin = static_cast<std::int8_t>(-spin);
        o.place(line_x, line_y);
        o.move();
        o.accelerate(4);
        line_x = o.x;
        line_y = o.y;
        o.shift(sine(angle) >> 6, cosine(angle) >> 6);
        act.keep_while_on_screen(o);
    }

    void step(Act& act, Object& o) {
        if (o.is(leaf)) return flutter(act, o);
        if (o.is(fresh)) {
            o.touch_as(Touch::special, 32 << o.subtype % 3, 32);
            o.become(bush);
        }
        act.is_far(o.x) ? Act::remove(o) : rustle(act);
    }

    static bool touched(Act& /*act*/, Object& o, int who) {
        o.own.as<Leaves>().touched_by |= byte(1 << who);
        return true;
    }
};

inline constexpr Kind leaves{Leaves::id,      "leaves",
                             step_of<Leaves>, reads::random | reads::vint | reads::level_frame,
                             Leaves::touched, [](const World& /*world*/, const Placement& p) { return p.subtype < 3; }};
}  // namespace subpixel::sonic::act
