// What both of the `chain` job's reports say.
#pragma once
#include <algorithm>
#include <numeric>

#include "subpixel/puyo/chain_job.hpp"
#include "subpixel/puyo/links.hpp"
#include "subpixel/puyo/panels.hpp"

namespace subpixel::puyo {
struct ChainTotals {
    int score = 0, garbage = 0, frames = 0;
};

inline ChainTotals totals_of(std::span<const Link> links, const Rules& rules) {
    const std::vector<int> garbage = garbage_sent(links, rules);
    ChainTotals totals{.garbage = std::accumulate(garbage.begin(), garbage.end(), 0)};
    for (const Link& link : links) {
        totals.score += link.pop.points;
        totals.frames += link.frames;
    }
    return totals;
}

inline std::string link_to(const PositionPlan& search) {
    Position played{search.position.board};
    for (const PlayedMove& move : search.plan.moves) played.moves.push_back({move.pair, move.placement});
    return puyop_link(played);
}

inline std::size_t given_moves(const Position& position) {
    return static_cast<std::size_t>(std::count_if(position.moves.begin(), position.moves.end(),
                                                  [](const Move& move) { return move.placement.has_value(); }));
}

/// Of the puzzle as a whole, which a count that follows a link's own moves can only disprove.
inline std::optional<bool> is_unique(const Position& puzzle, const Solutions& solutions) {
    return given_moves(puzzle) > 0 && solutions.count <= 1 ? std::nullopt : solutions.is_unique();
}

/// "3:right 4:up": each axis's column from 1, and the side that its child is on.
inline std::string solution_text(std::span<const Placement> solution) {
    std::string text;
    for (const auto& [x, rotation] : solution)
        text += (text.empty() ? "" : " ") + std::to_string(x + 1) + ':' + std::string(side_name(rotation));
    return text;
}
}  // namespace subpixel::puyo
