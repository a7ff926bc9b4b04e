#include "subpixel/jobs/plot.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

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

/// Widens one side of a view to `size`, keeping it within the level where that is possible.
Span widen(Span path, double size, Span level) {
    constexpr double room = 24;
    const Span bounds{std::min(level.low, path.low - room), std::max(level.high, path.high + room)};
    size = std::min(std::max(size, path.high - path.low + 4 * room), bounds.high - bounds.low);
    const double low = std::max(bounds.low, std::min((path.low + path.high - size) / 2, bounds.high - size));
    return {low, low + size};
}

std::optional<Box> view_of(const Plot& plot) {
    Span x{HUGE_VAL, -HUGE_VAL};
    Span y = x;
    for (const Series& path : plot.paths) {
        for (const Point point : path.points) {
            x = {std::min(x.low, point.x), std::max(x.high, point.x)};
            y = {std::min(y.low, point.y), std::max(y.high, point.y)};
        }
    }
    const bool has_level = plot.scenario != nullptr;
    if (x.low > x.high) return has_level ? std::optional(plot.scenario->stage->extent()) : std::nullopt;
    const Box level = has_level ? plot.scenario->stage->extent() : Box{x.low, y.low, 0, 0};
    x = widen(x, 480, {level.x, level.right()});
    y = widen(y, std::max(224.0, (x.high - x.low) / 5), {level.y, level.bottom()});
    return Box{x.low, y.low, x.high - x.low, y.high - y.low};
}

/// Leaves out what would not show at this scale: tiny moves and, in a long run, ground that was covered before.
void add_path(Picture& picture, const Series& path, double scale) {
    constexpr std::size_t long_run = 20'000;
    const auto cell = [&](Point point) {
        return std::llround(point.x * scale / 2) * 1'000'003 + std::llround(point.y * scale / 2);
    };
    std::unordered_set<std::int64_t> covered;
    Line line{{}, path.colour, 2, path.dashed};
    Point last = path.points.front();
    line.points.push_back(last);
    for (const Point point : path.points) {
        if ((std::abs(point.x - last.x) + std::abs(point.y - last.y)) * scale < 1) continue;
        last = point;
        if (path.points.size() > long_run && !covered.insert(cell(point)).second) {
            if (line.points.size() > 1) line.points.push_back(point), picture.emplace_back(line);
            line.points.clear();
        }
        line.points.push_back(point);
    }
    picture.emplace_back(line);
    for (const Point end : {path.points.front(), path.points.back()}) {
        picture.emplace_back(Ellipse{end, 3.5 / scale, 3.5 / scale, {path.colour, palette::page}});
    }
}

Picture map_of(const Plot& plot, Box view, double scale) {
    Picture map{Rect{view, {.fill = palette::panel}}};
    if (plot.scenario != nullptr) plot.scenario->stage->draw_level(map, view, {});
    for (const Plot::Actor& actor : plot.actors) {
        plot.scenario->stage->draw_state(map, view, *plot.scenario->engine, actor.state.data(), actor.look);
    }
    for (const Series& path : plot.paths) {
        if (!path.points.empty()) add_path(map, path, scale);
    }
    if (plot.mark && plot.mark->place) {
        map.emplace_back(
            Ellipse{*plot.mark->place, 9 / scale, 9 / scale, {.stroke = palette::red, .stroke_width = 2.5}});
    }
    return map;
}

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
    const std::optional<Box> view = view_of(*this);
    Box map_area;
    if (view) {
        if (paths.size() > 1) {
            add_legend(page, {page_width - margin, top}, paths);
            top += 14;
        }
        const double scale = std::min((page_width - 2 * margin) / view->width, tallest_map / view->height);
        map_area = {(page_width - view->width * scale) / 2, top, view->width * scale, view->height * scale};
        top = map_area.bottom() + 8;
    }
    top = add_charts(page, *this, top + (mark ? 20 : 0));

    Svg svg(page_width, top + 8, title);
    if (view) svg.paint(map_of(*this, *view, map_area.width / view->width), *view, map_area);
    svg.paint(page);
    return svg.finish();
}

std::vector<Point> path_of(const Scenario& scenario, const Engine& engine, std::span<const Input> inputs) {
    const std::optional<Point> start = scenario.stage->focus(engine.start().data());
    if (!start) return {};
    std::vector<Point> path{*start};
    replay(engine, inputs,
           [&](const Moment& moment) { path.push_back(scenario.stage->focus(moment.state).value_or(path.back())); });
    return path;
}
}  // namespace subpixel
