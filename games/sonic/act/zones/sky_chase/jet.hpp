#pragma once
#include "act/zones/sky_chase/wind.hpp"

namespace subpixel::sonic::act {
/// The flame behind a Turtloid or a Balkiry, which lasts as long as that does.
struct Jet {
    static constexpr std::uint8_t id = 0x9C;

    std::uint8_t body;
    std::uint8_t body_id;

    static void attach(Act& act, const Object& o) {
        if (Object* part = act.create_after(o, id)) part->own.as<Jet>() = {byte(act.index_of(o)), o.id};
    }

    void step(Act& act, Object& o) const {
        if (o.starts()) return;
        const Object& parent = act.slot(body);
        if (parent.id != body_id) return Act::remove(o);
        o.place(parent.x, parent.y);
        remove_if_behind(act, o);
    }
};

inline constexpr Kind jet{Jet::id, "jet", step_of<Jet>};
}  // namespace subpixel::sonic::act
