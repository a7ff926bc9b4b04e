#pragma once
#include <span>
#include <string>
#include <vector>

#include "subpixel/draw/picture.hpp"

namespace subpixel::draw {
struct Series {
    std::string name;  ///< If it is empty, the legend leaves the series out.
    Colour colour;
    std::vector<Point> points;  ///< In order of x. A y that is NaN leaves a gap.
    bool dashed = false;
};

struct Span {
    double low = 0, high = 1;
};

struct LineChart {
    std::string title;
    std::string x_label;  ///< The x axis has numbers only if it has a label.
    Span x;
    std::vector<Series> series;
};

/// Labelled stretches of time, one row each: buttons held, or phases.
struct BandChart {
    struct Band {
        Span x;
        Colour colour;
        std::string label;
    };
    struct Row {
        std::string name;
        std::vector<Band> bands;
    };

    std::string x_label;
    Span x;
    std::vector<Row> rows;

    [[nodiscard]] double height() const;
};

/// Charts of one width line up, so that several can share a time axis.
void add_chart(Picture& picture, Box area, const LineChart& chart);
void add_chart(Picture& picture, Box area, const BandChart& chart);
/// Where `value` of the x axis falls on the page.
double chart_x(Box area, Span x, double value);

/// The colour of the nth series.
Colour series_colour(std::size_t index);
/// Names and colours in a row that ends at `right_end`.
void add_legend(Picture& picture, Point right_end, std::span<const Series> series);
}  // namespace subpixel::draw
