#pragma once
#include <span>
#include <string>
#include <vector>

#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// Streams the trace of a run to `path`, or with `-` to standard output. `inputs_read` are never overwritten.
void write_trace(const Engine& engine, std::span<const Input> inputs, const Path& path,
                 std::span<const Path> inputs_read);

/// A run as SVG: the level with the path over it, then the game's timelines and the buttons.
std::string plot_run(const Scenario& scenario, std::span<const Input> inputs);

/// What the user should know about a route, each cause once, with the frame on which it first applies.
std::vector<std::string> route_cautions(const Scenario& scenario, std::span<const Input> inputs);
}  // namespace subpixel
