#include <fmt/core.h>

#include <algorithm>

#include "subpixel/draw/thinner.hpp"
#include "subpixel/jobs/compare.hpp"
#include "subpixel/jobs/plot.hpp"

namespace subpixel {
using namespace draw;

std::string plot_rivals(std::span<const Rival> rivals) {
    const Scenario* first = rivals.front().scenario;
    const bool one_level =
        std::all_of(rivals.begin(), rivals.end(), [&](const Rival& rival) { return rival.scenario == first; });
    Plot plot{.title = one_level ? fmt::format("{}: {}", first->game().title, first->path.stem().string())
                                 : "Runs against real time",
              .time = {0, 0},
              .time_label = "seconds"};
    LineChart travel{"Travel (px)", "", {}, {}};
    LineChart height{"Height (px)", "", {}, {}};
    bool travels = false;
    bool rises = false;
    for (const Rival& rival : rivals) {
        const Series blank{rival.name, series_colour(height.series.size()), {}};
        std::vector<Point> path = path_of(*rival.scenario, *rival.engine, rival.inputs);
        const double steps_per_second = rival.scenario->game().steps_per_second();
        Thinner xs;
        Thinner ys;
        for (std::size_t frame = 0; frame < path.size(); ++frame) {
            const double time = static_cast<double>(frame) / steps_per_second;
            xs.add({time, path[frame].x - path[0].x});
            ys.add({time, path[0].y - path[frame].y});
            travels = travels || path[frame].x != path[0].x;
            rises = rises || path[frame].y != path[0].y;
        }
        plot.time.high = std::max(plot.time.high, static_cast<double>(rival.inputs.size()) / steps_per_second);
        travel.series.emplace_back(blank).points = xs.points();
        height.series.emplace_back(blank).points = ys.points();
        if (one_level) plot.paths.push_back({blank.name, blank.colour, std::move(path)});
    }
    if (one_level) {
        plot.scenario = first;
        plot.actors.push_back({first->engine->start(), {}});
    }
    if (rises || !travels) plot.charts.push_back(std::move(height));
    if (travels) plot.charts.push_back(std::move(travel));
    return plot.svg();
}
}  // namespace subpixel
