#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A fish that leaps straight up, again and again.
struct Masher {
    std::int16_t home_y;

    void step(Act& act, Object& o) {
        if (o.starts()) {
            o.shape(Role::enemy, 12, 16);
            o.touch_as(Touch::enemy, 12, 16);
            o.y_vel = -0x400;
            home_y = o.y;
        }
        o.move();
        o.accelerate(0x18);
        if (static_cast<std::uint16_t>(o.y) > home_y) {
            o.y = home_y;
            o.y_vel = -0x500;
        }
        act.unload_if_far(o);
    }
};

inline constexpr Kind masher{0x5C, "masher", step_of<Masher>, reads::badnik};
}  // namespace subpixel::sonic::act
