#pragma once
#include "act/zones/sky_chase/wind.hpp"

namespace subpixel::sonic::act {
/// The Tornado keeps itself under him, dips when he lands or jumps, and moves the bounds along.
struct Plane {
    enum Stage : std::uint8_t { fresh, level, dipping_under_him, dipping_without_him };
    static constexpr int journey_end = 0x1400;

    std::int16_t lead;        ///< How far ahead of him it is while he is off it.
    std::uint8_t was_jolted;  ///< He landed or left on the last frame.

    static void keep_in_view(const Act& act, Object& o) {
        const int height = o.y - act.s.camera.y;
        if (o.y_vel < 0 ? height < 52 : height >= 168) o.y_vel = 0;
    }

    /// Says whether it is still dipping.
    static bool dip(Object& o, Stage kind, bool starts, int frames) {
        if (!o.is(kind)) {
            if (!starts) return false;
            o.become(kind);
            o.y_vel = 0x200;
            o.timer = word(frames);
        }
        if (o.runs_out()) {
            o.become(level);
            o.y_vel = 0;
            return false;
        }
        if (o.y_vel > -0x100) o.accelerate(-0x20);
        return true;
    }

    static void climb(const Act& act, Object& o) {
        keep_in_view(act, o);
        o.move();
    }

    void keep_up(const Act& act, Object& o) {
        if (act.sonic().on_object) {
            dip(o, dipping_under_him, was_jolted != 0, 20);
            climb(act, o);
        } else {
            if (was_jolted != 0) lead = word(act.from_nearest(o).x);
            lead = word(lead - std::clamp<int>(lead, -1, 1));
            o.x = word(act.sonic().x + lead);
        }
        blow(act, o);
    }

    /// Up and Down steer it. It follows a walk, but a spindash is too fast.
    static void obey(const Act& act, Object& o) {
        constexpr int slack = 16;
        const Player& sonic = act.sonic();
        if (!o.is(dipping_under_him)) {
            o.y_vel = word(act.pad.any(button::down) ? 0x80 : act.pad.any(button::up) ? -0x80 : 0);
            climb(act, o);
        }
        const int ahead = act.from_nearest(o).x;
        if ((ahead >= -slack && ahead < slack) || std::abs(sonic.ground_speed) >= 0x900) return;
        o.x = word(sonic.x + (ahead < 0 ? -slack : slack));
    }

    static void lead_the_way(Act& act) {
        constexpr int exit_x = 0x1568;
        State& s = act.s;
        Player& sonic = act.sonic();
        s.limits.left = s.camera.x;
        if (sonic.x <= s.camera.x + 17) sonic.x = word(sonic.x + 1);
        const bool has_arrived = s.camera.x >= journey_end;
        if (has_arrived && sonic.x >= exit_x) return act.finish();
        if (has_arrived) s.walks_off = true;
        s.limits.right = word(s.camera.x - (has_arrived ? 0 : 64));
    }

    void step(Act& act, Object& o) {
        act.draw(o);
        if (o.is(fresh)) {
            o.shape(Role::solid, 96, 8);
            return o.become(level);
        }
        const int last_x = o.x;
        keep_up(act, o);
        const bool rode = act.is_ridden_by(leader, o);
        const bool touched = rode || Contact::pushes(o.memories[leader]);
        Block wing = Block::around(o.x, o.y, 16, 8, 9);
        wing.dx = word(o.x - last_x);
        wing.inset = 16 - o.half_width;
        act.solid(o, wing);
        if (act.sonic().on_object) {
            obey(act, o);
        } else if (dip(o, dipping_without_him, touched, 43)) {
            climb(act, o);
        }
        was_jolted = rode != act.is_ridden_by(leader, o) ? 1 : 0;
        lead_the_way(act);
    }

    static void outline(const Object& o, std::vector<Outline>& outlines) {
        outlines.push_back({Role::scenery, {o.x - 64, o.y + 4, o.x + 44, o.y + 28}});
        outlines.push_back({Role::platform, {o.x - 27, o.y - 8, o.x + 27, o.y + 4}});
    }
};

inline constexpr Kind plane{.id = 0xB2,
                            .name = "plane",
                            .step = step_of<Plane>,
                            .reads = reads::pad,
                            .models = [](const World& /*world*/, const Placement& p) { return p.subtype == 0x50; },
                            .outline = Plane::outline};
}  // namespace subpixel::sonic::act
