#include <algorithm>
#include <cmath>

#include "subpixel/formats/tile_images.hpp"

namespace subpixel {
namespace {
using Point = TileMap::Point;

/// The placement that puts a cutout's middle at `middle`.
Placement centred(Point middle, Point across, Point down, const Cutout& cutout) {
    const Placement from_middle{middle, across, down};
    return {from_middle(-cutout.width / 2.0, -cutout.height / 2.0), across, down};
}

Point scale_to(Point size, const TileMap::Tile& tile, const Cutout& cutout) {
    const Point scale{size.x / cutout.width, size.y / cutout.height};
    const double least = std::min(scale.x, scale.y);
    return tile.keeps_aspect ? Point{least, least} : scale;
}

double sign_for(std::uint32_t flips, std::uint32_t flip) { return (flips & flip) != 0 ? -1 : 1; }
}  // namespace

Extent extent_of(std::span<const Point> points) {
    Extent extent{points[0].x, points[0].y, points[0].x, points[0].y};
    for (const Point point : points) {
        extent = {std::min(extent.left, point.x), std::min(extent.top, point.y), std::max(extent.right, point.x),
                  std::max(extent.bottom, point.y)};
    }
    return extent;
}

std::vector<Point> Placement::corners_of(const Cutout& cutout) const {
    return {corner, (*this)(cutout.width, 0), (*this)(cutout.width, cutout.height), (*this)(0, cutout.height)};
}

/// A tile stands on the bottom left corner of its cell, turned or not, and its offset is not flipped with it.
Placement place_in_cell(const TileMap& map, const TileMap::Tile& tile, const Cutout& cutout, std::uint32_t flips) {
    Point size{1.0 * cutout.width, 1.0 * cutout.height};
    if (tile.fills_cell) size = {1.0 * map.tile_width, 1.0 * map.tile_height};
    const Point scale = scale_to(size, tile, cutout);
    const bool diagonal = (flips & TileMap::flip_diagonal) != 0;
    if (diagonal) size = {size.y, size.x};
    const Point middle{size.x / 2 + tile.offset.x * scale.x, map.tile_height - size.y / 2 + tile.offset.y * scale.y};
    const double x = sign_for(flips, TileMap::flip_x);
    const double y = sign_for(flips, TileMap::flip_y);
    if (diagonal) return centred(middle, {0, y * scale.x}, {x * scale.y, 0}, cutout);
    return centred(middle, {x * scale.x, 0}, {0, y * scale.y}, cutout);
}

Placement place_object(const TileMap::Object& object, const Cutout& cutout) {
    const std::vector<Point>& corners = object.outline.points;
    const Point top{corners[1].x - corners[0].x, corners[1].y - corners[0].y};
    const Point side{corners[3].x - corners[0].x, corners[3].y - corners[0].y};
    constexpr double least = 1.0 / 1024;
    const Point size{std::max(std::hypot(top.x, top.y), least), std::max(std::hypot(side.x, side.y), least)};
    const Point scale = scale_to(size, *object.tile, cutout);
    const double x = sign_for(object.flips, TileMap::flip_x) * scale.x / size.x;
    const double y = sign_for(object.flips, TileMap::flip_y) * scale.y / size.y;
    return centred({(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2}, {top.x * x, top.y * x},
                   {side.x * y, side.y * y}, cutout);
}
}  // namespace subpixel
