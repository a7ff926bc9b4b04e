#include "subpixel/analysis/solve.hpp"

#include "search/problem.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel {
Solution solve(const Engine& engine, const Objective& objective, const SearchOptions& options) {
    if (objective.goals.empty()) throw Error("a search needs a goal, such as \"x >= 150\"");
    const Snapshot start = options.start.empty() ? engine.start() : options.start;
    if (start.size() != engine.state_size()) throw Error("the search's start is not a state of this game");
    return search::find_fastest({engine, objective, {}, start, options.allowed, objective.keep()}, options);
}
}  // namespace subpixel
