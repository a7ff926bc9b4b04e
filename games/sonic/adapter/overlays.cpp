#include <string>

#include "art.hpp"
#include "stage.hpp"

namespace subpixel::sonic {
namespace {
namespace palette = draw::palette;

/// Each tile that is not square shows its angle, as a number.
void draw_tile_angles(draw::Picture& picture, draw::Box view, const Terrain& terrain) {
    const auto cell = [](double place) { return static_cast<int>(std::floor(place / tile_size)); };
    for (int row = cell(view.y); row <= cell(view.bottom()); ++row) {
        for (int column = cell(view.x); column <= cell(view.right()); ++column) {
            std::size_t number = 0;
            for (int plane = 0; plane < Terrain::planes && number == 0; ++plane)
                number = terrain.cell(column, row).tile(plane);
            if (number == 0 || terrain.tiles()[number].angle % 2 != 0) continue;
            const draw::Box box{1.0 * column * tile_size, 1.0 * row * tile_size, tile_size, tile_size};
            picture.emplace_back(draw::Rect{box, {palette::page.faded(0.35), palette::ink.faded(0.25)}});
            picture.emplace_back(draw::Text{{box.x + tile_size / 2.0, box.y + tile_size / 2.0},
                                            std::to_string(terrain.tiles()[number].angle),
                                            palette::ink,
                                            6,
                                            draw::Align::centre});
        }
    }
}

/// A line, with the path that each side gives.
void draw_swapper(draw::Picture& picture, draw::Box view, const Swapper& swapper) {
    const Axes at({1.0 * swapper.x, 1.0 * swapper.y}, swapper.horizontal ? 64 : 0, false);
    picture.emplace_back(draw::Line{{at(0, -swapper.radius), at(0, swapper.radius)}, palette::purple, 1.5, true});
    // The labels slide along the line to stay in view.
    const double to_middle =
        swapper.horizontal ? swapper.x - (view.x + view.width / 2) : view.y + view.height / 2 - swapper.y;
    const double along = std::clamp<double>(to_middle, -swapper.radius, swapper.radius);
    picture.emplace_back(
        draw::Text{at(-7, along), swapper.b_before ? "b" : "a", palette::purple, 10, draw::Align::centre});
    picture.emplace_back(
        draw::Text{at(7, along), swapper.b_after ? "b" : "a", palette::purple, 10, draw::Align::centre});
}

void draw_sensors(draw::Picture& picture, const Figure& figure, const Axes& at) {
    const auto sensor = [&](draw::Point from, draw::Point to, draw::Colour colour) {
        picture.emplace_back(draw::Line{{from, to}, colour, 1.5});
        picture.emplace_back(draw::Ellipse{to, 1.2, 1.2, {colour}});
    };
    for (const int side : {-1, 1}) {
        const int foot = side * figure.foot_reach;
        sensor(at(foot, 0), at(foot, figure.feet), palette::green);
        if (figure.airborne) sensor(at(foot, 0), at(foot, -figure.head), palette::yellow);
        sensor(at(0, figure.wall_drop), at(side * figure.wall_reach, figure.wall_drop), palette::red);
    }
}

void draw_velocity(draw::Picture& picture, const Figure& figure) {
    constexpr double frames_shown = 6;
    const draw::Point tip{figure.centre.x + figure.velocity.x * frames_shown,
                          figure.centre.y + figure.velocity.y * frames_shown};
    picture.emplace_back(draw::Line{{figure.centre, tip}, palette::orange, 2});
    picture.emplace_back(draw::Ellipse{tip, 1.8, 1.8, {palette::orange}});
}

void draw_charge(draw::Picture& picture, const Figure& figure) {
    constexpr double width = 32;
    draw::Box bar{figure.centre.x - width / 2, figure.centre.y - figure.head - 14, width, 4};
    picture.emplace_back(draw::Rect{bar, {palette::page, palette::faint_ink}});
    bar.width *= figure.charge;
    picture.emplace_back(draw::Rect{bar, {figure.charge < 1 ? palette::yellow : palette::green}});
}

void draw_bounds(draw::Picture& picture, draw::Box view, const Figure& figure, const World& world) {
    for (const double x : {figure.least_x, figure.most_x}) {
        if (x < view.x || x > view.right()) continue;
        picture.emplace_back(draw::Line{{{x, view.y}, {x, view.bottom()}}, palette::red, 1.5, true});
    }
    if (const double y = world.bottom; y >= view.y && y <= view.bottom()) {
        picture.emplace_back(draw::Line{{{view.x, y}, {view.right(), y}}, palette::red, 1.5, true});
    }
}
}  // namespace

void draw_level_overlays(draw::Picture& picture, draw::Box view, const Terrain& terrain, Look look) {
    if (look.shows(overlay::tile_angles) && is_close(view)) draw_tile_angles(picture, view, terrain);
    if (!look.shows(overlay::swappers)) return;
    for (const Swapper& swapper : terrain.swappers()) {
        if (swapper.x + swapper.radius >= view.x && swapper.x - swapper.radius <= view.right())
            draw_swapper(picture, view, swapper);
    }
}

void draw_player_overlays(draw::Picture& picture, draw::Box view, const Figure& figure, const World& world, Look look) {
    // The sensors turn only by quarters, and not at all in the air.
    const Axes at(figure.centre, figure.airborne ? 0 : (figure.angle + 32) / 64 * 64, false);
    if (look.shows(overlay::bounds)) draw_bounds(picture, view, figure, world);
    if (look.shows(overlay::hitbox)) {
        const int side = figure.wall_reach;
        picture.emplace_back(draw::Polygon{
            {at(-side, -figure.head), at(side, -figure.head), at(side, figure.feet), at(-side, figure.feet)},
            {palette::ink.faded(0.1), palette::ink}});
    }
    if (look.shows(overlay::sensors)) draw_sensors(picture, figure, at);
    if (look.shows(overlay::velocity)) draw_velocity(picture, figure);
    if (look.shows(overlay::charge) && figure.charge > 0) draw_charge(picture, figure);
}
}  // namespace subpixel::sonic
