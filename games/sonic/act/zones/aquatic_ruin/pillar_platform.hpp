#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A slab, or with bit 4 of its subtype a tall pillar. The low half picks what it does, and moves on to the next in
/// turn.
struct PillarPlatform {
    enum Motion : std::uint8_t { still, about_to_sink, sinking, about_to_rise, rising, until_pushed, pushed, floating };

    std::int16_t home_y;
    std::uint8_t motion;
    std::uint8_t sags;
    std::uint8_t sag;
    std::uint8_t was_pushed;

    void set_off() {
        ++motion;
        sags = 0;
    }

    /// Moves it out of the floor or ceiling that it has run into, and says whether there was one.
    static bool stop_at(Act& act, Object& o, Direction way) {
        const int gap = act.distance(o.x, o.y + sign_of(way) * o.half_height, way);
        if (gap < 0) o.shift(0, way == Direction::down ? gap + 1 : -gap);
        return gap < 0;
    }

    void move(Act& act, Object& o) {
        if (motion == about_to_sink || motion == about_to_rise) {
            if (o.timer == 0) {
                if (act.is_ridden(o)) o.timer = 30;
            } else if (--o.timer == 0) {
                set_off();
            }
        } else if (motion == until_pushed) {
            if (was_pushed != 0) set_off();
        } else if (motion == floating) {
            const int by = std::clamp(act.s.water_y - o.y, -2, 2);
            o.shift(0, by);
            if (by != 0) stop_at(act, o, by < 0 ? Direction::up : Direction::down);
        } else if (motion != still) {
            o.move();
            o.accelerate(motion == rising ? -8 : 8);
            if (stop_at(act, o, motion == rising ? Direction::up : Direction::down)) motion = still;
        }
    }

    void step(Act& act, Object& o) {
        if (o.starts()) {
            (o.subtype & 0x10) != 0 ? o.shape(Role::solid, 28, 48) : o.shape(Role::solid, 32, 8);
            home_y = o.y;
            motion = o.subtype & 7;
            sags = motion != still && motion != floating ? 1 : 0;
        }
        move(act, o);
        if (o.on_screen) {
            const Sides sides = act.solid(o, block_of(o, o.x));
            const auto is_beside = [](Side side) { return side == Side::left || side == Side::right; };
            was_pushed = std::any_of(sides.begin(), sides.end(), is_beside) ? 1 : 0;
            if (sags != 0) {
                ease_sag(sag, act.is_ridden(o));
                o.y = word(home_y + sag_pixels(sag));
            }
        }
        act.draw(o);
        act.unload_if_far(o);
    }
};

inline constexpr Kind pillar_platform{
    .id = 0x82,
    .name = "pillar_platform",
    .step = step_of<PillarPlatform>,
    .models = [](const World& /*world*/, const Placement& p) { return (p.subtype & 0x68) == 0; }};
}  // namespace subpixel::sonic::act
