#pragma once
#include <cstdint>
#include <optional>

#include "budget.hpp"
#include "problem.hpp"

namespace subpixel::search {
/// The settings of one pass.
struct Tactics {
    std::size_t width = 0;  ///< About how many states are kept on each frame.
    std::size_t max_frames = 0;
    std::size_t expected_frames = 0;  ///< If not 0, the pass narrows as it must to get this far within the budget.
    float lookahead = 16;
    float coarseness = 1;
    float greed = 2;        ///< How many states are shortlisted for each one kept. At 1, only variety counts.
    float boredom = 0.05F;  ///< Grains added to a cell's distance for each frame on which it has been kept.
    std::uint32_t seed = 1;
    std::span<const Input> lead{};  ///< A route whose states are always kept.
    std::size_t from = 0;           ///< The pass begins after this many frames of `lead`.
};

/// One pass of a beam search that keeps varied states: on each frame, the best few of each cell are shortlisted, and
/// the best of those go on. It uses no more memory than `space`, narrowing if it must, and throws Full if that is too
/// little for any width. The result does not depend on the number of threads.
std::optional<Route> run_beam(const Problem& problem, const Tactics& tactics, std::span<std::byte> space, Budget& budget);
}  // namespace subpixel::search
