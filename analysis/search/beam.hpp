#pragma once
#include <optional>

#include "budget.hpp"
#include "problem.hpp"
#include "tactics.hpp"

namespace subpixel::search {
struct Pass {
    static constexpr std::size_t widest = std::size_t{1} << 20;

    Tactics tactics;
    std::size_t width = 0;  ///< About how many states are kept on each frame.
    std::size_t max_frames = 0;
    /// With no route to beat, the pass ends once it has come no nearer to the goals for this many frames.
    std::size_t patience = 0;
    std::span<const Input> lead{};  ///< The route to beat, if there is one.
    /// The pass begins after this many frames of the lead, and then always keeps the lead's states. From 0 it does
    /// not, since they would draw it away from other routes.
    std::size_t from = 0;
};

/// One pass of a beam search that keeps varied states. It uses no more memory than `space`, narrowing if it must, and
/// throws Full if that is too little for any width.
std::optional<Route> run_beam(const Problem& problem, const Pass& pass, std::span<std::byte> space, Budget& budget);
}  // namespace subpixel::search
