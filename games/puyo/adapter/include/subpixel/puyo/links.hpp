#pragma once
#include <string>
#include <string_view>

#include "subpixel/puyo/plan.hpp"

// The forms in which players share boards.
namespace subpixel::puyo {
/// Whether `text` is meant as a link rather than as the cells of a board.
bool is_link(std::string_view text);

/// A caller with no use for a puzzle's goal skips it, and so accepts one that is damaged.
enum class LinkGoal : std::uint8_t { read, skip };

/// Reads a board as text, or a Puyo Nexus, puyop or Ishikawa Puyo link. Floating puyos stay where they are. Throws
/// Error with the cause, such as a kind of puyo that Tsu's first rule set does not have.
Position parse_position(std::string_view text, LinkGoal goal = LinkGoal::read);

/// Reads `RG,BY,RB`, and puts those pairs in place of the position's unplayed ones. Throws Error.
void set_pairs(Position& position, std::string_view pairs);

/// Links hold 13 rows, so these leave out the top one. Puyo Nexus's has the board alone.
std::string nexus_link(const Board& board);
/// With the moves that are placed.
std::string puyop_link(const Position& position);
/// With every move, placed or not, and the goal.
std::string ishikawa_link(const Position& position);
}  // namespace subpixel::puyo
