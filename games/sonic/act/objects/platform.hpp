#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// The subtype's low half picks its motion, the next three bits its width, and the top bit makes it solid all round.
struct Platform {
    enum Stage : std::uint8_t { fresh, thin, thick, empty, gone };
    enum Motion : std::uint8_t {
        still,
        across,
        up_and_down,
        about_to_fall,
        falling,
        across_reversed,
        up_and_down_reversed,
        half_height = 10,
        half_height_reversed,
        slow,
        slow_reversed,
    };
    static constexpr std::array<std::uint8_t, 5> half_widths{32, 32, 32, 64, 48};

    std::int16_t home_x;
    std::int16_t home_y;
    std::int16_t level_y;  ///< Before it sags.
    std::uint8_t motion;
    std::uint8_t sag;
    /// The oscillator as of the last frame. It starts at 0, so on its first frame a platform is at one end.
    std::uint8_t swing;

    void set_up(const Act& act, Object& o) {
        const int half_width = half_widths[(o.subtype >> 4 & 7) % half_widths.size()];
        o.has_height = o.subtype >= 0x80;
        o.become(o.has_height ? thick : thin);
        o.has_height ? o.shape(Role::solid, half_width, act.world.zone_name == "arz" ? 40 : 48)
                     : o.shape(Role::platform, half_width, 8);
        home_x = o.x;
        home_y = level_y = o.y;
        motion = o.subtype & 15;
    }

    void wait_to_fall(Act& act, Object& o) {
        if (o.timer == 0) {
            if (act.is_ridden(o)) o.timer = 30;
        } else if (--o.timer == 0) {
            o.timer = 32;
            motion = falling;
        }
    }

    void fall(Act& act, Object& o) {
        constexpr int out_of_sight = genesis::Camera::height + 64;
        if (o.timer != 0 && --o.timer == 0) {
            act.for_each_rider(o, [&](int who) {
                act.contact(who).drop(o.memories[who]);
                act.contact(who).take_off();
                act.player(who).y_vel = o.y_vel;
            });
            o.become(empty);
        }
        o.y = level_y;
        act.fall(o);
        level_y = o.y;
        if (level_y > act.s.limits.bottom + out_of_sight) o.become(gone);
    }

    void move(Act& act, Object& o) {
        const int offset = swing - 64;
        switch (motion) {
            case about_to_fall:
                return wait_to_fall(act, o);
            case falling:
                return fall(act, o);
            case across:
            case across_reversed:
                o.x = word(home_x + (motion == across ? offset : -offset));
                break;
            case up_and_down:
            case up_and_down_reversed:
                level_y = word(home_y + (motion == up_and_down ? offset : -offset));
                break;
            case half_height:
            case half_height_reversed:
                level_y = word(home_y + ((motion == half_height ? offset : -offset) >> 1));
                break;
            case slow:
            case slow_reversed:
                level_y = word(home_y + (motion == slow ? 1 : -1) * (act.oscillator(3) - 48));
                break;
            default:
                return;
        }
        swing = byte(act.oscillator(6));
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) set_up(act, o);
        if (o.is(gone)) return Act::remove(o);
        const int last_x = o.x;
        const std::uint8_t stage = o.stage;
        if (stage != empty) ease_sag(sag, act.is_ridden(o));
        move(act, o);
        o.y = word(level_y + sag_pixels(sag));
        if (stage == thin) act.top_solid(o, ledge_of(o, o.half_width, 8, last_x));
        if (stage == thick) {
            act.solid(o, block_of(o, last_x));
            act.draw(o);
        }
        act.remove_if_far(o, home_x);
    }

    /// Two motions wait for a switch that no level has.
    static bool models(const World& /*world*/, const Placement& p) {
        const int motion = p.subtype & 15;
        return (p.subtype >> 4 & 7) < std::ssize(half_widths) && motion != 7 && motion != 8 && motion <= slow_reversed;
    }
};

inline constexpr Kind platform{
    .id = 0x18, .name = "platform", .step = step_of<Platform>, .reads = reads::level_frame, .models = Platform::models};
}  // namespace subpixel::sonic::act
