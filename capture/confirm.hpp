#pragma once
#include "recording.hpp"
#include "subpixel/analysis/condition.hpp"
#include "subpixel/capture/sync.hpp"

namespace subpixel::emulation {
struct Confirmation {
    std::size_t frames = 0;  ///< From the start, on which the game is as the model is with the game's lag.
    std::optional<Desync> desync{};
    /// The first frame that lag has changed, even if the route ends as it should.
    std::optional<std::size_t> changed_by_lag{};
};

/// Compares what the real game did with a route to what the model does. Lag does no harm if `goal` holds at the end,
/// or without one, if the last frame is the same.
Confirmation confirm(const Engine& engine, std::span<const Input> route, const Recording& real,
                     std::span<const Condition> goal);
}  // namespace subpixel::emulation
