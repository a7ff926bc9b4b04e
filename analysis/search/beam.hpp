#pragma once
#include <memory>
#include <optional>

#include "budget.hpp"
#include "problem.hpp"
#include "strategy.hpp"
#include "subpixel/analysis/workers.hpp"

namespace subpixel::search {
struct Pass {
    static constexpr std::size_t widest = std::size_t{1} << 20;

    Strategy strategy;
    const Heuristic* heuristic = nullptr;  ///< The game's, if it has one for these goals.
    std::size_t width = 0;                 ///< About how many states are kept on each frame.
    std::size_t max_frames = 0;
    /// With no incumbent, the pass ends once it has come no nearer to the goals for this many frames.
    std::size_t patience = 0;
    std::span<const Input> incumbent{};  ///< The route to beat, if there is one.
    /// The pass begins after this many frames of the incumbent, and then always keeps the incumbent's states. From 0
    /// it does not, since they would draw it away from other routes.
    std::size_t from = 0;

    /// The memory that it needs to keep its full width.
    [[nodiscard]] std::size_t bytes(std::size_t state_size) const;
};

/// One pass of a beam search that keeps varied states. It uses no more than `memory`, narrowing if it must, and throws
/// Full if that is too little for any width.
std::unique_ptr<Task<std::optional<Route>>> start_beam(const Problem& problem, Pass pass, std::size_t memory,
                                                       Budget& budget, Workers& workers);
}  // namespace subpixel::search
