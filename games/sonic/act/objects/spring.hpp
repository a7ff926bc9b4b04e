#pragma once
#include "act/act.hpp"

namespace subpixel::sonic::act {
/// The timer is a sideways spring's rest, which is the same for both players.
inline void work_spring(Act& act, Object& o, const Spring& spring) {
    const auto note = [&](bool fired) {
        if (!fired || spring.way_y() != 0) return;
        o.timer = Contact::spring_rest;
        for (Memory& memory : o.memories) Contact::forget_pushing(memory);
    };
    for (int who = 0; who < act.player_count(); ++who) {
        const bool rode = act.is_ridden_by(who, o);
        note(act.contact(who).meet(spring, o.memories[who]));
        if (!rode && act.is_ridden_by(who, o)) act.note_footing(who, o);
    }
    if (o.timer > 0) return;
    for (int who = 0; who < act.player_count(); ++who) note(act.contact(who).catch_lingerer(spring, o.memories[who]));
}

inline void step_spring(Act& act, Object& o) {
    if (o.timer > 0) --o.timer;
    const bool is_met = !o.memories[leader].empty() || !o.memories[follower].empty() ||
                        act.has_player_within(o, Contact::linger_range + 1);
    if (o.stage == 0 || is_met) {
        if (const std::optional<Spring> spring = spring_of(act.entry_of(o))) {
            if (!o.starts()) work_spring(act, o, *spring);
            o.shape(Role::spring, spring->half_width(), spring->half_height());
        }
    }
    act.unload_if_far(o);
}

inline constexpr Kind spring{
    .id = 0x41, .name = "spring", .step = step_spring, .models = [](const World& /*world*/, const Placement& p) {
        return spring_of(p).has_value();
    }};
}  // namespace subpixel::sonic::act
