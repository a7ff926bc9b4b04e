#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
/// A wasp that patrols, and stops once on each leg to shoot at a player who is just ahead.
struct Buzzer {
    enum Stage : std::uint8_t { fresh, roaming, shooting, flame, shot };
    static constexpr std::uint8_t id = 0x4B;
    static constexpr int leg_frames = 256;
    static constexpr int turn_frames = 30;

    std::int16_t turning;  ///< Frames left of a turn; negative in flight.
    std::int16_t leg_left;
    std::uint8_t has_shot;
    std::uint8_t body;  ///< The flame's.

    void set_up(Act& act, Object& o) {
        o.shape(Role::enemy, 16, 8);
        o.touch_as(Touch::enemy, 16, 8);
        o.become(roaming);
        Object* part = act.create_after(o, id);
        if (part == nullptr) return;
        part->become(flame);
        part->own.as<Buzzer>().body = byte(act.index_of(o));
        leg_left = leg_frames;
        o.x_vel = word(o.way() * 0x100);
    }

    /// It looks at one player on even video frames and at the other on odd ones.
    static bool has_target(const Act& act, const Object& o) {
        const int ahead = o.way() * word(act.player(static_cast<int>(act.s.vint % 2)).x - o.x);
        return ahead >= 40 && ahead <= 48;
    }

    void roam(const Act& act, Object& o) {
        if (has_shot == 0 && has_target(act, o)) {
            has_shot = 1;
            o.timer = 50;
            o.become(shooting);
        }
        turning = word(turning - 1);
        if (turning == turn_frames / 2) {
            o.turn_round();
            has_shot = 0;
            leg_left = leg_frames;
        }
        if (turning >= 0) return;
        leg_left = word(leg_left - 1);
        if (leg_left > 0) return o.move();
        turning = turn_frames;
    }

    static void shoot(Act& act, Object& o) {
        if (o.runs_out()) return o.become(roaming);
        Object* bolt = o.timer == 20 ? act.create_after(o, id) : nullptr;
        if (bolt == nullptr) return;
        bolt->become(shot);
        bolt->shape(Role::hazard, 4, 4);
        bolt->touch_as(Touch::harmful, 4, 4);
        bolt->shift(-13 * o.way(), 24);
        bolt->launch(o.way() * 0x180, 0x180);
    }

    /// It lasts until its body's slot is empty, whatever that has become.
    void burn(Act& act, Object& o) const {
        const Object& parent = act.slot(body);
        if (parent.id == 0) return Act::remove(o);
        if ((parent.id != id && parent.id != explosion_id) || parent.own.as<Buzzer>().turning >= 0) return;
        o.place(parent.x, parent.y);
        act.unload_if_far(o);
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) return set_up(act, o);
        if (o.is(flame)) return burn(act, o);
        if (o.is(roaming)) {
            roam(act, o);
        } else {
            o.is(shooting) ? shoot(act, o) : o.move();
        }
        act.unload_if_far(o);
    }
};

inline constexpr Kind buzzer{Buzzer::id, "buzzer", step_of<Buzzer>, reads::badnik};
}  // namespace subpixel::sonic::act
