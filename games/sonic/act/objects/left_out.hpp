#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// What we know of a kind that we do not model.
struct Stranger {
    std::uint8_t id;
    std::string_view name;
    /// How far from its place it, its parts or its shots can act. These are our estimates, and generous.
    int reach_x = 0;
    int reach_y = 0;

    [[nodiscard]] constexpr bool is_scenery() const { return reach_x == 0; }
};

Stranger stranger_of(const Placement& placement);

/// It keeps its slot until the camera leaves its place, and warns when he is within its reach.
struct LeftOut {
    std::int16_t reach_x;
    std::int16_t reach_y;

    void step(Act& act, Object& o) {
        constexpr int his_reach = 24;
        if (o.starts()) {
            const Stranger stranger = stranger_of(act.entry_of(o));
            reach_x = word(stranger.is_scenery() ? 0 : stranger.reach_x + his_reach);
            reach_y = word(stranger.reach_y + his_reach);
            if (!stranger.is_scenery()) o.shape(Role::left_out, 12, 12);
        }
        if (std::abs(act.sonic().x - o.x) < reach_x && std::abs(act.sonic().y - o.y) < reach_y) act.warn_of(o);
        act.unload_if_far(o);
    }
};

inline constexpr Kind left_out{left_out_id, "left_out", step_of<LeftOut>};
}  // namespace subpixel::sonic::act
