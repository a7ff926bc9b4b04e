#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
struct Signpost {
    enum Stage : std::uint8_t { fresh, waiting, spinning, ushering, done };

    static void spin(Act& act, Object& o) {
        constexpr int spin_frames = 123;
        constexpr std::array<std::array<int, 2>, 8> sparkles{
            {{-24, -16}, {8, 8}, {-16, 0}, {24, -8}, {0, -8}, {16, 0}, {-24, 8}, {24, 16}}};
        if (const auto age = static_cast<std::uint16_t>(o.timer); age % 12 == 0) {
            const auto [dx, dy] = sparkles[age / 12 % sparkles.size()];
            act.create(sparkle.id, o.x + dx, o.y + dy);
        }
        if (o.age() >= spin_frames) o.become(ushering);
    }

    /// It walks him off the screen once he is on the ground.
    static void usher(Act& act, Object& o) {
        constexpr int off_screen = 296;
        if (!act.sonic().airborne) act.s.walks_off = true;
        if (act.sonic().x < act.s.limits.right + off_screen) return;
        o.become(done);
        act.show_results();
    }

    static void step(Act& act, Object& o) {
        constexpr int reach = 32;
        if (o.is(fresh) && !has_signpost(act.world.zone_name, act.world.number)) {
            o.x = 0;  // It is there for two-player games, and gets out of the way.
        } else if (o.stage <= waiting) {
            o.shape(Role::marker, 24, 24);
            const int past = act.sonic().x - o.x;
            o.become(!act.s.finished && past >= 0 && past < reach ? spinning : waiting);
            if (o.is(spinning)) {
                act.finish();
                act.s.limits.left = act.s.limits.right;
                spin(act, o);
            }
        } else if (o.is(spinning)) {
            spin(act, o);
        } else if (o.is(ushering)) {
            usher(act, o);
        }
        act.unload_if_far(o);
    }
};

inline constexpr Kind signpost{0x0D, "signpost", Signpost::step};
}  // namespace subpixel::sonic::act
