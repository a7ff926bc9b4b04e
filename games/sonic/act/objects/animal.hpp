#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
/// What a badnik or the capsule sets free. It hops or flies off to the left.
struct Animal {
    enum Stage : std::uint8_t { fresh, caged, leaping, leaving };

    struct Species {
        std::int16_t x_vel;
        std::int16_t y_vel;
        std::uint8_t flies = 0;
    };
    Species species;
    std::uint8_t from_capsule;

    static Species pick(std::string_view zone, bool second) {
        constexpr Species rabbit{-0x200, -0x400}, penguin{-0x180, -0x300}, seal{-0x140, -0x180}, pig{-0x1C0, -0x300},
            squirrel{-0x280, -0x380}, mouse{-0x200, -0x380}, monkey{-0x2C0, -0x300}, turtle{-0x140, -0x200},
            bear{-0x200, -0x300}, chicken{-0x200, -0x300, 1}, flicky{-0x300, -0x400, 1}, eagle{-0x280, -0x300, 1};
        if (zone == "ehz") return second ? flicky : squirrel;
        if (zone == "arz") return second ? flicky : penguin;
        if (zone == "cnz") return second ? flicky : bear;
        if (zone == "cpz") return second ? eagle : rabbit;
        if (zone == "ooz") return second ? seal : penguin;
        if (zone == "mcz") return second ? chicken : mouse;
        if (zone == "scz") return second ? chicken : turtle;
        if (zone == "dez") return second ? chicken : pig;
        return second ? eagle : monkey;
    }

    void set_up(Act& act, Object& o) {
        species = pick(act.world.zone_name, act.random_below(2) != 0);
        o.shape(Role::scenery, 8, 12);
        o.y_vel = -0x400;
        o.become(from_capsule != 0 ? caged : leaping);
        if (from_capsule == 0) act.create(points.id, o.x, o.y);
    }

    void leap(Act& act, Object& o) const {
        act.fall(o);
        if (o.y_vel < 0 || !act.settle(o)) return;
        const bool turns = from_capsule != 0 && (act.s.vint & 16) != 0;
        o.launch(turns ? -species.x_vel : species.x_vel, species.y_vel);
        o.become(leaving);
    }

    void leave(Act& act, Object& o) const {
        o.move();
        o.accelerate(species.flies != 0 ? 0x18 : act.rules.gravity);
        if (o.y_vel >= 0 && act.settle(o)) o.y_vel = species.y_vel;
    }

    void step(Act& act, Object& o) {
        if (o.is(fresh)) {
            set_up(act, o);
            return act.draw(o);
        }
        if (o.is(leaving)) {
            leave(act, o);
        } else if (o.is(caged)) {
            if (o.runs_out()) o.become(leaping);
        } else if (o.on_screen) {
            leap(act, o);
        }
        act.keep_while_on_screen(o);
    }

    /// One that waits in the capsule for `frames`.
    static Object* cage(Act& act, int x, int y, int frames) {
        Object* o = act.create(animal_id, x, y);
        if (o == nullptr) return nullptr;
        o->own.as<Animal>().from_capsule = 1;
        o->timer = word(frames - 1);
        return o;
    }
};

inline constexpr Kind animal{animal_id, "animal", step_of<Animal>, reads::random | reads::vint};
}  // namespace subpixel::sonic::act
