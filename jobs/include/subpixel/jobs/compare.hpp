#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// One of several runs that are shown together. They may be of different games.
struct Rival {
    std::string name;
    const Scenario* scenario;
    std::shared_ptr<const Engine> engine;  ///< The scenario's own, or that under other rules.
    std::vector<Input> inputs;
};

struct CompareRequest {
    std::vector<Path> scenarios{};
    /// Several for one scenario, one for all, or one for each. Without any, each plays the input beside it.
    std::vector<std::string> keys{};
    std::vector<std::string> against{};  ///< `RULE=VALUE`: each run is played again with these changed.
    Overrides overrides{};
    std::optional<Path> plot{};
    bool force = false;  ///< See Outputs.
};

/// A run's shape in pixels and seconds, measured from where it starts.
struct Outline {
    std::string name;
    double travel = 0;  ///< Rightwards, at the end.
    double rise = 0;    ///< At the highest point.
    /// From the last moment on the starting level before that point to the first `landed` event after it.
    std::optional<double> air_seconds{};
    std::vector<std::string> cautions{};  ///< See `route_cautions`.
};

struct CompareResult {
    std::vector<Outline> runs;
};

/// Plays several inputs, rule sets or games side by side. Throws Error for a game in which the player has no path.
CompareResult compare(const CompareRequest& request, const Control& control = {});

Json to_json(const CompareResult& result);
std::string to_text(const CompareResult& result);

/// SVG: the paths over the level, if they share one, then travel and height against real time.
std::string plot_rivals(std::span<const Rival> rivals);
}  // namespace subpixel
