#include "outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::tiled {
namespace {
using Kind = TileMap::Outline::Kind;

/// XML says so with a tag, and JSON with a key.
bool is_marked(const Element& object, std::string_view shape) {
    return object.flag(shape) || object.child(shape) != nullptr;
}

/// XML lists them in one attribute, and JSON as one element each.
std::vector<TileMap::Point> points_of(const Element& object, std::string_view shape) {
    std::vector<TileMap::Point> points;
    for (const Element& child : object.children) {
        if (child.tag != shape) continue;
        if (child.text("points").empty()) points.push_back({child.number("x"), child.number("y")});
        std::istringstream pairs{std::string(child.text("points"))};
        for (std::string pair; pairs >> pair;) {
            const std::size_t comma = pair.find(',');
            if (comma == std::string::npos) throw Error(in_quotes(pair) + " should be a point like 16,-8");
            const Element point{"", {{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}}, {}, {}};
            points.push_back({point.number("x"), point.number("y")});
        }
    }
    return points;
}

/// A box whose corners are quarters of an ellipse, in sides that stray from it by under 1/16 px.
std::vector<TileMap::Point> rounded_box(TileMap::Point size, TileMap::Point radii) {
    const double radius = std::clamp<double>(std::max(radii.x, radii.y), 1, limits::level_pixels);
    const int sides = static_cast<int>(std::ceil(3 * std::sqrt(radius)));
    std::vector<TileMap::Point> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const double x = quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x;
        const double y = quarter < 2 ? size.y - radii.y : radii.y;
        for (int side = 0; side <= sides; ++side) {
            const double turn = (quarter + 1.0 * side / sides) * std::numbers::pi / 2;
            points.push_back({x + radii.x * std::cos(turn), y + radii.y * std::sin(turn)});
        }
    }
    return points;
}
}  // namespace

bool states_shape(const Element& object) {
    constexpr std::array shapes{"point", "ellipse", "capsule", "polygon", "polyline", "text"};
    return std::any_of(shapes.begin(), shapes.end(), [&](const char* shape) { return is_marked(object, shape); });
}

TileMap::Outline outline_of(const Element& object, TileMap::Point size) {
    if (object.child("polygon") != nullptr) return {Kind::other, points_of(object, "polygon")};
    if (object.child("polyline") != nullptr) {
        std::vector<TileMap::Point> points = points_of(object, "polyline");
        const bool is_closed = points.size() > 3 && points[0].x == points.back().x && points[0].y == points.back().y;
        return {is_closed ? Kind::other : Kind::line, std::move(points)};
    }
    if (is_marked(object, "point") || (size.x == 0 && size.y == 0)) return {Kind::point, {TileMap::Point{}}};
    if (is_marked(object, "ellipse")) return {Kind::other, rounded_box(size, {size.x / 2, size.y / 2})};
    if (is_marked(object, "capsule")) {
        const double radius = std::min(size.x, size.y) / 2;
        return {Kind::other, rounded_box(size, {radius, radius})};
    }
    return {is_marked(object, "text") ? Kind::text : Kind::rectangle, {{0, 0}, {size.x, 0}, size, {0, size.y}}};
}

void put_outline(TileMap::Outline& outline, double degrees, TileMap::Point place) {
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    // Rounded, so that a quarter turn leaves whole pixels whole.
    const auto rounded = [](double pixels) { return std::round(pixels * 1024) / 1024; };
    for (TileMap::Point& point : outline.points) {
        point = {place.x + rounded(point.x * cosine - point.y * sine),
                 place.y + rounded(point.x * sine + point.y * cosine)};
    }
}
}  // namespace subpixel::tiled
