#pragma once
#include <array>
#include <cstddef>
#include <span>

#include "subpixel/core/engine.hpp"

namespace subpixel {
/// A search's goal on one number, which is met from `low` to `high`.
struct Target {
    const Field* field = nullptr;
    Value low = 0, high = 0;
};

/// What a game is told of a search when it is asked for a Heuristic.
struct Targets {
    std::span<const Target> goals;
};

/// A game's estimate of how far states are from some of a search's goals. It guides a search that cannot keep every
/// state, and never affects an exhaustive answer. Threads share one.
class Heuristic {
public:
    virtual ~Heuristic() = default;

    /// Whether the estimates stand for the goals on this field.
    [[nodiscard]] virtual bool covers(const Field& field) const = 0;
    /// For each state, the way that good play might leave after `lookahead` steps, in grains of the game's search
    /// guides. It is never negative, and a nearer state gets less even if both could arrive.
    virtual void estimate(std::span<const std::byte* const> states, int lookahead, float* distances) const = 0;

    /// Replaces `moves` with fewer than the engine lists, where the rest would seldom help, and says whether it did.
    virtual bool list_moves(const std::byte* /*state*/, Moves& /*moves*/) const { return false; }

    /// One field of each state of a batch, which is never longer than this.
    using Column = std::array<int, 128>;
    /// Reads the fields of the game's first few search guides into a column each, and says how many that is. It is
    /// only worth having if it beats a call of each getter.
    virtual std::size_t read_guides(std::span<const std::byte* const> /*states*/, Column* /*columns*/) const {
        return 0;
    }
};
}  // namespace subpixel
