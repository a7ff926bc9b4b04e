#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
/// A piece of the wall that a Grounder hides behind, or a rock that it throws as it comes out.
struct Rubble {
    enum Stage : std::uint8_t { fresh, waiting, flying };
    static constexpr std::uint8_t wall_id = 0x8F, rock_id = 0x90;

    std::uint8_t grounder;

    void step(Act& act, Object& o) const;
};

/// A drill on tracks that walks to and fro along its ledge.
struct Grounder {
    enum Stage : std::uint8_t { fresh, hiding, emerging, choosing, walking, turning };
    static constexpr std::uint8_t hidden_id = 0x8D;

    std::uint8_t has_emerged;

    static void add_rubble(Act& act, const Object& o, std::uint8_t id, Offset place, Offset speed) {
        Object* piece = act.create(id, o.x + place.x, o.y + place.y);
        if (piece == nullptr) return;
        piece->launch(speed.x * 256, speed.y * 256);
        piece->own.as<Rubble>().grounder = byte(act.index_of(o));
    }

    static void set_up(Act& act, Object& o) {
        constexpr std::array<std::array<Offset, 2>, 4> wall{
            {{{{0, -20}, {1, -2}}}, {{{16, -4}, {1, -1}}}, {{{0, 12}, {-1, -2}}}, {{{-16, -4}, {-1, -1}}}}};
        o.shape(Role::enemy, 16, 20);
        o.touch_as(Touch::enemy, 12, 20);
        act.settle(o);
        o.become(o.id == hidden_id ? hiding : choosing);
        if (!o.is(hiding)) return;
        for (const auto& [place, speed] : wall) add_rubble(act, o, Rubble::wall_id, place, speed);
    }

    void burst_out(Act& act, Object& o) {
        has_emerged = 1;
        o.timer = 16;
        o.become(emerging);
        for (const Offset speed : {Offset{-1, -4}, {4, -3}, {2, 0}, {-3, -1}, {-3, -3}})
            add_rubble(act, o, Rubble::rock_id, {}, speed);
    }

    static void walk(Act& act, Object& o) {
        o.move();
        const int gap = act.floor_distance(o);
        if (gap >= -1 && gap < 12) return o.shift(0, gap);
        o.timer = 59;
        o.become(turning);
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) return set_up(act, o);
        if (o.is(walking)) {
            walk(act, o);
        } else if (o.is(hiding)) {
            if (act.has_player_within(o, 97)) burst_out(act, o);
        } else if (o.is(choosing)) {
            o.flip_x = act.from_nearest(o).x < 0;
            o.x_vel = word(o.way() * 0x100);
            o.become(walking);
        } else if (o.runs_out()) {
            if (o.is(turning)) o.turn_round();
            o.become(o.is(turning) ? walking : choosing);
        }
        act.unload_if_far(o);
    }
};

inline void Rubble::step(Act& act, Object& o) const {
    if (o.is(fresh)) {
        o.shape(Role::scenery, o.id == wall_id ? 16 : 8, 8);
        o.on_screen = true;
        o.become(o.id == wall_id ? waiting : flying);
        if (o.is(waiting)) return;
    } else if (o.is(waiting)) {
        const Object& parent = act.slot(grounder);
        const bool is_there = parent.id == Grounder::hidden_id || parent.id == explosion_id;
        if (is_there && parent.own.as<Grounder>().has_emerged != 0) o.become(flying);
    } else {
        if (!o.on_screen) return Act::remove(o);
        act.fall(o);
    }
    act.draw(o);
    act.unload_if_far(o);
}

inline constexpr Kind grounder_in_wall{Grounder::hidden_id, "grounder_in_wall", step_of<Grounder>, reads::badnik};
inline constexpr Kind grounder{0x8E, "grounder", step_of<Grounder>, reads::badnik};
inline constexpr Kind grounder_wall{Rubble::wall_id, "grounder_wall", step_of<Rubble>};
inline constexpr Kind grounder_rock{Rubble::rock_id, "grounder_rock", step_of<Rubble>};
}  // namespace subpixel::sonic::act
