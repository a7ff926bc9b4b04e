#pragma once
#include <cstdint>
#include <vector>

#include "subpixel/puyo/builder.hpp"

// The solo benchmark: one chain, as large as can be, from an empty board with two pairs in sight.
namespace subpixel::puyo {
inline constexpr int solo_moves = 50;
/// A chain of this many points ends the game.
inline constexpr int solo_target = 80'000;

struct SoloMove {
    Pair pair;
    Placement placement;

    friend bool operator==(SoloMove, SoloMove) = default;
};

struct SoloGame {
    std::vector<SoloMove> moves;
    Chain best;  ///< The game's score is this chain's.
    bool died = false;

    friend bool operator==(const SoloGame&, const SoloGame&) = default;
};

/// The pairs that a game of four colours deals for a seed: one for each move, and the one in sight at the last.
std::vector<Pair> solo_pairs(std::uint32_t seed);

/// Plays until the pairs but one are used, the target is met or the game is lost. The settings' `target` and
/// `moves_left` are replaced. Throws Cancelled.
SoloGame play_solo(std::span<const Pair> pairs, BuildSettings settings = {}, const Control& control = {});
}  // namespace subpixel::puyo
