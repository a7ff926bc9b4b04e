#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/puyo/placement.hpp"

// The forms in which players share boards.
namespace subpixel::puyo {
struct Move {
    Pair pair;
    std::optional<Placement> placement{};  ///< Nothing for a pair that is still to be played.

    friend bool operator==(const Move&, const Move&) = default;
};

/// A board, and the moves that a link lists after it.
struct Position {
    Board board;
    std::vector<Move> moves{};
    bool has_goal = false;  ///< The link is a puzzle, with a goal in a code that is not read.
};

/// Whether `text` is meant as a link rather than as the cells of a board.
bool is_link(std::string_view text);

/// Reads a board as text, or a Puyo Nexus, puyop or Ishikawa Puyo link. Floating puyos stay where they are. Throws
/// Error with the cause, such as a kind of puyo that Tsu's first rule set does not have.
Position parse_position(std::string_view text);

/// Links hold 13 rows, so these leave out the top one. Only puyop's can list moves, and only those that are placed.
std::string nexus_link(const Board& board);
std::string puyop_link(const Position& position);
}  // namespace subpixel::puyo
