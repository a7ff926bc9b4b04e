#pragma once
#include "world.hpp"

// A player's turn, from one pair to the next.
namespace subpixel::puyo {
inline constexpr std::uint32_t top_score = 99'999'999;

/// The bits of Player::soft_drop.
inline constexpr std::uint8_t odd_soft_frames = 1, soft_point_owed = 2;

/// A player, and all else that a turn depends on.
struct Table {
    Player& player;
    Player* opponent;  ///< Null in a solo game.
    const Seat& seat;
    const Rules& rules;
    std::uint32_t clock;
};

/// Puts a player at frame 0.
void open_round(const Table& table);

/// One frame of a phase that follows the pair's release.
Events advance_turn(const Table& table);

void add_points(Player& player, int points);

/// Starts a phase on this frame. Those that end by the clock have a `duration`.
inline void enter(Player& player, Phase phase, int duration = 0) {
    player.phase = phase;
    player.elapsed = 0;
    player.duration = static_cast<std::uint8_t>(duration);
}
}  // namespace subpixel::puyo
