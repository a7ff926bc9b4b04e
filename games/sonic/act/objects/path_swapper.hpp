#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// A line that changes the path of a player who crosses it. It takes his side from where he is when it is loaded.
struct PathSwapper {
    std::array<std::uint8_t, 2> is_after;

    void step(Act& act, Object& o) {
        const bool is_flat = (o.subtype & 4) != 0;
        const int line = static_cast<std::uint16_t>(is_flat ? o.y : o.x);
        const bool starts = o.starts();
        for (int who = 0; who < act.player_count(); ++who) {
            const int place = static_cast<std::uint16_t>(is_flat ? act.player(who).y : act.player(who).x);
            if (starts) is_after[who] = place > line ? 1 : 0;
            if ((place >= line) == (is_after[who] != 0)) continue;
            is_after[who] = place >= line ? 1 : 0;
            cross(act, o, who);
        }
        act.unload_if_far(o);
    }

    void cross(Act& act, const Object& o, int who) const {
        Player& player = act.player(who);
        const std::optional<Swapper> line = swapper_of(act.entry_of(o));
        if (!line || (line->grounded_only && player.airborne)) return;
        const int along = line->horizontal ? player.x - line->x : player.y - line->y;
        const bool path_b = is_after[who] != 0 ? line->b_after : line->b_before;
        if (along < -line->radius || along >= line->radius || path_b == player.path_b) return;
        player.path_b = path_b;
        act.contact(who).raise(event::path_swapped);
    }
};

inline constexpr Kind path_swapper{0x03, "path_swapper", step_of<PathSwapper>};
}  // namespace subpixel::sonic::act
