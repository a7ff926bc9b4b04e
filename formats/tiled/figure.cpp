#include "figure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "subpixel/core/error.hpp"

namespace subpixel::tiled {
namespace {
constexpr int cell_size = CellMap::cell_size;

/// The first and the last pixel whose middle lies in a range. One on the very edge counts at either end, so that a
/// shape and its mirror image cover the same pixels.
constexpr double hair = 1e-6;
int first_pixel(double from) { return static_cast<int>(std::ceil(from - 0.5 - hair)); }
int last_pixel(double to) { return static_cast<int>(std::floor(to - 0.5 + hair)); }

/// A line is 1 px thick, below and to the right of where it is drawn.
Extent painted_extent(const TileMap::Outline& outline) {
    const Extent extent = extent_of(outline.points);
    if (outline.kind != TileMap::Outline::Kind::line) return extent;
    return {extent.left, extent.top, extent.right + 1, extent.bottom + 1};
}

class CellRow {
public:
    CellRow(int row, int left, int right)
        : masks(right - left), top_(row * cell_size), left_(left * cell_size), end_(right * cell_size) {}

    /// Where its edges cross, the even-odd rule decides, as in Tiled.
    void fill(std::span<const TileMap::Point> polygon) {
        std::array<std::vector<double>, cell_size> crossings;
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            TileMap::Point upper = polygon[index];
            TileMap::Point lower = polygon[index + 1 < polygon.size() ? index + 1 : 0];
            if (upper.y > lower.y) std::swap(upper, lower);
            if (lower.y < top_ || upper.y > top_ + cell_size) continue;
            for (int line = 0; line < cell_size; ++line) {
                const double y = top_ + line + 0.5;
                if (y < upper.y || y >= lower.y) continue;
                crossings[line].push_back(upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y));
            }
        }
        for (int line = 0; line < cell_size; ++line) {
            std::vector<double>& edges = crossings[line];
            std::sort(edges.begin(), edges.end());
            for (std::size_t n = 0; n + 1 < edges.size(); n += 2)
                fill_span(line, first_pixel(edges[n]), last_pixel(edges[n + 1]));
        }
    }

    void draw_line(std::span<const TileMap::Point> points) {
        for (std::size_t index = 1; index < points.size(); ++index) {
            const TileMap::Point a = points[index - 1], b = points[index];
            if (std::max(a.y, b.y) + 1 < top_ || std::min(a.y, b.y) > top_ + cell_size) continue;
            const bool is_steep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
            const double x = is_steep ? 1 : 0, y = is_steep ? 0 : 1;
            fill(std::array<TileMap::Point, 4>{{a, b, {b.x + x, b.y + y}, {a.x + x, a.y + y}}});
        }
    }

    void copy(const Cutout& picture, const Placement& placement) {
        const TileMap::Point across = placement.across, down = placement.down;
        const double area = across.x * down.y - across.y * down.x;
        if (std::abs(area) < hair) return;
        for (int line = 0; line < cell_size; ++line) {
            const double below = top_ + line + 0.5 - placement.corner.y;
            for (int x = left_; x < end_; ++x) {
                const double beside = x + 0.5 - placement.corner.x;
                const double u = (beside * down.y - below * down.x) / area;
                const double v = (below * across.x - beside * across.y) / area;
                if (u < 0 || v < 0 || u >= picture.width || v >= picture.height) continue;
                const int pixel =
                    (picture.y + static_cast<int>(v)) * picture.image->width + picture.x + static_cast<int>(u);
                if (picture.image->rgba[pixel * Image::channels + 3] != 0)
                    masks[(x - left_) >> 4][line] |= 1U << (x & 15);
            }
        }
    }

    std::vector<CellMap::Mask> masks;

private:
    void fill_span(int line, int first, int last) {
        first = std::max(first, left_) - left_;
        last = std::min(last, end_ - 1) - left_;
        for (; first <= last; first = (first | 15) + 1) {
            masks[first >> 4][line] |= (0xFFFFU << (first & 15)) & (0xFFFFU >> std::max((first | 15) - last, 0));
        }
    }

    int top_;  ///< These are in pixels.
    int left_;
    int end_;
};
}  // namespace

CellBox CellBox::round(const Extent& extent) {
    constexpr double reach = 4.0 * limits::level_pixels;
    if (!(extent.left > -reach && extent.top > -reach && extent.right < reach && extent.bottom < reach)) {
        throw Error("it reaches far beyond the limit of 32,768 px for a level");
    }
    return {first_pixel(extent.left) >> 4, first_pixel(extent.top) >> 4, (last_pixel(extent.right) >> 4) + 1,
            (last_pixel(extent.bottom) >> 4) + 1};
}

void CellBox::include(const CellBox& other) {
    if (other.is_empty()) return;
    *this = {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
             std::max(bottom, other.bottom)};
}

void CellBox::check_size() const {
    if (std::max(width(), height()) <= limits::level_pixels / cell_size) return;
    throw Error(fmt::format("it is {} x {} px, over the limit of 32,768 px either way", width() * cell_size,
                            height() * cell_size));
}

Figure Figure::of_tile(const TileMap::Tile& tile, const Cutout& cutout, const Placement& placement) {
    if (tile.shapes.empty()) return {.picture = cutout, .placement = placement};
    Figure figure{.outlines = tile.shapes};
    for (TileMap::Outline& outline : figure.outlines) {
        for (TileMap::Point& point : outline.points) point = placement(point.x, point.y);
    }
    return figure;
}

CellBox Figure::cells() const {
    if (picture.image != nullptr) return CellBox::round(extent_of(placement.corners_of(picture)));
    CellBox box;
    for (const TileMap::Outline& outline : outlines) {
        const CellBox own = CellBox::round(painted_extent(outline));
        if (box.is_empty()) box = own;
        box.include(own);
    }
    return box;
}

std::uint64_t Figure::effort() const {
    const CellBox box = cells();
    if (box.is_empty()) return 0;
    const auto area = static_cast<std::uint64_t>(box.width()) * box.height();
    std::uint64_t effort = picture.image != nullptr ? area * cell_size * cell_size : 0;
    for (const TileMap::Outline& outline : outlines) {
        effort += area * cell_size + std::uint64_t{outline.points.size()} * box.height();
        for (std::size_t index = 1; index < outline.points.size(); ++index) {
            effort +=
                static_cast<std::uint64_t>(cell_size * std::abs(outline.points[index].y - outline.points[index - 1].y));
        }
    }
    return effort;
}

std::vector<CellMap::Mask> Figure::paint_row(int row, int left, int right) const {
    CellRow cells(row, left, right);
    if (picture.image != nullptr) cells.copy(picture, placement);
    for (const TileMap::Outline& outline : outlines) {
        outline.kind == TileMap::Outline::Kind::line ? cells.draw_line(outline.points) : cells.fill(outline.points);
    }
    return std::move(cells.masks);
}
}  // namespace subpixel::tiled
