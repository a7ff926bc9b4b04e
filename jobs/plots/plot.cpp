#include "subpixel/jobs/plot.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "plots/plot_map.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/draw/svg.hpp"

namespace subpixel {
namespace {
using namespace draw;

constexpr double page_width = 960;
constexpr double margin = 24;
constexpr double title_height = 44;
constexpr double tallest_map = 480;
constexpr double chart_height = 160;
constexpr double axis_height = 30;

/// The colour of each label, since a short band has no room for its own.
std::vector<Series> band_key(const Plot& plot) {
    std::vector<Series> key;
    for (const BandChart::Row& row : plot.bands) {
        for (const BandChart::Band& band : row.bands) {
            const auto is_it = [&](const Series& entry) { return entry.name == band.label; };
            if (!band.label.empty() && std::none_of(key.begin(), key.end(), is_it))
                key.push_back({band.label, band.colour, {}});
        }
    }
    return key;
}

/// Returns the y at which the charts end.
double add_charts(Picture& page, Plot& plot, double top) {
    const double first_top = top;
    const bool alone = plot.charts.size() == 1 && plot.scenario == nullptr && plot.paths.empty();
    for (LineChart& chart : plot.charts) {
        const bool last = plot.bands.empty() && &chart == &plot.charts.back();
        chart.x = plot.time;
        chart.x_label = last ? plot.time_label : "";
        const Box area{0, top, page_width, (alone ? 2 : 1) * chart_height + (last ? axis_height : 0)};
        add_chart(page, area, chart);
        top = area.bottom();
    }
    if (!plot.bands.empty()) {
        if (const std::vector<Series> key = band_key(plot); !key.empty()) {
            add_legend(page, {page_width - margin, top + 10}, key);
            top += 20;
        }
        const BandChart chart{plot.time_label, plot.time, plot.bands};
        add_chart(page, {0, top, page_width, chart.height()}, chart);
        top += chart.height();
    }
    if (plot.mark) {
        const double x = chart_x({0, 0, page_width, 0}, plot.time, plot.mark->time);
        page.emplace_back(Line{{{x, first_top}, {x, top - axis_height - 8}}, palette::red, 1.5, true});
        page.emplace_back(Text{
            {x, first_top - 9}, plot.mark->label, palette::red, 12, x > page_width / 2 ? Align::right : Align::left});
    }
    return top;
}
}  // namespace

std::string Plot::svg() {
    Picture page{Text{{margin, title_height / 2}, title, palette::ink, 16}};
    double top = title_height;
    const std::vector<Box> views = map_views(*this);
    if (!views.empty() && paths.size() > 1) {
        add_legend(page, {page_width - margin, top}, paths);
        top += 14;
    }
    std::vector<Box> areas;
    for (const Box view : views) {
        if (views.size() > 1) {
            const std::string label = fmt::format("x = {:.0f} to {:.0f}", view.x, view.right());
            page.emplace_back(Text{{margin, top + 6}, label, palette::faint_ink, 11});
            top += 16;
        }
        // Several views share a scale, however tall one of them is.
        const double tallest = views.size() > 1 ? 2 * tallest_map : tallest_map;
        const double scale = std::min((page_width - 2 * margin) / view.width, tallest / view.height);
        areas.push_back({(page_width - view.width * scale) / 2, top, view.width * scale, view.height * scale});
        top = areas.back().bottom() + 8;
    }
    top = add_charts(page, *this, top + (mark ? 20 : 0));

    Svg svg(page_width, top + 8, title);
    for (std::size_t i = 0; i < views.size(); ++i)
        svg.paint(map_picture(*this, views[i], areas[i].width / views[i].width), views[i], areas[i]);
    svg.paint(page);
    return svg.finish();
}

std::vector<Point> path_of(const Scenario& scenario, const Engine& engine, std::span<const Input> inputs) {
    const std::optional<Point> start = scenario.stage->focus(engine.start().data());
    if (!start) return {};
    std::vector<Point> path{*start};
    path.reserve(inputs.size() + 1);
    replay(engine, inputs,
           [&](const Moment& moment) { path.push_back(scenario.stage->focus(moment.state).value_or(path.back())); });
    return path;
}
}  // namespace subpixel
