#pragma once
#include <span>
#include <string>

#include "subpixel/analysis/slack.hpp"
#include "subpixel/analysis/window.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// A heat map, as SVG, of a person's chance for each aim. With more than two ranges there is one for each neighbouring
/// pair, with the other lengths at the best aim.
std::string plot_window(const Pattern& pattern, const Window& window, const std::string& title, double width = 720);

/// A run as SVG: its path, then each button's holds with the frames on which their presses and releases may fall.
std::string plot_slack(const Scenario& scenario, std::span<const Input> inputs, const Slack& slack);

/// `A`, or `A2` for player 2's.
std::string button_name(const Edge& edge);
}  // namespace subpixel
