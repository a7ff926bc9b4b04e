#include "plots/diff_plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "checks/tolerance.hpp"

namespace subpixel {
using namespace draw;

namespace {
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
}  // namespace

void DiffPlot::add_rows(std::size_t side, const Table& table, std::size_t first_row) {
    Sketch& sketch = sketches_.at(side);
    sketch.lines.resize(table.columns.size());
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const Table::Column& column = table.columns[i];
        if (!column.words.empty()) continue;
        auto frame = static_cast<double>(table.opening_frame() + sketch.rows);
        for (const double value : std::span(column.values).subspan(first_row)) sketch.lines[i].add({frame++, value});
    }

    const Table::Column* xs = table.find("x");
    const Table::Column* ys = table.find("y");
    if (xs != nullptr && ys != nullptr && std::ssize(sketch.path) == sketch.rows) {
        for (std::size_t row = first_row; row < table.rows; ++row) {
            if (!(std::abs(xs->values[row]) < 1e6 && std::abs(ys->values[row]) < 1e6)) break;
            sketch.path.push_back({xs->values[row], ys->values[row]});
        }
    }
    sketch.rows += static_cast<std::int64_t>(table.rows - first_row);
}

LineChart DiffPlot::chart_of(const DiffResult& diff, const std::string& name) const {
    LineChart chart{name, "", {}, {}};
    for (std::size_t side = 0; side < sketches_.size(); ++side) {
        const Table& table = diff.tables.at(side);
        const auto column = static_cast<std::size_t>(table.find(name) - table.columns.data());
        chart.series.emplace_back(blank_series(diff, side)).points = sketches_.at(side).lines[column].points();
    }
    return chart;
}

/// A run has a path only if it has a place on every frame.
void DiffPlot::add_paths(Plot& plot, const DiffResult& diff, const Scenario* scenario) {
    if (!is_numeric(diff, "x") || !is_numeric(diff, "y")) return;
    if (scenario != nullptr && !scenario->stage->focus(scenario->engine->start().data())) return;
    for (std::size_t side = 0; side < sketches_.size(); ++side) {
        Sketch& sketch = sketches_.at(side);
        Series& path = plot.paths.emplace_back(blank_series(diff, side));
        if (std::ssize(sketch.path) == sketch.rows) path.points = std::move(sketch.path);
    }
    const std::vector<Point>& first = plot.paths[0].points;
    if (first.empty()) return;
    plot.scenario = scenario;
    if (!plot.mark) return;
    const auto row = static_cast<std::size_t>(diff.divergence->frame - diff.tables[0].opening_frame());
    plot.mark->place = first[std::min(first.size() - 1, row)];
}

std::string DiffPlot::finish(const DiffResult& diff, const Scenario* scenario) {
    constexpr std::size_t most_charts = 4;
    const auto& [a, b] = diff.tables;
    Plot plot{.title = diff.divergence ? fmt::format("First divergence on frame {}", diff.divergence->frame)
                                       : "No divergence"};
    const auto end = std::max(a.opening_frame() + sketches_[0].rows, b.opening_frame() + sketches_[1].rows);
    plot.time = {static_cast<double>(std::min(a.opening_frame(), b.opening_frame())), static_cast<double>(end - 1)};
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
        const bool wanted =
            is_numeric(diff, name) && !is_fraction(name) && std::find(names.begin(), names.end(), name) == names.end();
        if (wanted && names.size() < most_charts) names.push_back(name);
    }
    for (const std::string& name : names) plot.charts.push_back(chart_of(diff, name));
    return plot.svg();
}
}  // namespace subpixel
