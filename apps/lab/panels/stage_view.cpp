#include <algorithm>
#include <cmath>
#include <utility>

#include "painter.hpp"
#include "panels.hpp"
#include "view_limits.hpp"

namespace subpixel::lab {
namespace {
using Mode = Transport::Mode;

struct Status {
    Colour colour;
    std::string text;
};

Status status_of(const Lab& lab, const Desk& desk) {
    const Session& session = desk.session;
    const auto either = [&](const char* by_keys, const char* by_touch) { return lab.touch ? by_touch : by_keys; };
    if (desk.searching()) return {palette::green, desk.search->report()};
    switch (desk.transport.mode()) {
        case Mode::paused:
            return {palette::faint_ink, either("Paused. Space plays.", "Paused")};
        case Mode::replaying:
            return {palette::blue,
                    either("Replaying. Press a game button to take over.", "Replaying. Touch the pad to take over.")};
        case Mode::recording:
            return {palette::red, either("Recording. Hold Backspace to rewind.", "Recording")};
        case Mode::rewinding:
            return {palette::purple, "Rewinding"};
        case Mode::ready:
            break;
    }
    if (session.events().any(player_lost))
        return {palette::orange,
                either("Lost. Hold Backspace to rewind, or press R to try again.", "Lost. Rewind, or try again.")};
    if (lab.touch) return {palette::yellow, "Touch the pad to play."};
    if (session.frame() < session.length()) return {palette::yellow, "Press a game button to play, or Space to watch."};
    return {palette::yellow, session.frame() == 0 || desk.lesson
                                 ? "Press a game button to play."
                                 : "Press a game button to play on, or R to try again."};
}

/// Text on a dark plate at the cursor, wrapped to fit in `widest`.
void draw_badge(const Status& status, float widest) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImFont* face = font(Font::small);
    const float wrap = widest - px(34);
    const ImVec2 text = face->CalcTextSizeA(height_of(face), FLT_MAX, wrap, status.text.c_str());
    const float radius = px(23) / 2;
    const float height = text.y - height_of(face) + 2 * radius;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at, {at.x + text.x + px(34), at.y + height}, packed(palette::page.faded(0.8)), radius);
    list.AddCircleFilled({at.x + px(13), at.y + radius}, px(4), packed(status.colour));
    list.AddText(face, height_of(face), {at.x + px(23), at.y + px(5)}, packed(palette::ink), status.text.c_str(),
                 nullptr, wrap);
    ImGui::SetCursorScreenPos({at.x, at.y + height + px(4)});
}

void add_target(draw::Picture& picture, Box target, Colour colour) {
    picture.emplace_back(draw::Rect{target, {colour.faded(0.15), colour, 1.5}, 3});
}

/// A drag paints each cell once as it enters it, and is undone as one.
void handle_brush(Lab& lab, Desk& desk, Scene& scene, Point point) {
    const std::optional<Box> cell = desk.coach().cell_at(point);
    if (ImGui::IsItemActivated()) {
        desk.session.begin_edit();
        desk.painted_cell.reset();
    }
    if (!cell) return;
    add_target(scene.picture, *cell, palette::ink);
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    const std::optional<Box> last = std::exchange(desk.painted_cell, cell);
    if (!last || last->x != cell->x || last->y != cell->y) lab.paint_cell(point);
}

/// The coach's word on the last move.
std::optional<Status> verdict_of(Coach& coach) {
    const std::vector<Remark> review = coach.review();
    if (review.empty()) return {};
    return Status{colour_of(review[0].mood), review[0].text};
}

/// The wheel zooms, and a drag moves the view unless it paints.
void move_view(Desk& desk, const Scene& scene, Box area) {
    const ImGuiIO& io = ImGui::GetIO();
    Framing& framing = desk.framing;
    // A moving camera draws the view back to the player.
    const double kept = desk.transport.moving() ? std::exp(-8.0 * io.DeltaTime) : 1;
    framing.pan = {scene.pan.x * kept, scene.pan.y * kept};
    if (ImGui::IsItemActive() && (io.MouseDown[1] || (!desk.brush && ImGui::IsMouseDragging(ImGuiMouseButton_Left)))) {
        framing.pan.x -= io.MouseDelta.x * scene.view.width / area.width;
        framing.pan.y -= io.MouseDelta.y * scene.view.height / area.height;
    }
    if (ImGui::IsItemHovered())
        framing.zoom = std::clamp(framing.zoom * std::pow(1.2, io.MouseWheel), least_zoom, greatest_zoom);
}

