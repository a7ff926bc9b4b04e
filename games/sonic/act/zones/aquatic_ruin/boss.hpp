#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
/// What Aquatic Ruin 2 remembers of its ending, and what its boss tells the pillars.
struct RuinEvents {
    enum Stage : std::uint8_t { running, closing_in, waiting, fighting };

    std::uint8_t stage;
    std::uint8_t frames_waited;
    std::uint8_t art_loading;  ///< Frames until the boss's pictures are ready, which it waits for.
    std::uint8_t shaking;
    std::uint8_t aims_at_right;
    std::uint8_t hammer_has_struck;
    std::uint8_t is_beaten;
};

/// Robotnik hammers two pillars in turn. Each blow shoots an arrow, which sticks in the other and can be stood on.
struct Hammer {
    enum Stage : std::uint8_t {
        fresh,
        descending,
        crossing,
        hovering,
        striking,
        exploding,
        recovering,
        escaping,
        pillar_rising,
        pillar,
        eyes,
        arrow_nocked,
        arrow_flying,
        arrow_stuck,
        arrow_falling,
    };
    static constexpr std::uint8_t id = 0x89;
    static constexpr int left_pillar = 0x2A50, right_pillar = 0x2B70, pillar_up = 0x488, pillar_down = 0x510;
    static constexpr int cruise_speed = 0xC8;

    std::int16_t level_y;  ///< Before it bobs.
    std::uint8_t bob;
    std::uint8_t hits_left;
    std::uint8_t flashing;
    std::uint8_t is_swinging;
    std::uint8_t crumbling;  ///< Frames that a trodden arrow has left.

    static RuinEvents& events(const Act& act) { return act.s.zone.as<RuinEvents>(); }

    /// With a sidekick it waits until neither would be left outside the pillars.
    static bool can_start(const Act& act) {
        const auto is_inside = [&](int who) { return act.player(who).x >= 0x2A60 && act.player(who).x <= 0x2B60; };
        return events(act).art_loading == 0 &&
               (!act.world.has_sidekick ||
                (is_inside(leader) && (act.player(follower).intangible || is_inside(follower))));
    }

    void set_up(Act& act, Object& o) {
        events(act).shaking = 1;
        o.shape(Role::enemy, 32, 24);
        o.touch_as(Touch::own_shape, 24, 24);
        o.place(0x2AE0, level_y = 0x388);
        o.y_vel = 0x100;
        o.become(descending);
        hits_left = 8;
        Object* left = act.create(id, left_pillar, pillar_down);
        if (left == nullptr) return;
        left->shape(Role::solid, 16, 64);
        left->become(pillar_rising);
        Object* right = act.create_after(o, id);
        if (right == nullptr) return;
        *right = *left;
        right->x = right_pillar;
        right->flip_x = true;
    }

    void glide(Object& o) {
        o.y = level_y;
        o.move();
        level_y = o.y;
        o.shift(0, sine(bob) >> 6);
        bob = byte(bob + 2);
    }

    void fight(Act& act, Object& o) {
        glide(o);
        if (hits_left == 0) {
            o.timer = 179;
            o.become(exploding);
        } else if (o.touch == Touch::none) {
            if (flashing == 0) flashing = 64;
            if (--flashing == 0) o.touch = Touch::own_shape;
        }
        events(act).is_beaten = hits_left == 0 ? 1 : 0;
    }

    /// Each of these moves on from whatever stage the frame has left, so a last hit on that frame skips the explosions.
    void run_fight(Act& act, Object& o) {
        RuinEvents& shared = events(act);
        const std::uint8_t stage = o.stage;
        if (stage == striking) swing(shared, o);
        fight(act, o);
        if (stage == descending && level_y >= 0x430) {
            level_y = 0x430;
            o.launch(-cruise_speed, 0);
            shared.aims_at_right = 1;
            ++o.stage;
        } else if (stage == crossing && (shared.aims_at_right != 0 ? o.x <= 0x2AB0 : o.x >= 0x2B10)) {
            o.x_vel = 0;
            ++o.stage;
        } else if (stage == hovering && bob == 192) {
            shared.aims_at_right = o.flip_x ? 1 : 0;
            o.timer = 30;
            ++o.stage;
        }
    }

    void swing(RuinEvents& shared, Object& o) {
        if (o.timer == 20) shared.hammer_has_struck = is_swinging = 1;
        if (!o.runs_out()) return;
        is_swinging = 0;
        o.flip_x = !o.flip_x;
        o.x_vel = word(o.way() * cruise_speed);
        o.become(crossing);
    }

    void blow_up(Act& act, Object& o) const {
        if (o.runs_out()) {
            o.flip_x = true;
            o.launch(0, 0);
            o.timer = -18;
            o.become(recovering);
        } else {
            smoulder(act, o);
        }
        o.y = level_y;
    }

    void recover(Object& o) {
        const int frame = o.age();
        o.y_vel = word(frame == 0 || frame == 24 ? 0 : o.y_vel + (frame < 0 ? 0x18 : frame < 24 ? -8 : 0));
        if (frame >= 32) o.become(escaping);
        glide(o);
        o.y = level_y;
    }

