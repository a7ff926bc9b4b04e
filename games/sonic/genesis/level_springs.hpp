#pragma once
#include "genesis/frame.hpp"
#include "subpixel/sonic/genesis.hpp"

// The springs that are part of a level's terrain, for a player with no other objects to run them among.
namespace subpixel::sonic::genesis {
inline bool is_in_reach(const Player& s, const Rules& rules, const Spring& spring) {
    constexpr int tallest = 64;  // Wherever a diagonal's slope puts its box.
    const int across = std::abs(s.x - spring.x);
    if (across > Contact::linger_range) return false;
    const int along = std::abs(s.y - spring.y) - radii_of(s, rules).height;
    if (along > tallest) return false;
    if (spring.way_y() == 0) return along <= Contact::linger_height;
    return across <= spring.half_width() + solid_margin && (spring.way_x() != 0 || along <= Contact::linger_height);
}

/// The next spring to run, from index `from` on: one in reach, or one that remembers him, however far away he is.
inline int next_spring(const State& s, const Rules& rules, const Terrain& terrain, int from) {
    const int remembering = s.springs.next(from);
    for (const int index : terrain.springs_near(s.x)) {
        if (index >= remembering) break;
        if (index >= from && is_in_reach(s, rules, terrain.springs()[index])) return index;
    }
    return remembering;
}

/// In the level's order, which decides the outcome when he touches two.
[[gnu::noinline, gnu::flatten]] inline void run_springs(Contact& sonic, State& s, const Terrain& terrain, int first) {
    for (int index = first; index != Memories::none; index = next_spring(s, sonic.rules(), terrain, index + 1)) {
        const Memory before = s.springs.of(index);
        Memory memory = before;
        sonic.spring(terrain.springs()[index], memory);
        if (memory.bits != before.bits) s.springs.keep(index, memory);
    }
}
}  // namespace subpixel::sonic::genesis
