#include <fmt/core.h>

#include <algorithm>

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
        std::vector<Point> path = rival.path();
        Series& xs = travel.series.emplace_back(blank);
        Series& ys = height.series.emplace_back(blank);
        for (std::size_t frame = 0; frame < path.size(); ++frame) {
            const double time = static_cast<double>(frame) / rival.scenario->game().steps_per_second();
            xs.points.push_back({time, path[frame].x - path[0].x});
            ys.points.push_back({time, path[0].y - path[frame].y});
            travels = travels || xs.points.back().y != 0;
            rises = rises || ys.points.back().y != 0;
            plot.time.high = std::max(plot.time.high, time);
        }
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
