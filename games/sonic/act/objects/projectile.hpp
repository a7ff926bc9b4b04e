#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A badnik's shot, which lasts while it is on screen.
struct Projectile {
    static constexpr std::uint8_t id = 0x98;

    std::uint8_t pull_before;  ///< Gravity that acts before its move, or after it.
    std::uint8_t falls;
    std::uint8_t half_size;

    void step(Act& act, Object& o) const {
        if (o.starts()) {
            o.shape(Role::hazard, half_size, half_size);
            o.touch_as(Touch::harmful, half_size, half_size);
            o.on_screen = true;
            return;
        }
        if (!o.on_screen) return Act::remove(o);
        o.accelerate(pull_before);
        falls != 0 ? act.fall(o) : o.move();
        act.draw(o);
        act.unload_if_far(o);
    }
};

inline constexpr Kind projectile{Projectile::id, "projectile", step_of<Projectile>, reads::harm};
}  // namespace subpixel::sonic::act
