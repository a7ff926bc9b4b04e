#pragma once
#include "subpixel/core/control.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
struct RouteOutcome {
    Snapshot state;                       ///< The last.
    std::optional<std::size_t> lost{};    ///< The frame of the player's death.
    std::vector<std::string> cautions{};  ///< See `route_cautions`.
};

/// Plays `inputs` once, from `start`.
RouteOutcome follow_route(const Scenario& scenario, std::span<const Input> inputs, Snapshot start,
                          const Control& control);
}  // namespace subpixel
