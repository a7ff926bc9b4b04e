#include "painter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "textures.hpp"

namespace subpixel::lab {
namespace {
using namespace draw;

/// A picture sizes text by its em, and ImGui by its line.
constexpr double line_per_em = 1.164;

struct ShapePainter {
    ImDrawList& list;
    Box view;
    Box area;
    float line_scale;  ///< How many of the area's pixels a stroke of 1 takes.

    [[nodiscard]] double scale() const { return area.height / view.height; }
    [[nodiscard]] ImVec2 at(Point point) const {
        const Point mapped = map_point(point, view, area);
        return vec(mapped.x, mapped.y);
    }
    [[nodiscard]] float thickness(double width) const { return static_cast<float>(width) * line_scale; }

    /// Fills and strokes the list's path, which runs clockwise, or else ImGui would smooth its edges inwards.
    void finish(const Style& style) const {
        const ImVector<ImVec2>& path = list._Path;
        if (style.fill.alpha > 0) list.AddConvexPolyFilled(path.Data, path.Size, packed(style.fill));
        if (style.stroke.alpha > 0) {
            list.AddPolyline(path.Data, path.Size, packed(style.stroke), ImDrawFlags_Closed,
                             thickness(style.stroke_width));
        }
        list.PathClear();
    }

    void operator()(const Rect& rect) const {
        const ImVec2 low = at({rect.box.x, rect.box.y});
        const ImVec2 high = at({rect.box.right(), rect.box.bottom()});
        Style style = rect.style;
        if (rect.corner_radius == 0) {
            // Unsmoothed, so that no seam shows between the rectangles that make up terrain.
            list.AddRectFilled(low, high, packed(style.fill));
            if (style.stroke == std::exchange(style.fill, {})) return;  // Such an outline is only there to hide seams.
        }
        list.PathRect(low, high, static_cast<float>(rect.corner_radius * scale()));
        finish(style);
    }

    void operator()(const Ellipse& ellipse) const {
        const double radius = std::max(ellipse.x_radius, ellipse.y_radius) * scale();
        const int sides = std::clamp(static_cast<int>(6 * std::sqrt(std::max(0.0, radius))), 8, 96);
        for (int side = 0; side < sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / sides;
            list.PathLineTo(at({ellipse.centre.x + ellipse.x_radius * std::cos(angle),
                                ellipse.centre.y + ellipse.y_radius * std::sin(angle)}));
        }
        finish(ellipse.style);
    }

    void operator()(const Polygon& polygon) const {
        double twice_area = 0;
        for (std::size_t i = 0; i < polygon.points.size(); ++i) {
            const Point from = polygon.points[i];
            const Point to = polygon.points[(i + 1) % polygon.points.size()];
            twice_area += from.x * to.y - to.x * from.y;
            list.PathLineTo(at(from));
        }
        if (twice_area < 0) std::reverse(list._Path.begin(), list._Path.end());
        finish(polygon.style);
    }

    /// Strokes 5 pixels in every 9, as the SVG writer does.
    void dash(const Line& line) const {
        const double on = thickness(5);
        const double period = thickness(9);
        double phase = 0;
        for (std::size_t i = 1; i < line.points.size(); ++i) {
            const ImVec2 from = at(line.points[i - 1]);
            const ImVec2 to = at(line.points[i]);
            const double length = std::hypot(to.x - from.x, to.y - from.y);
            const auto along = [&](double distance) {
                const double share = std::clamp(distance / length, 0.0, 1.0);
                return vec(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
            };
            for (int count = phase < on ? 0 : 1; length > 0 && count * period - phase < length; ++count) {
                list.PathLineTo(along(count * period - phase));
                list.PathLineTo(along(count * period - phase + on));
                list.PathStroke(packed(line.colour), 0, thickness(line.width));
            }
            phase = std::fmod(phase + length, period);
        }
    }

    void operator()(const Line& line) const {
        if (line.dashed) return dash(line);
        for (const Point point : line.points) list.PathLineToMergeDuplicate(at(point));
        list.PathStroke(packed(line.colour), 0, thickness(line.width));
    }

    void operator()(const Sprite& sprite) const {
        ImTextureID texture = texture_of(sprite.bitmap);
        if (texture == nullptr) return;
        // A hair inside the source, or a screen pixel on its very edge could take the colour of the next tile.
        constexpr double inset = 0.02;
        const Box& part = sprite.source;
        const ImVec2 low = vec((part.x + inset) / sprite.bitmap->width, (part.y + inset) / sprite.bitmap->height);
        const ImVec2 high =
            vec((part.right() - inset) / sprite.bitmap->width, (part.bottom() - inset) / sprite.bitmap->height);
        list.AddImageQuad(texture, at(sprite.corners[0]), at(sprite.corners[1]), at(sprite.corners[2]),
                          at(sprite.corners[3]), low, {high.x, low.y}, high, {low.x, high.y}, packed(sprite.tint));
    }

    void operator()(const Text& text) const {
        const auto height = static_cast<float>(text.size * line_per_em * scale());
        const ImFont* face = font_for_height(height);
        const float size = std::abs(height - height_of(face)) < 1 ? height_of(face) : height;
        const float width = face->CalcTextSizeA(size, FLT_MAX, 0, text.text.c_str()).x;
        const ImVec2 anchor = at(text.at);
        const float left = anchor.x - width * static_cast<float>(text.align) / 2;
        list.AddText(face, size, {left, std::round(anchor.y - size / 2)}, packed(text.colour), text.text.c_str());
    }

    void operator()(const Tag& tag) const {
        const float height = 13 * line_scale;
        const ImFont* face = font_for_height(height);
        const float half = face->CalcTextSizeA(height, FLT_MAX, 0, tag.text.c_str()).x / 2;
        const float rim = 5 * line_scale;
        // A ghost that has left the view is named at the edge by which it left.
        const ImVec2 wanted = at(tag.at);
        const ImVec2 middle =
            vec(std::max(area.x + half + 2 * rim, std::min<double>(wanted.x, area.right() - half - 2 * rim)),
                std::max(area.y + height, std::min<double>(wanted.y - height / 2, area.bottom() - height)));
        list.AddRectFilled({middle.x - half - rim, middle.y - 0.7F * height},
                           {middle.x + half + rim, middle.y + 0.7F * height}, packed(palette::page.faded(0.7)), height);
        list.AddText(face, height, {middle.x - half, middle.y - height / 2}, packed(palette::faint_ink),
                     tag.text.c_str());
    }
};
}  // namespace

void paint(const Picture& picture, Box view, Box area) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(top_left(area), bottom_right(area), true);
    const ShapePainter painter{list, view, area, ui_scale()};
    for (const Shape& shape : picture) std::visit(painter, shape);
    list.PopClipRect();
}

void paint(const Scene& scene, Box area) { paint(*ImGui::GetWindowDrawList(), scene, area, ui_scale()); }

void paint(ImDrawList& list, const Scene& scene, Box area, float line_scale) {
    list.PushClipRect(top_left(area), bottom_right(area), true);
    const ShapePainter painter{list, scene.view, area, line_scale};
    if (scene.art) {
        list.AddRectFilled(top_left(area), bottom_right(area), packed(scene.art->background));
        for (const Sprite& sprite : scene.art->sprites) painter(sprite);
    }
    for (const Shape& shape : scene.picture) std::visit(painter, shape);
    if (scene.tag) painter(*scene.tag);
    list.PopClipRect();
}
}  // namespace subpixel::lab
