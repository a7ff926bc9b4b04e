#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/formats/document.hpp"
#include "subpixel/puyo/match.hpp"
#include "subpixel/puyo/plan.hpp"

// A scenario's own keys: the seed, the clock, the goal and the players' tables.
namespace subpixel::puyo {
struct Setting {
    Match match;
    std::optional<Goal> goal;  ///< For player 1, with the pairs that are listed.
    std::vector<std::string> notes;
};

Setting read_setting(const Node& scenario);

/// Sets the board and the pairs in a player's table.
void write_position(Node& side, const Board& board, std::span<const Pair> pairs);
}  // namespace subpixel::puyo
