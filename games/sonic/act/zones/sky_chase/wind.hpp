#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// The camera's speed in pixels a frame, which everything in the sky shares.
struct Wind {
    std::int8_t x;
    std::int8_t y;
    std::uint8_t leg;  ///< Of the flight.
};

extern const Zone sky_chase;

inline Wind wind_of(const Act& act) { return act.world.zone == &sky_chase ? act.s.zone.as<Wind>() : Wind{}; }

inline void blow(const Act& act, Object& o) {
    const Wind wind = wind_of(act);
    o.shift(wind.x, wind.y);
}

inline void fly(const Act& act, Object& o) {
    o.move();
    blow(act, o);
}

/// Nothing comes back in Sky Chase.
inline void remove_if_behind(const Act& act, Object& o) {
    if (act.is_behind(o.x)) Act::remove(o);
}
}  // namespace subpixel::sonic::act
