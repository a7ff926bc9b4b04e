#pragma once
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace subpixel::draw {
struct Colour {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 0;  ///< The default is invisible.

    [[nodiscard]] constexpr Colour faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
    }
    friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
            255};
}

/// Plots and the lab share one dark theme.
namespace palette {
inline constexpr Colour page = rgb(0x11151C), panel = rgb(0x1A212C), grid = rgb(0x2E3949);
inline constexpr Colour ink = rgb(0xE8EDF4), faint_ink = rgb(0x97A3B6);
inline constexpr Colour blue = rgb(0x58A6FF), orange = rgb(0xFFA657), green = rgb(0x56D364), red = rgb(0xFF6B6B);
inline constexpr Colour yellow = rgb(0xF2D857), purple = rgb(0xC792EA);
}  // namespace palette

/// y grows downwards.
struct Point {
    double x = 0, y = 0;
};

struct Box {
    double x = 0, y = 0, width = 0, height = 0;

    [[nodiscard]] constexpr double right() const { return x + width; }
    [[nodiscard]] constexpr double bottom() const { return y + height; }
};

/// Strokes keep their width on the page or screen, however the shape is scaled.
struct Style {
    Colour fill{};
    Colour stroke{};
    double stroke_width = 1;
};

struct Rect {
    Box box;
    Style style;
    double corner_radius = 0;
};

struct Ellipse {
    Point centre;
    double x_radius = 0, y_radius = 0;
    Style style;
};

/// Convex, because the lab can fill nothing else.
struct Polygon {
    std::vector<Point> points;
    Style style;
};

struct Line {
    std::vector<Point> points;
    Colour colour;
    double width = 1;
    bool dashed = false;
};

enum class Align : std::uint8_t { left, centre, right };

struct Text {
    Point at;  ///< On the middle of the line's height.
    std::string text;
    Colour colour = palette::ink;
    double size = 12;  ///< Scales with the shapes.
    Align align = Align::left;
};

using Shape = std::variant<Rect, Ellipse, Polygon, Line, Text>;

/// Shapes in the order of painting.
using Picture = std::vector<Shape>;
}  // namespace subpixel::draw
