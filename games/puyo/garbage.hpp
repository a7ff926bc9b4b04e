#pragma once
#include <algorithm>

#include "world.hpp"

// Garbage: sending it, cancelling it and its fall.
namespace subpixel::puyo {
constexpr void add_saturating(std::uint16_t& count, int more) {
    count = static_cast<std::uint16_t>(std::min(count + more, 0xFFFF));
}

/// Turns a player's unspent points into garbage. A solo player has no `opponent`.
Events attack(Player& player, Player* opponent, std::uint32_t clock, const Rules& rules);
/// One frame of a player's watchers.
void watch_chain(Player& player, Player& opponent);

/// Takes garbage from `ready` and deals it to the columns. Returns the length of the `garbage` phase.
int deal_garbage(Player& player, const Seat& seat, const Rules& rules);
/// One frame of its fall.
Events drop_garbage(Player& player);

/// The `next` phase is this long after garbage.
inline constexpr int next_frames_after_garbage = 4;
}  // namespace subpixel::puyo
