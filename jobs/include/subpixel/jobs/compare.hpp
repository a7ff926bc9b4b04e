#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// One of several runs that are shown together. They may be of different games.
struct Rival {
    std::string name;
    const Scenario* scenario;
    std::shared_ptr<const Engine> engine;  ///< The scenario's own, or that under other rules.
    std::vector<Input> inputs;
};

/// A run's shape in pixels and seconds, measured from where it starts.
struct Outline {
    double travel = 0;  ///< Rightwards, at the end.
    double rise = 0;    ///< At the highest point.
    /// From the last moment on the starting level before that point to the first `landed` event after it.
    std::optional<double> air_seconds;
};

/// Throws Error for a game in which the player has no path.
Outline outline_of(const Rival& rival);

/// SVG: the paths over the level, if they share one, then travel and height against real time.
std::string plot_rivals(std::span<const Rival> rivals);
}  // namespace subpixel
