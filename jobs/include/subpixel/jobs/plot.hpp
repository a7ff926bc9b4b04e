#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/draw/chart.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// A page of SVG, assembled from top to bottom: a title, a map with paths over it, then charts on one time axis.
struct Plot {
    struct Actor {
        Snapshot state;
        Look look;
    };
    struct Mark {
        double time = 0;
        std::string label;
        std::optional<draw::Point> place{};
    };

    std::string title;
    const Scenario* scenario = nullptr;  ///< Gives the map its level, and is needed if there are actors.
    std::vector<draw::Series> paths{};   ///< In the game's pixels.
    std::vector<Actor> actors{};
    draw::Span time{};
    std::string time_label = "frame";
    std::vector<draw::LineChart> charts{};  ///< Their x axes are filled in from `time`.
    std::vector<draw::BandChart::Row> bands{};
    std::optional<Mark> mark{};
    std::vector<Mark> milestones{};  ///< Places along a long path, which tie it to the time axis.

    [[nodiscard]] std::string svg();
};

/// The path of the player through a run, from the start; no points in a game that has none.
std::vector<draw::Point> path_of(const Scenario& scenario, const Engine& engine, std::span<const Input> inputs);
}  // namespace subpixel
