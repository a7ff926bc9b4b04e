#include "subpixel/draw/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace subpixel::draw {
namespace {
std::string paint_attribute(std::string_view name, Colour colour) {
    if (colour.alpha == 0) return fmt::format(R"( {}="none")", name);
    std::string text = fmt::format(R"( {}="#{:02x}{:02x}{:02x}")", name, colour.red, colour.green, colour.blue);
    if (colour.alpha < 255) text += fmt::format(R"( {}-opacity="{:.2f}")", name, colour.alpha / 255.0);
    return text;
}

/// The size of the UTF-8 character that `text` opens with, or 0 if that is not one that XML allows.
std::size_t character_size(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size == 0) return 1;
    if (size == 1 || size > 4 || size > text.size()) return 0;
    std::uint32_t code = lead & (0x7FU >> size);
    for (const unsigned char byte : text.substr(1, size - 1)) {
        if (byte >> 6 != 2) return 0;
        code = code << 6 | (byte & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    const bool is_reserved = (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
    return code < least.at(size) || is_reserved ? 0 : size;
}

/// Writes shapes, mapping their coordinates itself so that strokes keep their width in every viewer.
struct ShapeWriter {
    std::string& out;
    Point origin{};
    double x_scale = 1;
    double y_scale = 1;

    static double tidy(double value) { return std::round(value * 100) / 100; }
    [[nodiscard]] double x(double value) const { return tidy((value - origin.x) * x_scale); }
    [[nodiscard]] double y(double value) const { return tidy((value - origin.y) * y_scale); }

    void finish(const Style& style) const {
        out += paint_attribute("fill", style.fill);
        if (style.stroke.alpha > 0) {
            out += paint_attribute("stroke", style.stroke) + fmt::format(R"( stroke-width="{}")", style.stroke_width);
        }
        out += "/>\n";
    }

    void open_with_points(std::string_view tag, const std::vector<Point>& points) const {
        out += fmt::format(R"(<{} points=")", tag);
        for (const Point point : points) fmt::format_to(std::back_inserter(out), "{},{} ", x(point.x), y(point.y));
        out += '"';
    }

    void operator()(const Rect& rect) const {
        const Box box = rect.box;
        fmt::format_to(std::back_inserter(out), R"(<rect x="{}" y="{}" width="{}" height="{}")", x(box.x), y(box.y),
                       tidy(x(box.right()) - x(box.x)), tidy(y(box.bottom()) - y(box.y)));
        // Smoothed edges would show seams between the rectangles that make up terrain.
        out += rect.corner_radius > 0 ? fmt::format(R"( rx="{}")", tidy(rect.corner_radius * x_scale))
                                      : R"( shape-rendering="crispEdges")";
        finish(rect.style);
    }

    void operator()(const Ellipse& ellipse) const {
        out += fmt::format(R"(<ellipse cx="{}" cy="{}" rx="{}" ry="{}")", x(ellipse.centre.x), y(ellipse.centre.y),
                           tidy(ellipse.x_radius * x_scale), tidy(ellipse.y_radius * y_scale));
        finish(ellipse.style);
    }

    void operator()(const Polygon& polygon) const {
        open_with_points("polygon", polygon.points);
        finish(polygon.style);
    }

    void operator()(const Line& line) const {
        open_with_points("polyline", line.points);
        if (line.dashed) out += R"( stroke-dasharray="5 4")";
        finish({.stroke = line.colour, .stroke_width = line.width});
    }

    void operator()(const Text& text) const {
        constexpr std::array anchors{"start", "middle", "end"};
        constexpr double middle_to_baseline = 0.35;
        out += fmt::format(R"(<text x="{}" y="{}" font-size="{}" text-anchor="{}"{}>{}</text>)", x(text.at.x),
                           y(text.at.y + text.size * middle_to_baseline), tidy(text.size * y_scale),
                           anchors.at(static_cast<std::size_t>(text.align)), paint_attribute("fill", text.colour),
                           escape_markup(text.text));
        out += '\n';
    }
};
}  // namespace

Svg::Svg(double width, double height, std::string_view title)
    : body_(fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
                        R"(font-family="DejaVu Sans, Verdana, sans-serif" stroke-linejoin="round"><title>{2}</title>)"
                        "\n",
                        std::ceil(width), std::ceil(height), escape_markup(title))) {
    paint({Rect{{0, 0, std::ceil(width), std::ceil(height)}, {.fill = palette::page}}});
}

void Svg::paint(const Picture& picture) {
    for (const Shape& shape : picture) std::visit(ShapeWriter{body_}, shape);
}

void Svg::paint(const Picture& picture, Box view, Box area) {
    body_ += fmt::format(R"(<svg x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}">)", area.x, area.y, area.width,
                         area.height);
    const ShapeWriter writer{body_, {view.x, view.y}, area.width / view.width, area.height / view.height};
    for (const Shape& shape : picture) std::visit(writer, shape);
    body_ += "</svg>\n";
}

std::string escape_markup(std::string_view text) {
    constexpr std::string_view special = "&<>\"'";
    std::string safe;
    while (!text.empty()) {
        const std::size_t size = character_size(text);
        if (size == 0) {
            safe +=
                "\uFFFD";  // One stray byte, as in a name from a spreadsheet's CSV, would keep the file from opening.
        } else if (special.find(text[0]) != std::string_view::npos) {
            safe += fmt::format("&#{};", int{text[0]});
        } else {
            // XML has no way to write control characters.
            safe += static_cast<unsigned char>(text[0]) < ' ' ? " " : text.substr(0, size);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return safe;
}
}  // namespace subpixel::draw
