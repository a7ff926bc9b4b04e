#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
/// What Emerald Hill 2 remembers of its ending.
struct HillEvents {
    enum Stage : std::uint8_t { running, closing_in, waiting, fighting, won };

    std::uint8_t stage;
    std::uint8_t frames_waited;
};

/// Robotnik lands in a car with a drill, and drives to and fro. It takes eight slots, and fixed places in the act.
struct DrillCar {
    enum Stage : std::uint8_t {
        fresh,
        // The pod
        approaching,
        descending,
        docking,
        driving,
        exploding,
        stunned,
        unfolding,
        spinning_up,
        escaping,
        // Its parts
        top,
        car,
        drill_arriving,
        drill,
        wheel_arriving,
        wheel_waiting,
        wheel,
        wheel_loose,
        wheel_bouncing,
        rotor,
        rotor_folding,
        rotor_unfolding,
    };
    static constexpr std::uint8_t id = 0x56;
    static constexpr int entrance_x = 0x2AF0, parked_x = 0x29D0, parked_y = 0x426;
    /// The parts wait for the arena to close here.
    static constexpr int arena_left = 0x28F0;
    /// The subtype of the wheel that does not bear the car.
    static constexpr std::uint8_t far_wheel = 1;

    std::int16_t wheels_y;  ///< The sum of the two near wheels', which gives the car's height.
    std::int16_t offset;    ///< A part's, from the pod.
    std::uint8_t pod;       ///< A part's. The pod keeps its top's slot here.
    std::uint8_t hits_left;
    std::uint8_t flashing;
    std::uint8_t drill_is_free;

    static Object* add_part(Act& act, const Object& o, Stage stage, int offset, int y) {
        Object* part = act.create_after(o, id);
        if (part == nullptr) return nullptr;
        part->become(stage);
        part->place(o.x + offset, y);
        part->own.as<DrillCar>().pod = byte(act.index_of(o));
        part->own.as<DrillCar>().offset = word(offset);
        return part;
    }

    void set_up(Act& act, Object& o) {
        o.shape(Role::enemy, 32, 20);
        o.place(entrance_x, 0x2F8);
        o.become(approaching);
        hits_left = 8;
        if (const Object* part = add_part(act, o, top, 0, o.y)) pod = byte(act.index_of(*part));
        if (Object* part = add_part(act, o, car, 0, parked_y)) part->shape(Role::scenery, 48, 16);
        for (const int along : {28, -12, -44}) {
            Object* part = add_part(act, o, wheel_arriving, along, parked_y + 12);
            if (part == nullptr) continue;
            part->shape(Role::scenery, 16, 16);
            part->subtype = along == -44 ? far_wheel : 0;
            part->timer = 10;
        }
        if (Object* part = add_part(act, o, drill_arriving, -54, parked_y + 8)) part->shape(Role::hazard, 16, 8);
        add_part(act, o, rotor, 0, o.y);
    }

    static void turn_at_ends(Object& o) {
        if (o.x <= 0x28A0 || o.x >= 0x2B08) o.turn_round();
    }

    static void start(Object& o, Stage stage, int frames) {
        o.become(stage);
        o.timer = word(frames);
    }

    void drive(Object& o) {
        if (hits_left == 0) {
            start(o, exploding, 179);
            o.launch(0, -0x180);
        } else if (o.touch == Touch::none) {
            if (flashing == 0) flashing = 32;
            if (--flashing == 0) o.touch = Touch::special;
        }
        turn_at_ends(o);
        o.place(o.x + (o.x_vel >> 8), std::exchange(wheels_y, 0) / 2 - 20);
    }

    static void blow_up(Act& act, Object& o) {
        if (o.runs_out()) return start(o, stunned, 12);
        smoulder(act, o);
        act.fall(o);
        if (act.settle(o)) o.y_vel = 0;
    }

    void escape(Act& act, Object& o) const {
        constexpr int way_out = 0x2AB0;
        if (o.runs_out()) o.flip_x = true;
        o.timer < 0 ? o.shift(6, 0) : o.shift(0, -1);
        if (act.s.limits.right < way_out) {
            act.s.limits.right += 2;
        } else if (!o.on_screen) {
            Act::remove(act.slot(pod));
            Act::remove(o);
        }
    }

