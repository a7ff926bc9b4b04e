#pragma once
#include <optional>
#include <span>
#include <vector>

#include "subpixel/core/rule_set.hpp"
#include "subpixel/puyo/finesse.hpp"
#include "subpixel/puyo/goal.hpp"

// The best way to play some known pairs.
namespace subpixel::puyo {
struct Move {
    Pair pair;
    std::optional<Placement> placement{};  ///< Nothing for a pair that is still to be played.

    friend bool operator==(const Move&, const Move&) = default;
};

inline constexpr std::size_t most_moves = 256;

/// A board, with nothing floating, and the pairs to play on it.
struct Position {
    Board board;
    std::vector<Move> moves{};
    std::optional<Goal> goal{};  ///< Without one, the most points.
};

/// A move as the frame-by-frame game played it.
struct PlayedMove {
    Pair pair;
    Placement placement;
    Route route;
    Board before;
    Board placed;  ///< With the pair, before anything pops.
    std::vector<Link> links;
    Board after;
    int frames = 0;           ///< From this pair's appearance to the next one's.
    bool given = false;       ///< The position had it placed already. Otherwise the search chose it.
    std::uint16_t speed = 0;  ///< At which the pair dropped.
};

struct Plan {
    std::vector<PlayedMove> moves;
    std::vector<Input> keys;  ///< For all the moves and the waits between them, in a solo game on level 2.
    Chain total;              ///< The longest chain, and the points of all of them.
    bool found = false;       ///< It meets the goal or, without one, has a move.
    bool survives = true;     ///< The next pair has room.
    bool exhaustive = true;   ///< The search was not stopped.
};

/// Tries every reachable placement of each pair that has none yet: for the goal in the fewest moves, or else for the
/// most points without losing. The answer has been replayed frame by frame. Each pair makes the search up to 22 times
/// longer, so it gives its best so far after `seconds` or if cancelled. Throws Error if a given placement cannot be
/// reached.
Plan find_plan(const Position& position, const RuleSet& rules, const Control& control = {},
               std::optional<double> seconds = {});

/// The board after the moves that are placed already. Throws Error if one of them cannot be reached.
Board after_given_moves(const Position& position);
}  // namespace subpixel::puyo
