#include "icons.hpp"

#include <cmath>

namespace subpixel::lab {
draw::Picture icon_picture(Icon icon, draw::Colour colour) {
    using namespace draw;
    const Style ink{.fill = colour};
    const auto bar = [&](double x) { return Rect{{x - 1.25, -5, 2.5, 10}, ink, 0.6}; };
    const auto arrow = [&](double base, double point) { return Polygon{{{base, -5.5}, {point, 0}, {base, 5.5}}, ink}; };
    const auto line = [&](std::vector<Point> points) { return Line{std::move(points), colour, 2}; };
    const auto tile = [&](double x, double y) { return Rect{{x, y, 5, 5}, ink, 1.2}; };
    const auto eye = [](double x) { return Ellipse{{x, -1.5}, 1.1, 1.4, {.fill = palette::panel}}; };
    switch (icon) {
        case Icon::again: {
            std::vector<Point> arc;
            for (int part = 0; part <= 16; ++part)
                arc.push_back({5.2 * std::sin(part * 0.31), 0.6 - 5.2 * std::cos(part * 0.31)});
            return {line(arc), Polygon{{{0.6, -7.8}, {-4, -4.6}, {0.6, -1.4}}, ink}};
        }
        case Icon::back:
            return {bar(4), arrow(1, -6)};
        case Icon::play:
            return {arrow(-4, 6)};
        case Icon::pause:
            return {bar(-3), bar(3)};
        case Icon::forward:
            return {bar(-4), arrow(-1, 6)};
        case Icon::rewind:
            return {arrow(6, -1), arrow(-1, -8)};
        case Icon::marker:
            return {line({{-4, -6}, {-4, 6.5}}), Polygon{{{-4, -6}, {6, -2.5}, {-4, 1}}, ink}};
        case Icon::ghost:
            return {Ellipse{{0, -1.5}, 5, 5, ink},
                    Rect{{-5, -1.5, 10, 5}, ink},
                    Polygon{{{-5, 3}, {-1.5, 3}, {-5, 6.5}}, ink},
                    Polygon{{{-2.5, 3}, {2.5, 3}, {0, 6.5}}, ink},
                    Polygon{{{1.5, 3}, {5, 3}, {5, 6.5}}, ink},
                    eye(-2),
                    eye(2)};
        case Icon::home:
            return {tile(-5.75, -5.75), tile(0.75, -5.75), tile(-5.75, 0.75), tile(0.75, 0.75)};
        case Icon::menu:
            return {line({{-6, -4}, {6, -4}}), line({{-6, 0}, {6, 0}}), line({{-6, 4}, {6, 4}})};
        case Icon::close:
            return {line({{-4, -4}, {4, 4}}), line({{-4, 4}, {4, -4}})};
    }
    return {};
}
}  // namespace subpixel::lab
