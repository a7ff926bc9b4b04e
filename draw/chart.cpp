#include "subpixel/draw/chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace subpixel::draw {
namespace {
constexpr double left_margin = 72;
constexpr double right_margin = 24;
constexpr double title_height = 26;
constexpr double axis_height = 38;
constexpr double row_height = 18;
constexpr double label_size = 11;
constexpr double letter_width = 0.62 * label_size;

/// Round numbers within `span`, about `count` of them.
std::vector<double> ticks(Span span, int count) {
    const double rough = (span.high - span.low) / count;
    if (!(rough > 0)) return {};
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
    const double first = std::ceil(span.low / step);
    std::vector<double> values;
    for (int i = 0; i <= count && (first + i) * step <= span.high; ++i) values.push_back((first + i) * step + 0.0);
    return values;
}

Box frame_of(Box area, double top, const std::string& x_label) {
    return {area.x + left_margin, area.y + top, area.width - left_margin - right_margin,
            area.height - top - (x_label.empty() ? 8 : axis_height)};
}

void add_frame(Picture& picture, Box area, Box frame, Span x, const std::string& label) {
    picture.emplace_back(Rect{frame, {.fill = palette::panel}});
    const bool whole = x.low == std::floor(x.low) && x.high == std::floor(x.high) && x.high - x.low > 3;
    for (const double value : ticks(x, static_cast<int>(frame.width / 70))) {
        if (whole && value != std::floor(value)) continue;
        const double at = chart_x(area, x, value);
        picture.emplace_back(Line{{{at, frame.y}, {at, frame.bottom()}}, palette::grid});
        if (label.empty()) continue;
        picture.emplace_back(Text{
            {at, frame.bottom() + 11}, fmt::format("{:.10g}", value), palette::faint_ink, label_size, Align::centre});
    }
    if (label.empty()) return;
    picture.emplace_back(
        Text{{frame.x + frame.width / 2, frame.bottom() + 27}, label, palette::faint_ink, label_size, Align::centre});
}

Span y_span(const std::vector<Series>& all) {
    Span span{HUGE_VAL, -HUGE_VAL};
    for (const Series& series : all) {
        for (const Point point : series.points) {
            if (!std::isnan(point.y)) span = {std::min(span.low, point.y), std::max(span.high, point.y)};
        }
    }
    if (span.low > span.high) return {};
    const double margin = span.high > span.low ? (span.high - span.low) * 0.08 : 1;
    return {span.low - margin, span.high + margin};
}

/// Keeps only the extremes of the points that share a pixel column, so that a long run draws as cheaply as a short one.
void extend(std::vector<Point>& line, Point point) {
    const std::size_t size = line.size();
    if (size < 3 || std::floor(line[size - 3].x) != std::floor(point.x)) return line.push_back(point);
    const auto [low, high] = std::minmax({line[size - 3].y, line[size - 2].y, line[size - 1].y});
    line[size - 3].y = low;
    line[size - 2].y = high;
    line[size - 1] = point;
}
}  // namespace

double chart_x(Box area, Span x, double value) {
    const double share = x.high > x.low ? (value - x.low) / (x.high - x.low) : 0;
    return area.x + left_margin + share * (area.width - left_margin - right_margin);
}

Colour series_colour(std::size_t index) {
    constexpr std::array colours{palette::blue,   palette::orange, palette::green,    palette::purple,
                                 palette::yellow, palette::red,    rgb(0x5EDFD6),     rgb(0xF49AC1),
                                 rgb(0xB5C46A),   rgb(0xC9A27E),   palette::faint_ink};
    return colours[index % colours.size()];
}

void add_legend(Picture& picture, Point right_end, std::span<const Series> series) {
    const auto width_of = [](const Series& entry) {
        return entry.name.empty() ? 0 : 32 + letter_width * static_cast<double>(entry.name.size());
    };
    double x = right_end.x;
    for (const Series& entry : series) x -= width_of(entry);
    for (const Series& entry : series) {
        if (entry.name.empty()) continue;
        picture.emplace_back(Line{{{x + 12, right_end.y}, {x + 27, right_end.y}}, entry.colour, 2.5, entry.dashed});
        picture.emplace_back(Text{{x + 32, right_end.y}, entry.name, palette::ink, label_size});
        x += width_of(entry);
    }
}

void add_chart(Picture& picture, Box area, const LineChart& chart) {
    const Box frame = frame_of(area, title_height, chart.x_label);
    const Span y = y_span(chart.series);
    const auto chart_y = [&](double value) {
        return frame.bottom() - (value - y.low) / (y.high - y.low) * frame.height;
    };

    add_frame(picture, area, frame, chart.x, chart.x_label);
    picture.emplace_back(Text{{frame.x, area.y + title_height / 2}, chart.title, palette::ink, 13});
    add_legend(picture, {frame.right(), area.y + title_height / 2}, chart.series);
    for (const double value : ticks(y, std::max(5, static_cast<int>(frame.height / 22)))) {
        const double at = chart_y(value);
        picture.emplace_back(
            Line{{{frame.x, at}, {frame.right(), at}}, value == 0 ? palette::faint_ink.faded(0.6) : palette::grid});
        picture.emplace_back(
            Text{{frame.x - 6, at}, fmt::format("{:.9g}", value), palette::faint_ink, label_size, Align::right});
    }
    for (const Series& series : chart.series) {
        std::vector<Point> line;
        const auto finish_line = [&] {
            if (line.size() > 1) picture.emplace_back(Line{line, series.colour, 1.8, series.dashed});
            line.clear();
        };
        for (const Point point : series.points) {
            std::isnan(point.y) ? finish_line() : extend(line, {chart_x(area, chart.x, point.x), chart_y(point.y)});
        }
        finish_line();
    }
}

double BandChart::height() const {
    return static_cast<double>(rows.size()) * row_height + 4 + (x_label.empty() ? 8 : axis_height);
}

void add_chart(Picture& picture, Box area, const BandChart& chart) {
    const Box frame = frame_of(area, 4, chart.x_label);
    add_frame(picture, area, frame, chart.x, chart.x_label);
    double top = frame.y;
    for (const BandChart::Row& row : chart.rows) {
        picture.emplace_back(
            Text{{frame.x - 6, top + row_height / 2}, row.name, palette::faint_ink, label_size, Align::right});
        double painted_to = 0;
        for (const BandChart::Band& band : row.bands) {
            const double left = chart_x(area, chart.x, band.x.low);
            const double right = chart_x(area, chart.x, band.x.high);
            if (right <= painted_to) continue;  // Less than a pixel wide, and already covered.
            const double width = std::max(1.0, right - left);
            painted_to = left + width;
            picture.emplace_back(Rect{{left, top + 2, width, row_height - 4}, {.fill = band.colour}});
            if (band.label.empty() || width < letter_width * static_cast<double>(band.label.size()) + 4) continue;
            picture.emplace_back(
                Text{{left + width / 2, top + row_height / 2}, band.label, palette::page, label_size, Align::centre});
        }
        top += row_height;
    }
}
}  // namespace subpixel::draw
