#include "object_art.hpp"

#include "art.hpp"

namespace subpixel::sonic {
namespace {
using plain::Kind;
namespace palette = draw::palette;

draw::Point middle_of(draw::Box box) { return {box.x + box.width / 2, box.y + box.height / 2}; }

void draw_cross(draw::Picture& picture, draw::Box box, draw::Colour colour) {
    picture.emplace_back(draw::Line{{{box.x, box.y}, {box.right(), box.bottom()}}, colour});
    picture.emplace_back(draw::Line{{{box.right(), box.y}, {box.x, box.bottom()}}, colour});
}

void draw_crate(draw::Picture& picture, draw::Box box) {
    constexpr draw::Colour wood = draw::rgb(0x7A5634), edge = draw::rgb(0xC9985C);
    picture.emplace_back(draw::Rect{box, {wood, edge, 1.5}});
    draw_cross(picture, box, edge.faded(0.5));
}

void draw_platform(draw::Picture& picture, draw::Box box) {
    picture.emplace_back(draw::Rect{box, {palette::purple.faded(0.25)}});
    picture.emplace_back(draw::Rect{{box.x, box.y, box.width, std::min(box.height, 4.0)}, {palette::purple}});
}

void draw_enemy(draw::Picture& picture, draw::Box box) {
    const double size = std::min({box.width, box.height, 40.0});
    picture.emplace_back(draw::Rect{box, {palette::red}, size / 3});
    for (const double side : {-size / 5, size / 5}) {
        const draw::Point eye{middle_of(box).x + side, box.y + size * 0.4};
        picture.emplace_back(draw::Ellipse{eye, size / 8, size / 6, {palette::ink}});
        picture.emplace_back(draw::Ellipse{eye, size / 16, size / 12, {palette::page}});
    }
}

void draw_hazard(draw::Picture& picture, draw::Box box) {
    picture.emplace_back(draw::Rect{box, {palette::red.faded(0.3), palette::red}});
    draw_cross(picture, box, palette::red);
}

void draw_spikes(draw::Picture& picture, draw::Box box, Direction points) {
    const bool upright = points == Direction::up || points == Direction::down;
    const double across = (upright ? box.width : box.height) / 2;
    const double along = (upright ? box.height : box.width) / 2;
    const Axes at(middle_of(box), 64 * static_cast<int>(points) + 128, false);
    const int teeth = std::clamp(static_cast<int>(across / 4), 1, 256);
    const double tooth = 2 * across / teeth;
    for (int index = 0; index < teeth; ++index) {
        const double from = index * tooth - across;
        picture.emplace_back(draw::Polygon{{at(from, along), at(from + tooth / 2, -along), at(from + tooth, along)},
                                           {palette::ink.faded(0.8)}});
    }
}

void draw_ring(draw::Picture& picture, draw::Box box, draw::Colour colour) {
    picture.emplace_back(draw::Ellipse{middle_of(box), box.width * 0.4, box.height * 0.4, {{}, colour, 2}});
}
}  // namespace

void draw_object(draw::Picture& picture, Kind kind, const Rect& rect, Direction points) {
    const draw::Box box = box_of(rect);
    switch (kind) {
        case Kind::box:
            return draw_crate(picture, box);
        case Kind::platform:
            return draw_platform(picture, box);
        case Kind::enemy:
            return draw_enemy(picture, box);
        case Kind::hazard:
            return draw_hazard(picture, box);
        case Kind::ring:
            return draw_ring(picture, box, palette::yellow);
        case Kind::block:
            picture.emplace_back(draw::Rect{box, {palette::faint_ink.faded(0.2), palette::faint_ink}});
            return;
        case Kind::spikes:
            return draw_spikes(picture, box, points);
        case Kind::spring:
            return;
    }
}

void draw_plain_objects(draw::Picture& picture, draw::Box view, const Engine& engine, const void* state) {
    constexpr draw::Colour faint = palette::faint_ink.faded(0.45);
    const auto pixel = [](double place) { return static_cast<int>(std::clamp(place, -1e6, 1e6)); };
    const Rect area{pixel(view.x - 1), pixel(view.y - 1), pixel(view.right() + 1), pixel(view.bottom() + 1)};
    for (const plain::Sighting& seen : plain::objects_in(engine, state, area)) {
        if (seen.first != seen.last && !seen.gone) {
            picture.emplace_back(
                draw::Line{{middle_of(box_of(seen.first)), middle_of(box_of(seen.last))}, faint, 1, true});
        }
        if (!seen.gone) {
            draw_object(picture, seen.kind, seen.rect, seen.points);
        } else if (seen.kind == Kind::ring) {
            draw_ring(picture, box_of(seen.rect), faint);
        } else {
            picture.emplace_back(draw::Rect{box_of(seen.first), {{}, faint}, 8});
        }
    }
}
}  // namespace subpixel::sonic
