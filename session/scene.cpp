#include "subpixel/session/scene.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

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

/// Lengths and speeds are charted in pixels, so "1/256 px/step" shares a chart with "px/step".
std::string charted_unit(const Field& field) {
    const std::string_view name = field.domain.unit.name;
    if (field.domain.unit.per_pixel == 0) return std::string(name);
    return "px" + std::string(name.substr(std::min(name.size(), name.find("/step"))));
}

double in_pixels(const Field& field, const void* state) {
    const Value value = field.access.get(state);
    return value == absent ? NAN : static_cast<double>(value) / std::max(1, field.domain.unit.per_pixel);
}

void add_points(std::vector<Point>& points, const Field& field, const Excerpt& run) {
    for (std::size_t frame = run.first(); frame <= run.last(); ++frame) {
        points.push_back({static_cast<double>(frame), in_pixels(field, run.state(frame))});
    }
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
    }
    stage.draw_state(scene.picture, scene.view, session.engine(), run.state(now), look);
    if (screen) shade_outside(scene.picture, *screen, scene.view);
    return scene;
}

std::optional<Box> game_screen(const Session& session) {
    const Field* x = session.game().find_field("camera_x");
    const Field* y = session.game().find_field("camera_y");
    if (x == nullptr || y == nullptr) return {};
    const Excerpt run = session.between(session.frame(), session.frame()).played;
    const Point corner{in_pixels(*x, run.state(run.first())), in_pixels(*y, run.state(run.first()))};
    if (std::isnan(corner.x + corner.y)) return {};
    const Adapter& adapter = *session.scenario().adapter;
    return Box{corner.x, corner.y, 1.0 * adapter.screen_width, 1.0 * adapter.screen_height};
}

std::vector<std::size_t> eventful_frames(const Session& session, std::size_t first, std::size_t last) {
    std::vector<std::size_t> frames;
    Events before;
    session.walk(first, last, [&](const Session::Runs& runs) {
        for (std::size_t frame = runs.played.first(); frame <= runs.played.last(); ++frame) {
            const Events now = runs.played.events(frame);
            if ((now.bits & ~std::exchange(before, now).bits) != 0 && frame > first) frames.push_back(frame);
        }
    });
    return frames;
}

std::vector<const Field*> usual_chart(const Session& session) {
    const std::vector<Timeline>& timelines = session.scenario().adapter->timelines;
    if (timelines.empty()) return {};
    const std::vector<std::string_view>& names = timelines.front().fields;
    std::vector<const Field*> fields;
    for (const Field* field : session.engine().columns()) {
        if (std::find(names.begin(), names.end(), field->name) == names.end()) continue;
        if (field->domain.kind == Domain::Kind::text) continue;
        if (fields.empty() || field->domain.unit.name == fields.front()->domain.unit.name) fields.push_back(field);
    }
    return fields;
}

std::vector<LineChart> chart_fields(const Session& session, std::span<const Field* const> fields, std::size_t first,
                                    std::size_t last) {
    std::vector<std::vector<Point>> played(fields.size());
    std::vector<std::vector<Point>> stock(fields.size());
    session.walk(first, last, [&](const Session::Runs& runs) {
        for (std::size_t index = 0; index < fields.size(); ++index) {
            add_points(played[index], *fields[index], runs.played);
            if (runs.ghost) add_points(stock[index], *fields[index], *runs.ghost);
        }
    });
    const Span time{static_cast<double>(first), static_cast<double>(last)};
    std::vector<LineChart> charts;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = *fields[index];
        const std::string unit = charted_unit(field);
        auto chart =
            std::find_if(charts.begin(), charts.end(), [&](const LineChart& one) { return one.title == unit; });
        if (chart == charts.end()) chart = charts.insert(chart, {unit, "", time, {}});
        const Colour colour = series_colour(index);
        if (session.ghost() != nullptr)
            chart->series.push_back({"stock", colour.faded(0.55), std::move(stock[index]), true});
        chart->series.push_back({std::string(field.name), colour, std::move(played[index])});
    }
    return charts;
}
}  // namespace subpixel
