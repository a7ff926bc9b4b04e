#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// It grows out of the ground when a player comes near, and shatters when it is stood on.
struct RisingPillar {
    enum Stage : std::uint8_t { fresh, low, rising, risen, piece };
    static constexpr std::uint8_t id = 0x2B;
    static constexpr int least_height = 24, growth = 4, growths = 6;

    static int grown(const Object& o) { return std::clamp((o.half_height - least_height) / growth, 0, growths); }

    static void rise(Object& o) {
        if (!o.runs_out()) return;
        o.timer = 3;
        o.shift(0, -growth);
        o.half_height = byte(o.half_height + growth);
        if (grown(o) == growths) o.become(risen);
    }

    /// The pieces leave in pairs, from the top down, the lower ones later and slower.
    static void shatter(Act& act, Object& o) {
        const int count = 8 + (grown(o) + 1) / 2 * 2;
        Object* part = &o;
        for (int n = 0; n < count && (n == 0 || (part = act.create_after(o, id)) != nullptr); ++n) {
            const int speed = 0x200 - n / 2 * 0x40;
            part->become(piece);
            part->shape(Role::scenery, 16, 4);
            part->on_screen = o.on_screen;
            part->launch(n % 2 == 0 ? -speed : speed, -speed);
            part->timer = word(std::max(n / 2 - 1, 0) * 4);
        }
        act.for_each_rider(o, [&](int who) {
            act.contact(who).drop(o.memories[who]);
            act.contact(who).curl_up();
            act.player(who).hurt = false;
        });
    }

    static void scatter(Act& act, Object& o) {
        if (o.timer > 0) {
            --o.timer;
        } else {
            o.move();
            o.accelerate(0x18);
        }
        act.keep_while_on_screen(o);
    }

    static void step(Act& act, Object& o) {
        if (o.is(piece)) return scatter(act, o);
        if (o.is(fresh)) {
            o.shape(Role::solid, 16, least_height);
            o.become(low);
        }
        if (o.is(rising)) rise(o);
        if (o.is(low) && act.has_player_within(o, 64)) o.become(rising);
        act.solid(o, block_of(o, o.x));
        if (act.is_ridden(o)) {
            shatter(act, o);
            return scatter(act, o);
        }
        act.draw(o);
        act.unload_if_far(o);
    }
};

inline constexpr Kind rising_pillar{RisingPillar::id, "rising_pillar", RisingPillar::step};
}  // namespace subpixel::sonic::act
