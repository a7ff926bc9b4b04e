// From placements that geometry allows to a plan that the frame-by-frame game has played.
#pragma once
#include <functional>

#include "choices.hpp"

namespace subpixel::puyo {
/// A search's best placements, if it has any.
struct BestLine {
    std::vector<Placement> placements;
    bool exhaustive = true;
};
using LineSearch = std::function<BestLine(std::span<const Ban>)>;

/// Throws Error for a position that cannot be searched.
void check_position(const Position& position);

/// Plays what `search` finds. If no input can make one of its moves, bans that move and searches again.
Plan playable_plan(const Position& position, const RuleSet& rules, const Control& control, const LineSearch& search);
}  // namespace subpixel::puyo