    void run_pod(Act& act, Object& o) {
        act.draw(o);
        switch (o.stage) {
            case approaching:
                return o.x > parked_x ? o.shift(-1, 1) : o.become(descending);
            case descending:
                return o.y < parked_y - 8 ? o.shift(0, 1) : start(o, docking, 60);
            case docking:
                if (!o.runs_out()) return;
                o.x_vel = -0x200;
                o.touch_as(Touch::special, 24, 24);
                return o.become(driving);
            case driving:
                return drive(o);
            case exploding:
                return blow_up(act, o);
            case stunned:
                if (o.runs_out()) o.become(unfolding);
                return;
            case unfolding:
                if (Object* part = add_part(act, o, rotor_unfolding, 0, o.y + 12)) {
                    part->timer = 16;
                    start(o, spinning_up, 50);
                    act.s.zone.as<HillEvents>().stage = HillEvents::won;
                }
                return;
            case spinning_up:
                if (o.runs_out()) start(o, escaping, 96);
                return;
            default:
                return escape(act, o);
        }
    }

    /// Says whether it has reached its place under the pod's landing.
    bool roll_in(const Act& act, Object& o) const {
        if (act.s.limits.left < arena_left) return false;
        if (o.x <= parked_x + offset) return true;
        o.shift(-1, 0);
        return false;
    }

    static void bear(Object& wheel, Object& pod) {
        std::int16_t& sum = pod.own.as<DrillCar>().wheels_y;
        if (wheel.subtype != far_wheel) sum = word(sum + wheel.y);
    }

    static void roll(Act& act, Object& o) {
        o.y_vel = 0x100;
        o.move();
        act.settle(o);
    }

    void run_wheel(Act& act, Object& o, Object& boss) const {
        if (o.is(wheel_arriving)) {
            if (act.s.limits.left < arena_left) return;
            const bool arrived = roll_in(act, o);
            roll(act, o);
            if (!arrived) return;
            o.x_vel = -0x200;
            o.become(wheel_waiting);
        } else if (o.is(wheel_waiting)) {
            if (boss.stage < driving) return;
            o.become(wheel);
            bear(o, boss);
        } else {
            if (boss.own.as<DrillCar>().hits_left == 0) o.become(wheel_loose);
            turn_at_ends(o);
            roll(act, o);
            bear(o, boss);
        }
    }

    static void shed_wheel(Act& act, Object& o) {
        o.timer = std::max<std::int16_t>(o.timer, 0);
        if (!o.runs_out()) return;
        if (o.is(wheel_loose)) {
            start(o, wheel_bouncing, 10);
            return o.launch(o.subtype == far_wheel ? -o.x_vel : o.x_vel, -0x300);
        }
        act.fall(o);
        if (act.settle(o)) o.y_vel = -0x200;
        act.unload_if_far(o);
    }

    /// With one hit left, it is fired as soon as he is in front of it.
    void run_drill(const Act& act, Object& o, Object& boss) const {
        DrillCar& mind = boss.own.as<DrillCar>();
        if (mind.drill_is_free != 0) return o.shift(3 * o.way(), 0);
        if (mind.hits_left == 1 && (o.x < act.sonic().x) == boss.flip_x) mind.drill_is_free = 1;
        if (boss.stage < driving) return;
        o.touch_as(Touch::harmful, 8, 8);
        o.flip_x = boss.flip_x;
        o.place(boss.x - offset * o.way(), boss.y + 16);
    }

    static void run_rotor(Object& o, const Object& boss) {
        o.place(boss.x, boss.y);
        if (boss.is(docking)) start(o, rotor_folding, 24 + 15);
    }

    void run_part(Act& act, Object& o) const {
        Object& boss = act.slot(pod);
        switch (o.stage) {
            case top:
                return o.place(boss.x, boss.y);
            case car:
                if (boss.id == id && boss.stage >= driving && boss.stage < escaping) o.place(boss.x, boss.y + 8);
                if (boss.id == id && boss.stage < driving) roll_in(act, o);
                return;
            case drill_arriving:
                if (roll_in(act, o)) o.become(drill);
                return;
            case wheel_loose:
            case wheel_bouncing:
                return shed_wheel(act, o);
            case rotor_folding:
                if (o.runs_out()) Act::remove(o);
                return;
            case rotor_unfolding:
                if (o.runs_out()) o.become(rotor);
                return;
            default:
                if (boss.id != id) return Act::remove(o);
                if (o.is(rotor)) return run_rotor(o, boss);
                return o.is(drill) ? run_drill(act, o, boss) : run_wheel(act, o, boss);
        }
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) return set_up(act, o);
        o.stage < top ? run_pod(act, o) : run_part(act, o);
    }

    static bool touched(Act& act, Object& o, int who) {
        if (act.strike_boss(who, o)) --o.own.as<DrillCar>().hits_left;
        return true;
    }
};

inline constexpr Kind drill_car{DrillCar::id, "drill_car", step_of<DrillCar>, reads::badnik, DrillCar::touched};
}  // namespace subpixel::sonic::act
