#include "subpixel/session/scene.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "subpixel/core/keys.hpp"
#include "subpixel/session/camera.hpp"

namespace subpixel {
namespace {
using namespace draw;

constexpr std::size_t trail_steps = Camera::memory;
constexpr std::size_t dust_steps = 14;
/// From the point that the camera follows. The games' players reach 14 to 20 pixels below it.
constexpr double feet_depth = 17;
/// There is more to see in the air than under the floor.
constexpr double share_above_player = 0.55;
/// A tall level gets this much more than the console's screen, so that a jump's landing stays in view.
constexpr double headroom = 1.25;

constexpr double outside_screen_shade = 0.55;

void place_view(Scene& scene, Box home, Point pan, Box extent) {
    scene.view = keep_inside({home.x + pan.x, home.y + pan.y, home.width, home.height}, extent);
    scene.pan = {scene.view.x - home.x, scene.view.y - home.y};
}

/// The game's screen stays in the middle, even at the level's edge, so that it is as steady as on the console.
void frame_game_screen(Scene& scene, Box screen, Box extent, const Framing& framing) {
    const double height = std::max(screen.height, screen.width / framing.aspect) / framing.zoom;
    const double width = height * framing.aspect;
    const Box home{screen.x + (screen.width - width) / 2, screen.y + (screen.height - height) / 2, width, height};
    const Point low{std::min(extent.x, home.x), std::min(extent.y, home.y)};
    const Point high{std::max(extent.right(), home.right()), std::max(extent.bottom(), home.bottom())};
    place_view(scene, home, framing.pan, {low.x, low.y, high.x - low.x, high.y - low.y});
}

/// Dims all that the console would not show.
void shade_outside(Picture& picture, Box screen, Box view) {
    for (const Box part : {Box{view.x, view.y, view.width, screen.y - view.y},
                           Box{view.x, screen.bottom(), view.width, view.bottom() - screen.bottom()},
                           Box{view.x, screen.y, screen.x - view.x, screen.height},
                           Box{screen.right(), screen.y, view.right() - screen.right(), screen.height}}) {
        if (part.width <= 0 || part.height <= 0) continue;
        picture.emplace_back(Rect{part, {.fill = palette::page.faded(outside_screen_shade)}});
    }
}

void follow_player(Scene& scene, const Session& session, const Excerpt& run, const Framing& framing) {
    const Adapter& adapter = *session.scenario().adapter;
    const Stage& stage = *session.scenario().stage;
    const Box extent = stage.extent();
    const std::optional<Point> start = stage.focus(run.state(run.first()));
    const Point screen =
        start ? Point{1.0 * adapter.screen_width, 1.0 * adapter.screen_height} : Point{extent.width, extent.height};
    const double height =
        std::max(std::clamp(extent.height, screen.y, screen.y * headroom), screen.x / framing.aspect) / framing.zoom;
    const double width = height * framing.aspect;

    const Point middle{extent.x + extent.width / 2, extent.y + extent.height / 2};
    Camera camera(start.value_or(middle), {std::min(width, screen.x) * 0.45, std::min(height, screen.y) * 0.3});
    for (std::size_t frame = run.first() + 1; frame <= session.frame(); ++frame) {
        camera.step(stage.focus(run.state(frame)).value_or(middle), adapter.cues, run.events(frame));
    }
    const double above = height * (start ? share_above_player : 0.5);
    const Box home = keep_inside({camera.centre().x - width / 2, camera.centre().y - above, width, height}, extent);
    place_view(scene, home, framing.pan, extent);
    scene.view.x += camera.shake();
    scene.view.y += camera.shake();
}

/// A dot for each step, so that their spacing shows the speed. They fade with their distance in time from `now`.
void add_trail(Picture& picture, const Stage& stage, const Excerpt& run, std::size_t now, Colour colour) {
    std::optional<Point> previous;
    for (std::size_t frame = run.first(); frame <= run.last(); ++frame) {
        const std::optional<Point> point = stage.focus(run.state(frame));
        if (!point || (previous && previous->x == point->x && previous->y == point->y)) continue;
        previous = point;
        const double age = std::abs(static_cast<double>(frame) - static_cast<double>(now)) / trail_steps;
        const Colour shade = colour.faded(0.9 * (1 - age));
        picture.emplace_back(Ellipse{*point, 1, 1, frame <= now ? Style{.fill = shade} : Style{.stroke = shade}});
    }
}

void add_dust(Picture& picture, const Scenario& scenario, const Excerpt& run, std::size_t now) {
    Events dusty;
    for (const Cue& cue : scenario.adapter->cues) dusty |= cue.dust ? cue.event : Events{};
    for (std::size_t frame = now - std::min(now, dust_steps - 1); frame <= now; ++frame) {
        const std::optional<Point> at = scenario.stage->focus(run.state(frame));
        if (!at || !run.events(frame).any(dusty)) continue;
        const double age = static_cast<double>(now - frame) / dust_steps;
        const double radius = 2 + 3 * age;
        for (const double side : {-1.0, 0.0, 1.0}) {
            const Point centre{at->x + side * (4 + 8 * age), at->y + feet_depth - (side == 0 ? 7 : 3) * age};
            picture.emplace_back(Ellipse{centre, radius, radius, {.fill = palette::ink.faded(0.6 * (1 - age))}});
        }
    }
}

/// The game's buttons in the view's bottom left corner, lit where `held` has them.
void add_buttons(Picture& picture, Box view, Pad buttons, Pad held) {
    const double size = std::min(view.width, view.height) / 30;
    const Point middle{view.x + 2.4 * size, view.bottom() - 2.4 * size};
    const auto style = [&](Pad pad) {
        return Style{held.any(pad) ? palette::yellow : palette::page.faded(0.7), palette::faint_ink.faded(0.6)};
    };
    for (const auto& [pad, way] : {std::pair{button::up, Point{0, -1}}, std::pair{button::down, Point{0, 1}},
                                   std::pair{button::left, Point{-1, 0}}, std::pair{button::right, Point{1, 0}}}) {
        const Box arm{middle.x + (way.x - 0.5) * size, middle.y + (way.y - 0.5) * size, size, size};
        if (buttons.any(button::directions)) picture.emplace_back(Rect{arm, style(pad), size / 5});
    }
    Point centre{middle.x + (buttons.any(button::directions) ? 3 * size : 0), middle.y};
    for (const Pad pad : {button::a, button::b, button::c}) {
        if (!buttons.any(pad)) continue;
        picture.emplace_back(Ellipse{centre, 0.8 * size, 0.8 * size, style(pad)});
        picture.emplace_back(
            Text{centre, to_string(pad), held.any(pad) ? palette::page : palette::ink, size, Align::centre});
        centre.x += 1.9 * size;
    }
}

/// Over the ghost's head, once it has parted from the player.
std::optional<Tag> ghost_tag(const Session& session, const void* state, const void* ghost_state) {
    constexpr double parted = 12;
    constexpr double head_height = 26;
    const std::optional<Point> player = session.scenario().stage->focus(state);
    const std::optional<Point> ghost = session.scenario().stage->focus(ghost_state);
    if (!player || !ghost || std::hypot(player->x - ghost->x, player->y - ghost->y) < parted) return {};
    return Tag{{ghost->x, ghost->y - head_height}, session.ghost_label()};
}
}  // namespace

Scene compose_scene(const Session& session, const Framing& framing) {
    const Stage& stage = *session.scenario().stage;
    const std::size_t now = session.frame();
    const auto [run, ghost] =
        session.between(now - std::min(now, trail_steps), now + (framing.path_ahead ? trail_steps : 0));
    Scene scene;
    const std::optional<Box> screen = framing.game_camera && framing.zoom <= 1 ? game_screen(session) : std::nullopt;
    screen ? frame_game_screen(scene, *screen, stage.extent(), framing) : follow_player(scene, session, run, framing);

    if (framing.map_art) scene.art = stage.art(scene.view);
    const Look look{.overlays = framing.overlays, .frame = now, .over_art = scene.art.has_value()};
    stage.draw_level(scene.picture, scene.view, look);
    if (ghost && framing.trail) add_trail(scene.picture, stage, *ghost, now, palette::ink.faded(0.5));
    if (framing.trail) add_trail(scene.picture, stage, run, now, palette::yellow);
    add_dust(scene.picture, session.scenario(), run, now);
    if (ghost) {
        stage.draw_state(scene.picture, scene.view, *session.ghost(), ghost->state(now), {.ghost = true, .frame = now});
        scene.tag = ghost_tag(session, run.state(now), ghost->state(now));
    }
    stage.draw_state(scene.picture, scene.view, session.engine(), run.state(now), look);
    if (screen) shade_outside(scene.picture, *screen, scene.view);
    if (framing.buttons) add_buttons(scene.picture, scene.view, session.game().buttons, session.last_input().pads[0]);
    return scene;
}

std::optional<Box> game_screen(const Session& session) {
    const Field* x = session.game().find_field("camera_x");
    const Field* y = session.game().find_field("camera_y");
    if (x == nullptr || y == nullptr) return {};
    const Excerpt run = session.between(session.frame(), session.frame()).played;
    const Value left = x->access.get(run.state(run.first()));
    const Value top = y->access.get(run.state(run.first()));
    if (left == absent || top == absent) return {};
    const Adapter& adapter = *session.scenario().adapter;
    return Box{static_cast<double>(left), static_cast<double>(top), 1.0 * adapter.screen_width,
               1.0 * adapter.screen_height};
}
}  // namespace subpixel
