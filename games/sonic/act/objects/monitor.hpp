#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
/// What rises out of a broken monitor. It acts when it stops.
struct MonitorIcon {
    enum Stage : std::uint8_t { fresh, rising, fading };
    enum Item : std::uint8_t { noise, life, tails_life, robotnik, rings, shoes, shield, invincibility };

    static void give(Act& act, const Object& o) {
        Contact& sonic = act.contact(leader);
        switch (o.subtype) {
            case noise:
            case robotnik:
                return act.impale(leader, o);
            case rings:
                return sonic.give_rings(10);
            case shoes:
                return sonic.give_speed_shoes();
            case shield:
                return sonic.give_shield(Shield::blue);
            case invincibility:
                return sonic.give_invincibility();
            default:
                return;
        }
    }

    static void step(Act& act, Object& o) {
        if (o.is(fresh)) {
            o.shape(Role::scenery, 8, 8);
            o.y_vel = -0x300;
            o.become(rising);
        }
        if (o.is(fading)) {
            if (o.runs_out()) Act::remove(o);
        } else if (o.y_vel < 0) {
            o.move();
            o.accelerate(0x18);
        } else {
            o.become(fading);
            o.timer = 29;
            give(act, o);
        }
    }
};

inline constexpr Kind monitor_icon{0x2E, "monitor_icon", MonitorIcon::step, reads::harm};

struct Monitor {
    enum Stage : std::uint8_t { fresh, standing, falling, breaking, broken };

    static void set_up(Act& act, Object& o) {
        act.mark(o, Mark::loaded, false);
        o.shape(Role::monitor, 15, 14);
        o.touch_as(Touch::special, 16, 16);
        o.become(standing);
        if (act.is_marked(o, Mark::used)) wreck(o);
    }

    static void wreck(Object& o) {
        o.become(broken);
        o.touch = Touch::none;
        o.role = Role::none;
    }

    static void shatter(Act& act, Object& o) {
        for (int who = 0; who < act.player_count(); ++who) {
            if (!act.is_ridden_by(who, o) && !Contact::pushes(o.memories[who])) continue;
            act.contact(who).drop(o.memories[who]);
            act.player(who).pushing = false;
        }
        o.memories = {};
        wreck(o);
        if (Object* icon = act.create(monitor_icon.id, o.x, o.y)) icon->subtype = o.subtype;
        puff(act, o.x, o.y);
        act.mark(o, Mark::used);
        act.raise(event::monitor_broken);
    }

    /// Sonic passes into it in a ball, so that his touch test can break it.
    static void stand(Act& act, Object& o) {
        if (o.is(falling)) {
            act.fall(o);
            if (act.settle(o)) {
                o.y_vel = 0;
                o.become(standing);
            }
        }
        for (int who = 0; who < act.player_count(); ++who) {
            const bool passes = who == leader && act.sonic().animation == Animation::roll && !act.is_ridden_by(who, o);
            if (!passes) act.solid_to(who, o, Block::around(o.x, o.y, 15, 15, 16));
        }
    }

    static void step(Act& act, Object& o) {
        if (o.is(breaking)) return shatter(act, o);
        if (o.is(fresh)) {
            set_up(act, o);
            if (o.is(broken)) return;
        }
        if (!o.is(broken)) stand(act, o);
        act.unload_if_far(o);
    }

    static bool touched(Act& act, Object& o, int who) {
        Player& player = act.player(who);
        // Without sign, so near the level's top he always counts as underneath.
        const bool is_under = static_cast<std::uint16_t>(player.y - 16) >= static_cast<std::uint16_t>(o.y);
        const bool bumps = player.y_vel < 0 && is_under;
        const bool breaks = player.y_vel >= 0 && who == leader && player.animation == Animation::roll;
        if (bumps || breaks) player.y_vel = word(-player.y_vel);
        if (bumps) o.y_vel = -0x180;
        if (breaks || (bumps && o.is(standing))) o.become(breaks ? breaking : falling);
        return true;
    }
};

inline constexpr Kind monitor{
    .id = 0x26,
    .name = "monitor",
    .step = Monitor::step,
    .reads = reads::harm,
    .touched = Monitor::touched,
    .models = [](const World& /*world*/, const Placement& p) { return p.subtype <= MonitorIcon::invincibility; }};
}  // namespace subpixel::sonic::act