/// A click paints, or asks for a route while the Search tab is open, or plays an embedded run.
void handle_pointer(Lab& lab, Desk& desk, Scene& scene, Box area, bool has_places) {
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetCursorScreenPos(top_left(area));
    const bool released = ImGui::InvisibleButton("view", vec(area.width, area.height),
                                                 ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    if (ImGui::IsItemActivated()) desk.click_ends_typing = io.WantTextInput;
    const bool clicked = released && io.MouseReleased[0] && io.MouseDragMaxDistanceSqr[0] < px(8) * px(8);
    if (lab.compact) return clicked ? desk.toggle_replay() : void();
    move_view(desk, scene, area);
    if (!ImGui::IsItemHovered()) return;
    const Point point = map_point({io.MousePos.x, io.MousePos.y}, area, scene.view);
    if (desk.brush) lab.attempt([&] { handle_brush(lab, desk, scene, point); });
    if (!has_places || lab.tab != Tab::search) return;

    const Box target = target_around(point);
    add_target(scene.picture, target, palette::ink.faded(0.35));
    if (!clicked || desk.click_ends_typing) return;
    lab.attempt([&] {
        desk.request.goal = goal_inside(desk.session.game(), target);
        desk.target = target;
        desk.start_search();
    });
}
}  // namespace

void draw_stage(Lab& lab, Desk& desk, Box area) {
    const Pane pane("stage", area, {0, 0}, ImGuiWindowFlags_NoBackground);
    const Session& session = desk.session;
    const std::shared_ptr<const Stage> kept = session.scenario().stage;  // Painting replaces the session's.
    const Stage& stage = *kept;
    const Session::Runs now = session.between(session.frame(), session.frame());
    const void* state = now.played.state(session.frame());

    const Box whole = area;
    // With the pad's buttons under a panel, a board moves over so that the cross hides none of it.
    if (desk.coached() && lab.screen.button_area) {
        const double gutter = std::min<double>(touch_pad_height(), area.width / 3);
        area = cut_right(area, area.width - gutter);
    }
    desk.framing.aspect = area.width / area.height;
    desk.framing.path_ahead = desk.transport.mode() == Mode::paused;
    desk.framing.buttons = lab.compact;
    Scene scene = compose_scene(session, desk.framing);
    handle_pointer(lab, desk, scene, area, stage.focus(state).has_value());
    if (desk.target && lab.tab == Tab::search) add_target(scene.picture, *desk.target, palette::green);
    if (desk.searching() && desk.search->suits(session)) {
        scene.picture.emplace_back(draw::Line{desk.search->path(stage), palette::green, 2, true});
    }
    std::optional<Status> verdict;
    lab.attempt([&] {
        if (!desk.coached()) return;
        desk.coach().draw_hint(scene.picture);
        if (lab.tab != Tab::coach && !desk.lesson) verdict = verdict_of(desk.coach());
    });
    paint(scene, area);
    if (lab.compact) return;
    if (lab.touch && (form() != Form::portrait || lab.panels_hidden)) draw_touch_pad(lab, desk, whole);

    ImGui::SetCursorPos({px(10), px(10)});
    // Every cell of a board matters, so its badges keep to the margin, or else stay away.
    const double margin = map_point({stage.extent().x, 0}, scene.view, area).x - whole.x;
    const float widest = static_cast<float>(desk.coached() ? margin : area.width) - px(14);
    if (widest < px(110)) return;
    if (!lab.panels_hidden || desk.transport.mode() == Mode::ready) draw_badge(status_of(lab, desk), widest);
    const Marker* marker = session.markers().at(session.frame());
    if (marker != nullptr && !marker->name.empty() && !desk.transport.moving())
        draw_badge({palette::purple, marker->name}, widest);
    if (const std::optional<std::string> caution = stage.caution(state))
        draw_badge({palette::orange, *caution}, widest);
    if (verdict) draw_badge(*verdict, widest);
}
}  // namespace subpixel::lab
