#pragma once
#include <cmath>
#include <numbers>

#include "figure.hpp"
#include "subpixel/adapter/stage.hpp"

// Our own art, from plain shapes.
namespace subpixel::sonic {
/// One pixel along ground of this angle.
inline draw::Point unit_along(int angle) {
    const double radians = angle * std::numbers::pi / 128;
    return {std::cos(radians), std::sin(radians)};
}

/// Turns a place on a body, as forwards and downwards from its centre, into one in the level.
struct Axes {
    draw::Point origin;
    draw::Point forwards;
    draw::Point downwards;

    Axes(draw::Point centre, int angle, bool mirrored)
        : origin(centre), forwards(unit_along(mirrored ? angle + 128 : angle)), downwards(unit_along(angle + 64)) {}

    draw::Point operator()(double ahead, double below) const {
        return {origin.x + ahead * forwards.x + below * downwards.x,
                origin.y + ahead * forwards.y + below * downwards.y};
    }
};

/// Whether a view is close enough for single pixels to show.
constexpr bool is_close(draw::Box view) { return view.width <= 1100 && view.height <= 1100; }

void draw_sky(draw::Picture& picture, draw::Box view);
void draw_terrain(draw::Picture& picture, draw::Box view, const Terrain& terrain);
/// The same ground, to be seen through.
void draw_collision(draw::Picture& picture, draw::Box view, const Terrain& terrain);
void draw_springs(draw::Picture& picture, draw::Box view, const Terrain& terrain);
void draw_water(draw::Picture& picture, draw::Box view, int surface);
void draw_player(draw::Picture& picture, const Figure& figure, Look look);

void draw_level_overlays(draw::Picture& picture, draw::Box view, const Terrain& terrain, Look look);
void draw_player_overlays(draw::Picture& picture, draw::Box view, const Figure& figure, const World& world, Look look);
}  // namespace subpixel::sonic
