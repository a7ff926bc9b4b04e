#pragma once
#include <algorithm>

#include "puzzle_leftovers.hpp"
#include "subpixel/puyo/plan.hpp"
#include "subpixel/puyo/resolver.hpp"

namespace subpixel::puyo {
/// Says whether a move meets a goal, and how long a board has any hope of it.
class GoalJudge {
public:
    /// All that a goal remembers of earlier moves: a count of puyos, a set of colours, or else 0.
    using Tally = std::uint16_t;

    GoalJudge(const Goal& goal, const Resolver& resolver)
        : goal_(goal),
          resolver_(resolver),
          least_links_(std::max(goal.measure == Measure::links ? goal.number : 1, 1)) {}

    [[nodiscard]] Tally tally_after(Tally tally, const Board& before, Pair pair, const Outcome& outcome) const;

    /// `tally` is from before the move.
    [[nodiscard]] bool is_met(Tally tally, const Board& before, Pair pair, const Outcome& outcome) const {
        return outcome.chain.links >= least_links_ && is_met_by_chain(tally, before, pair, outcome);
    }

    /// How many of `moves` are worth playing: none after that can meet the goal, however they are placed. It only
    /// counts puyos by column, so it never rules out a solution.
    [[nodiscard]] std::size_t horizon(Tally tally, const Board& board, std::span<const Move> moves);

private:
    /// A count for each Cell.
    using Census = std::array<int, cell_letters.size()>;

    [[nodiscard]] bool is_right(int amount) const {
        return goal_.exactly ? amount == goal_.number : amount >= goal_.number;
    }
    [[nodiscard]] bool is_met_by_chain(Tally tally, const Board& before, Pair pair, const Outcome& outcome) const;
    [[nodiscard]] bool is_met_by_a_link(const Board& before, Pair pair, const Outcome& outcome) const;
    [[nodiscard]] bool is_met_by_pop(const Board& board, const Pop& pop) const;
    [[nodiscard]] bool could_measure_up(Tally tally, const Census& supply) const;

    Goal goal_;
    const Resolver& resolver_;
    int least_links_;
    Leftovers unpopped_{Leftovers::From::groups}, beyond_fours_{Leftovers::From::fours};
};
}  // namespace subpixel::puyo
