#pragma once
#include "act/objects/animal.hpp"

namespace subpixel::sonic::act {
/// The end of an act with a boss, in four slots: its body, the button on top, the lock, and what lets the animals out.
struct Capsule {
    enum Stage : std::uint8_t {
        fresh,
        shut,
        opening,
        open,
        button,
        pressed,
        lock,
        flying_lock,
        hatch,
        releasing,
        counting,
    };
    static constexpr std::uint8_t id = 0x3E;

    std::int16_t home_y;
    std::array<std::uint8_t, 3> parts;

    void set_up(Act& act, Object& o) {
        struct Part {
            Stage stage;
            int height;
            Role role;
            int half_width;
        };
        constexpr std::array<Part, 3> plan{
            {{button, 40, Role::solid, 16}, {lock, 24, Role::scenery, 8}, {hatch, 0, Role::none, 32}}};
        o.shape(Role::solid, 32, 24);
        o.on_screen = true;
        o.become(shut);
        for (std::size_t n = 0; n < plan.size(); ++n) {
            Object* part = act.create(id, o.x, o.y - plan[n].height);
            if (part == nullptr) return;
            part->shape(plan[n].role, plan[n].half_width, 8);
            part->on_screen = true;
            part->become(plan[n].stage);
            part->own.as<Capsule>().home_y = part->y;
            parts[n] = byte(act.index_of(*part));
        }
    }

    /// Its part `n`, if that is still at `stage`.
    Object* part(const Act& act, std::size_t n, Stage stage) const {
        Object& o = act.slot(parts[n]);
        return o.id == id && o.is(stage) ? &o : nullptr;
    }

    void run_body(Act& act, Object& o) const {
        if (o.is(shut) && part(act, 0, pressed) != nullptr) {
            o.become(opening);
            o.timer = 29;
            if (Object* broken = part(act, 1, lock)) {
                puff(act, broken->x, broken->y);
                broken->launch(0x800, -0x400);
                broken->become(flying_lock);
            }
        } else if (o.is(opening) && o.runs_out()) {
            o.become(open);
            for (int n = 0; n < 8; ++n) Animal::cage(act, o.x - 28 + 7 * n, o.y, 154 - 8 * n);
            if (Object* opened = part(act, 2, hatch)) opened->become(releasing);
        }
        act.solid(o, Block::around(o.x, o.y, 32, 24, 24));
    }

    void run_button(Act& act, Object& o) const {
        act.solid(o, Block::around(o.x, o.y, 16, 8, 8));
        o.y = home_y;
        if (!act.is_ridden(o)) return;
        o.shift(0, 8);
        o.become(pressed);
        act.finish();
    }

    static void release(Act& act, Object& o) {
        if (Object* freed = act.s.vint % 8 == 0 ? Animal::cage(act, o.x, o.y, 12) : nullptr) {
            const int offset = act.random_below(32) - 6;
            freed->shift(word(act.s.rng) < 0 ? -offset : offset, 0);
        }
        if (o.age() >= 180) o.become(counting);
    }

    static void wait_for_animals(Act& act, Object& o) {
        const auto live = std::span(act.s.objects).first(act.s.slots_used);
        if (std::any_of(live.begin(), live.end(), [](const Object& other) { return other.id == animal_id; })) return;
        act.show_results();
        Act::remove(o);
    }

    void step(Act& act, Object& o) {
        switch (o.stage) {
            case fresh:
                return set_up(act, o);
            case hatch:
                return;
            case releasing:
                return release(act, o);
            case counting:
                return wait_for_animals(act, o);
            case button:
            case pressed:
                run_button(act, o);
                break;
            case flying_lock:
                if (!o.on_screen) return Act::remove(o);
                act.fall(o);
                break;
            case lock:
                break;
            default:
                run_body(act, o);
        }
        act.draw(o);
        act.unload_if_far(o);
    }
};

inline constexpr Kind capsule{Capsule::id, "capsule", step_of<Capsule>, reads::random | reads::vint};
}  // namespace subpixel::sonic::act
