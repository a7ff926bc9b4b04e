#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
/// It is harmless if it is placed upside down.
inline void step_upright_propeller(Act& act, Object& o) {
    if (!o.starts()) return act.unload_if_far(o);
    o.shape(o.flip_y ? Role::scenery : Role::hazard, 4, 64);
    if (!o.flip_y) o.touch_as(Touch::harmful, 4, 64);
}

inline constexpr Kind upright_propeller{0xB4, "upright_propeller", step_upright_propeller, reads::harm};

/// Only the form that does not blow him upwards.
inline constexpr Kind flat_propeller{
    .id = 0xB5, .name = "flat_propeller", .step = stay, .models = [](const World& /*world*/, const Placement& p) {
        return p.subtype == 0x68;
    }};
}  // namespace subpixel::sonic::act
