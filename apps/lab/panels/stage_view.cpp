#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "painter.hpp"
#include "panels.hpp"
#include "subpixel/core/keys.hpp"
#include "view_limits.hpp"

namespace subpixel::lab {
namespace {
using Mode = Transport::Mode;

struct Status {
    Colour colour;
    std::string text;
};

Status status_of(const Desk& desk) {
    const Session& session = desk.session;
    if (desk.searching()) {
        return {palette::green,
                fmt::format("Searching, {:.0f}%. Esc stops.", 100 * std::min(1.0, desk.search->progress()))};
    }
    switch (desk.transport.mode()) {
        case Mode::paused:
            return {palette::faint_ink, "Paused. Space plays."};
        case Mode::replaying:
            return {palette::blue, "Replaying. Press a game button to take over."};
        case Mode::recording:
            return {palette::red, "Recording. Hold Backspace to rewind."};
        case Mode::rewinding:
            return {palette::purple, "Rewinding"};
        case Mode::ready:
            break;
    }
    if (session.events().any(player_lost))
        return {palette::orange, "Lost. Hold Backspace to rewind, or R to try again."};
    if (session.frame() < session.length()) return {palette::yellow, "Press a game button to play, or Space to watch."};
    return {palette::yellow, session.frame() == 0 ? "Press a game button to play."
                                                  : "Press a game button to play on, or R to try again."};
}

/// Text on a dark plate at the cursor, wrapped to fit in `widest`.
void draw_badge(const Status& status, float widest) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImFont* face = font(Font::small);
    const float wrap = widest - px(34);
    const ImVec2 text = face->CalcTextSizeA(face->FontSize, FLT_MAX, wrap, status.text.c_str());
    const float radius = px(23) / 2;
    const float height = text.y - face->FontSize + 2 * radius;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(at, {at.x + text.x + px(34), at.y + height}, packed(palette::page.faded(0.8)), radius);
    list.AddCircleFilled({at.x + px(13), at.y + radius}, px(4), packed(status.colour));
    list.AddText(face, face->FontSize, {at.x + px(23), at.y + px(5)}, packed(palette::ink), status.text.c_str(),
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

/// The wheel zooms, the right button drags the view, and the left one paints or asks for a route.
void handle_pointer(Lab& lab, Desk& desk, Scene& scene, Box area, bool has_places) {
    const ImGuiIO& io = ImGui::GetIO();
    ImGui::SetCursorScreenPos(top_left(area));
    const bool released = ImGui::InvisibleButton("view", vec(area.width, area.height),
                                                 ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    if (ImGui::IsItemActivated()) desk.click_ends_typing = io.WantTextInput;
    Framing& framing = desk.framing;
    // A moving camera draws the view back to the player.
    const double kept = desk.transport.moving() ? std::exp(-8.0 * io.DeltaTime) : 1;
    framing.pan = {scene.pan.x * kept, scene.pan.y * kept};
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
        framing.pan.x -= io.MouseDelta.x * scene.view.width / area.width;
        framing.pan.y -= io.MouseDelta.y * scene.view.height / area.height;
    }
    if (!ImGui::IsItemHovered()) return;
    framing.zoom = std::clamp(framing.zoom * std::pow(1.2, io.MouseWheel), least_zoom, greatest_zoom);
    const Point point = map_point({io.MousePos.x, io.MousePos.y}, area, scene.view);
    if (desk.brush) lab.attempt([&] { handle_brush(lab, desk, scene, point); });
    if (!has_places) return;

    const Box target = target_around(point);
    if (!desk.transport.moving()) add_target(scene.picture, target, palette::ink.faded(0.35));
    if (!released || desk.click_ends_typing || !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) return;
    lab.attempt([&] {
        desk.request.goal = goal_inside(desk.session.game(), target);
        desk.target = target;
        desk.start_search();
        lab.tab = Tab::search;
    });
}

void draw_player_keys(const Desk& desk, int player, int players) {
    const Pad held = desk.transport.buttons.held().pads.at(player);
    ImGui::AlignTextToFramePadding();
    label(players > 1 ? fmt::format("Player {}", player + 1) : "Controls", draw::series_colour(player), Font::bold);
    ImGui::SameLine();
    for (const Binding& binding : bindings(player, players)) {
        if (!desk.session.game().buttons.any(binding.button)) continue;
        if (!button::directions.any(binding.button)) {
            ImGui::SameLine(0, px(12));
            label(to_string(binding.button) + " is", palette::faint_ink);
            ImGui::SameLine(0, px(5));
        }
        key_cap(key_name(binding.key), held.any(binding.button));
        ImGui::SameLine(0, px(3));
    }
    ImGui::SameLine(0, px(32));
}
}  // namespace

void draw_stage(Lab& lab, Desk& desk, Box area) {
    const Pane pane("stage", area, {0, 0}, ImGuiWindowFlags_NoBackground);
    const Session& session = desk.session;
    const std::shared_ptr<const Stage> kept = session.scenario().stage;  // Painting replaces the session's.
    const Stage& stage = *kept;
    const Session::Runs now = session.between(session.frame(), session.frame());
    const void* state = now.played.state(session.frame());

    desk.framing.aspect = area.width / area.height;
    desk.framing.path_ahead = desk.transport.mode() == Mode::paused;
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
        verdict = verdict_of(desk.coach());
    });
    paint(scene, area);

    ImGui::SetCursorPos({px(10), px(10)});
    // Every cell of a board matters, so its badges keep to the margin.
    const double margin = map_point({stage.extent().x, 0}, scene.view, area).x - area.x;
    const float widest = std::max(px(130), static_cast<float>(desk.coached() ? margin : area.width) - px(14));
    if (!lab.panels_hidden || desk.transport.mode() == Mode::ready) draw_badge(status_of(desk), widest);
    if (const std::optional<std::string> caution = stage.caution(state))
        draw_badge({palette::orange, *caution}, widest);
    if (verdict) draw_badge(*verdict, widest);
}

void draw_controls(const Desk& desk, Box area) {
    const Pane pane("controls", area, {12, 5});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    const int players = desk.people();
    for (int player = 0; player < players; ++player) draw_player_keys(desk, player, players);
    ImGui::NewLine();
    label(desk.session.scenario().adapter->controls, palette::faint_ink, Font::small);
    ImGui::PopStyleVar();
}
}  // namespace subpixel::lab
