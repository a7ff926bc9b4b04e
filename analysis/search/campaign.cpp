#include "exhaustive.hpp"

namespace subpixel::search {
Solution find_fastest(const Problem& problem, const SearchOptions& options) {
    Solution solution;
    Budget budget(options, solution);
    const Reservation memory(options.memory);
    Arena arena(memory.space());
    try {
        Exhaustive all(problem, arena);
        while (!all.answer() && all.frontier() > 0 && all.depth() != options.max_frames && !budget.is_over()) {
            all.deepen(budget, false);
            solution.ruled_out = all.depth();
        }
        solution.found = solution.optimal = all.answer().has_value();
        solution.inputs = all.answer().value_or(Route{});
    } catch (const Full&) {
        solution.ending = Ending::memory_limit;
    }
    return solution;
}
}  // namespace subpixel::search
