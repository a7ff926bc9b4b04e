#pragma once
#include "subpixel/puyo/plan.hpp"
#include "subpixel/puyo/resolver.hpp"

// Every solution of a puzzle. A solution is a sequence of placements that begins with the position's own, and ends on
// the first move that meets the goal. Its earlier moves may pop, but must leave room for the next pair. Two placements
// of a pair of one colour that leave the same board count once.
//
// These functions throw Error if the position has no goal, or a given placement that cannot be reached.
namespace subpixel::puyo {
struct PuzzleOptions {
    bool counts = true;                ///< For `solve_puzzle`: go on from the plan to all the solutions.
    std::size_t most_listed = 10'000;  ///< Those found later are only counted.
    std::optional<double> seconds{};
    const Resolver* resolver = &best_resolver();  ///< Each gives the same answers.
};

struct Solutions {
    std::uint64_t count = 0;
    std::vector<std::vector<Placement>> listed{};  ///< Shortest first, and then by column and rotation.
    bool exhaustive = true;                        ///< Otherwise the search was stopped, and there may be more.

    /// Nothing if the search stopped before it could tell.
    [[nodiscard]] std::optional<bool> is_unique() const {
        return exhaustive || count > 1 ? std::optional(count == 1) : std::nullopt;
    }
};

/// Counts by geometry, as `reachable_mask` does. It gives what it has after `options.seconds`, or if cancelled.
Solutions find_solutions(const Position& position, const PuzzleOptions& options = {}, const Control& control = {});

/// At most one solution: of those with the fewest moves, the one that scores most. This is a hint without its keys.
Solutions shortest_solution(const Position& position, const Control& control = {}, std::optional<double> seconds = {});

struct PuzzleAnswer {
    Plan plan;
    std::optional<Solutions> solutions{};
};

/// `find_plan` and `find_solutions`, for little more than the cost of one.
PuzzleAnswer solve_puzzle(const Position& position, const RuleSet& rules, const PuzzleOptions& options = {},
                          const Control& control = {});

/// Whether one of the moves that are placed already meets the goal.
bool is_solved(const Position& position);
}  // namespace subpixel::puyo