    void escape(Act& act, Object& o) {
        constexpr int way_out = 0x2C00;
        if (act.s.limits.right < way_out) {
            act.s.limits.right += 2;
        } else if (!o.on_screen) {
            return Act::remove(o);
        }
        o.launch(0x400, -0x40);
        glide(o);
        o.y = level_y;
    }

    static void shoot(Act& act, const Object& pillar) {
        Object* glare = act.create(id, pillar.flip_x ? 0x2B56 : 0x2A6A, 0);
        if (glare == nullptr) return;
        glare->y = word(0x458 + 32 * act.random_below(4));
        glare->timer = 39;
        glare->become(eyes);
        Object* arrow = act.create(id, glare->x, glare->y + 9);
        if (arrow == nullptr) return;
        arrow->flip_x = pillar.flip_x;
        arrow->become(arrow_nocked);
    }

    static void run_pillar(Act& act, Object& o) {
        RuinEvents& shared = events(act);
        if (shared.is_beaten != 0) {
            o.shift(0, 1);
            shared.shaking = o.y < pillar_down ? 1 : 0;
            if (shared.shaking == 0) Act::remove(o);
            return;
        }
        Block block = Block::around(o.x, o.y + 4, 24, 68, 69);
        block.inset = 8;
        act.solid(o, block);
        act.draw(o);
        if (o.is(pillar_rising)) {
            o.shift(0, -1);
            if (o.y > pillar_up) return;
            shared.shaking = 0;
            return o.become(pillar);
        }
        if (shared.hammer_has_struck != 0 && (shared.aims_at_right != 0) == o.flip_x) {
            shared.hammer_has_struck = 0;
            shoot(act, o);
            o.timer = 31;
        }
        if (o.timer <= 0) return;
        const int jolt = o.runs_out() || o.timer == 0 ? 0 : act.s.vint % 2 == 0 ? 1 : -1;
        o.place((shared.aims_at_right != 0 ? right_pillar : left_pillar) + jolt, pillar_up + jolt);
    }

    /// Once Sonic has trodden on it, it no longer looks to see who is still there.
    void stay_stuck(Act& act, Object& o) {
        constexpr int life = 522;
        o.touch = Touch::none;
        if (crumbling == 0) {
            act.top_solid(o, ledge_of(o, 27, 2, o.x));
            if (act.is_ridden_by(leader, o)) crumbling = 31;
        }
        if ((crumbling != 0 && --crumbling == 0) || o.age() >= life) o.become(arrow_falling);
    }

    void run_arrow(Act& act, Object& o) {
        if (events(act).is_beaten != 0) o.become(arrow_falling);
        if (o.is(arrow_nocked)) {
            o.touch_as(Touch::harmful, 16, 1);
            o.become(arrow_flying);
        } else if (o.is(arrow_flying)) {
            const int end = o.flip_x ? 0x2A77 : 0x2B49;
            o.x = word(o.flip_x ? std::max(o.x - 3, end) : std::min(o.x + 3, end));
            if (o.x == end) o.become(arrow_stuck);
        } else if (o.is(arrow_stuck)) {
            stay_stuck(act, o);
        } else {
            act.for_each_rider(o, [&](int who) { act.contact(who).drop(o.memories[who]); });
            o.shift(0, 4);
            if (o.y > 0x4F0) Act::remove(o);
        }
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) {
            if (can_start(act)) set_up(act, o);
        } else if (o.stage <= escaping) {
            act.draw(o);
            if (o.stage < exploding) return run_fight(act, o);
            o.is(exploding) ? blow_up(act, o) : o.is(recovering) ? recover(o) : escape(act, o);
        } else if (o.is(eyes)) {
            if (o.runs_out()) Act::remove(o);
        } else {
            o.stage < eyes ? run_pillar(act, o) : run_arrow(act, o);
        }
    }

    static Rect head_of(const Object& o) {
        const int x = o.x + 80 * o.way();
        return {x - 16, o.y + 4 - 20, x + 16, o.y + 4 + 20};
    }

    static bool touched(Act& act, Object& o, int who) {
        Hammer& boss = o.own.as<Hammer>();
        if (boss.is_swinging != 0 && act.overlaps(head_of(o))) act.harm(who, o);
        if (!act.overlaps(o.touch_box())) return false;
        if (act.strike_boss(who, o)) --boss.hits_left;
        return true;
    }

    static void outline(const Object& o, std::vector<Outline>& outlines) {
        if (o.stage > arrow_nocked) {
            outlines.push_back(
                {o.is(arrow_flying) ? Role::hazard : Role::platform, {o.x - 27, o.y - 2, o.x + 27, o.y + 2}});
        } else if (o.is(pillar) || o.is(pillar_rising)) {
            outlines.push_back({Role::solid, Block::around(o.x, o.y + 4, 24, 68, 69).box});
        } else if (o.role != Role::none) {
            outlines.push_back({o.role, o.box()});
            if (o.own.as<Hammer>().is_swinging != 0) outlines.push_back({Role::hazard, head_of(o)});
        }
    }
};

inline constexpr Kind hammer{.id = Hammer::id,
                             .name = "hammer",
                             .step = step_of<Hammer>,
                             .reads = reads::badnik,
                             .touched = Hammer::touched,
                             .outline = Hammer::outline};
}  // namespace subpixel::sonic::act
