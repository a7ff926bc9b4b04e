#include "subpixel/jobs/compare.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/replay.hpp"
#include "subpixel/jobs/plot.hpp"

namespace subpixel {
namespace {
using namespace draw;

std::vector<Point> required_path(const Rival& rival) {
    std::vector<Point> path = path_of(*rival.scenario, *rival.engine, rival.inputs);
    if (path.empty()) {
        throw Error(
            fmt::format("{} has no player's path to compare; use `diff` on two traces", rival.scenario->game().name));
    }
    return path;
}

std::optional<std::size_t> first_landing_after(const Rival& rival, std::size_t frame) {
    Events landed;
    for (const EventInfo& info : rival.scenario->game().events) {
        if (info.name == "landed") landed = info.event;
    }
    std::optional<std::size_t> landing;
    replay(*rival.engine, rival.inputs, [&](const Moment& moment) {
        if (!landing && moment.frame > frame && moment.events.any(landed)) landing = moment.frame;
    });
    return landing;
}
}  // namespace

Outline outline_of(const Rival& rival) {
    const std::vector<Point> path = required_path(rival);
    const Point start = path.front();
    const auto peak = std::min_element(path.begin(), path.end(), [](Point a, Point b) { return a.y < b.y; });
    Outline outline{path.back().x - start.x, start.y - peak->y, {}};

    const std::optional<std::size_t> landing =
        first_landing_after(rival, static_cast<std::size_t>(peak - path.begin()));
    if (outline.rise == 0 || !landing) return outline;
    const auto is_down = [&](Point point) { return point.y >= start.y; };
    const auto take_off = static_cast<std::size_t>(
        path.rend() - std::find_if(std::make_reverse_iterator(peak), path.rend(), is_down) - 1);
    outline.air_seconds = static_cast<double>(*landing - take_off) / rival.scenario->game().steps_per_second();
    return outline;
}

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
        std::vector<Point> path = required_path(rival);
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
