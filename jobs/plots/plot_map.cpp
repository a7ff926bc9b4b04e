#include "plots/plot_map.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace subpixel {
using namespace draw;

namespace {
/// In the game's pixels. Any wider, and the player would be too small to see.
constexpr double widest_view = 2400;
constexpr double most_views = 14;

/// Widens one side of a view to `size`, keeping it within the level where that is possible.
Span widen(Span path, double size, Span level) {
    constexpr double room = 24;
    const Span bounds{std::min(level.low, path.low - room), std::max(level.high, path.high + room)};
    size = std::min(std::max(size, path.high - path.low + 4 * room), bounds.high - bounds.low);
    const double low = std::max(bounds.low, std::min((path.low + path.high - size) / 2, bounds.high - size));
    return {low, low + size};
}

struct Reach {
    Span x{HUGE_VAL, -HUGE_VAL};
    Span y{HUGE_VAL, -HUGE_VAL};

    [[nodiscard]] bool empty() const { return x.low > x.high; }
};

/// Of the paths' points whose x is in `within`.
Reach reach_of(const Plot& plot, Span within) {
    Reach reach;
    for (const Series& path : plot.paths) {
        for (const Point point : path.points) {
            if (point.x < within.low || point.x > within.high) continue;
            reach.x = {std::min(reach.x.low, point.x), std::max(reach.x.high, point.x)};
            reach.y = {std::min(reach.y.low, point.y), std::max(reach.y.high, point.y)};
        }
    }
    return reach;
}

/// The squares of a view, each two pixels of the page wide, that a path has been through.
class Coverage {
public:
    Coverage(Box view, double scale)
        : view_(view),
          scale_(scale / 2),
          columns_(static_cast<std::size_t>(view.width * scale_) + 1),
          covered_(columns_ * (static_cast<std::size_t>(view.height * scale_) + 1)) {}

    /// Whether the point is the first in its square. One outside the view counts for the nearest.
    bool cover(Point point) {
        const auto column = static_cast<int>(std::clamp(point.x - view_.x, 0.0, view_.width) * scale_);
        const auto row = static_cast<int>(std::clamp(point.y - view_.y, 0.0, view_.height) * scale_);
        return std::exchange(covered_[row * columns_ + column], 1) == 0;
    }

private:
    Box view_;
    double scale_;
    std::size_t columns_;
    std::vector<std::uint8_t> covered_;
};

/// Leaves out what would not show at this scale: tiny moves, what is out of view and, in a long run, ground that was
/// covered before.
void add_path(Picture& picture, const Series& path, Box view, double scale) {
    constexpr std::size_t long_run = 20'000;
    std::optional<Coverage> coverage;
    if (path.points.size() > long_run) coverage.emplace(view, scale);
    Line line{{}, path.colour, 2, path.dashed};
    Point last = path.points.front();
    line.points.push_back(last);
    for (const Point point : path.points) {
        if ((std::abs(point.x - last.x) + std::abs(point.y - last.y)) * scale < 1) continue;
        const bool out_of_view = std::max(last.x, point.x) < view.x || std::min(last.x, point.x) > view.right();
        last = point;
        if (out_of_view || (coverage && !coverage->cover(point))) {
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

}  // namespace

std::vector<Box> map_views(const Plot& plot) {
    const Reach whole = reach_of(plot, {-HUGE_VAL, HUGE_VAL});
    const bool has_level = plot.scenario != nullptr;
    if (whole.empty()) return has_level ? std::vector{plot.scenario->stage->extent()} : std::vector<Box>{};
    const Box level = has_level ? plot.scenario->stage->extent() : Box{whole.x.low, whole.y.low, 0, 0};
    const Span x = widen(whole.x, 480, {level.x, level.right()});
    const auto count = static_cast<int>(std::min(most_views, std::ceil((x.high - x.low) / widest_view)));
    const double width = (x.high - x.low) / count;
    std::vector<Box> views;
    for (int i = 0; i < count; ++i) {
        const double left = x.low + i * width;
        const Reach part = count == 1 ? whole : reach_of(plot, {left, left + width});
        if (part.empty()) continue;
        const Span y = widen(part.y, std::max(224.0, width / 5), {level.y, level.bottom()});
        views.push_back({left, y.low, width, y.high - y.low});
    }
    return views;
}

Picture map_picture(const Plot& plot, Box view, double scale) {
    constexpr double reach = 640;  // Objects live this far from the player.
    Picture map{Rect{view, {.fill = palette::panel}}};
    if (plot.scenario != nullptr) plot.scenario->stage->draw_level(map, view, {});
    for (const Plot::Actor& actor : plot.actors) {
        const std::optional<Point> place = plot.scenario->stage->focus(actor.state.data());
        if (place && (place->x < view.x - reach || place->x > view.right() + reach)) continue;
        plot.scenario->stage->draw_state(map, view, *plot.scenario->engine, actor.state.data(), actor.look);
    }
    for (const Series& path : plot.paths) {
        if (!path.points.empty()) add_path(map, path, view, scale);
    }
    for (const Plot::Mark& milestone : plot.milestones) {
        const Point place = *milestone.place;
        if (place.x < view.x || place.x > view.right()) continue;
        const double room = 18 / scale;
        const Point at{std::clamp(place.x, view.x + room, view.right() - room),
                       std::max(place.y - room, view.y + room / 2)};
        map.emplace_back(Text{at, milestone.label, palette::ink, 11 / scale, Align::centre});
    }
    if (plot.mark && plot.mark->place) {
        map.emplace_back(
            Ellipse{*plot.mark->place, 9 / scale, 9 / scale, {.stroke = palette::red, .stroke_width = 2.5}});
    }
    return map;
}
}  // namespace subpixel
