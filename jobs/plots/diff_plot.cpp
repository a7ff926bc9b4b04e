#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/draw/thinner.hpp"
#include "subpixel/jobs/diff.hpp"
#include "subpixel/jobs/plot.hpp"

namespace subpixel {
namespace {
using namespace draw;

Series blank_series(const DiffResult& diff, std::size_t side) {
    const bool alike = diff.paths[0].filename() == diff.paths[1].filename();
    const Path& path = diff.paths.at(side);
    return {(alike ? path : path.filename()).string(), series_colour(side), {}, side == 1};
}

bool is_numeric(const DiffResult& diff, std::string_view name) {
    return std::all_of(diff.tables.begin(), diff.tables.end(), [&](const Table& table) {
        const Table::Column* column = table.find(name);
        return column != nullptr && column->words.empty();
    });
}

LineChart chart_of(const DiffResult& diff, const std::string& name) {
    LineChart chart{name, "", {}, {}};
    for (std::size_t side = 0; side < diff.tables.size(); ++side) {
        const Table& table = diff.tables.at(side);
        Thinner line(table.rows);
        auto frame = static_cast<double>(table.first_frame);
        for (const double value : table.find(name)->values) line.add({frame++, value});
        chart.series.emplace_back(blank_series(diff, side)).points = std::move(line.points);
    }
    return chart;
}

/// No points unless the table has a place on every frame.
std::vector<Point> path_in(const Table& table) {
    std::vector<Point> path;
    path.reserve(table.rows);
    const std::vector<double>& xs = table.find("x")->values;
    const std::vector<double>& ys = table.find("y")->values;
    for (std::size_t row = 0; row < table.rows; ++row) {
        if (!(std::abs(xs[row]) < 1e6 && std::abs(ys[row]) < 1e6)) return {};
        path.push_back({xs[row], ys[row]});
    }
    return path;
}

void add_paths(Plot& plot, const DiffResult& diff, const Scenario* scenario) {
    if (!is_numeric(diff, "x") || !is_numeric(diff, "y")) return;
    if (scenario != nullptr && !scenario->stage->focus(scenario->engine->start().data())) return;
    for (std::size_t side = 0; side < diff.tables.size(); ++side) {
        plot.paths.emplace_back(blank_series(diff, side)).points = path_in(diff.tables.at(side));
    }
    const std::vector<Point>& first = plot.paths[0].points;
    if (first.empty()) return;
    plot.scenario = scenario;
    if (plot.mark) plot.mark->place = first[std::min(first.size() - 1, diff.tables[0].row_of(diff.divergence->frame))];
}
}  // namespace

std::string plot_diff(const DiffResult& diff, const Scenario* scenario) {
    constexpr std::size_t most_charts = 4;
    const auto& [a, b] = diff.tables;
    Plot plot{.title = diff.divergence ? fmt::format("First divergence on frame {}", diff.divergence->frame)
                                       : "No divergence"};
    plot.time = {static_cast<double>(std::min(a.first_frame, b.first_frame)),
                 static_cast<double>(std::max(a.end_frame(), b.end_frame()) - 1)};
    std::vector<std::string> names;
    if (diff.divergence) {
        names = diff.divergence->fields;
        const std::string label =
            fmt::format("frame {}: {}", diff.divergence->frame, names.empty() ? "one trace ends" : names.front());
        plot.mark = {static_cast<double>(diff.divergence->frame), label};
    }
    add_paths(plot, diff, scenario);

    std::erase_if(names, [&](const std::string& name) { return !is_numeric(diff, name); });
    names.resize(std::min(names.size(), most_charts / 2));
    for (const std::string& name : shared_columns(a, b)) {
        const bool wanted = is_numeric(diff, name) && !name.ends_with("_sub") &&
                            std::find(names.begin(), names.end(), name) == names.end();
        if (wanted && names.size() < most_charts) names.push_back(name);
    }
    for (const std::string& name : names) plot.charts.push_back(chart_of(diff, name));
    return plot.svg();
}
}  // namespace subpixel
