#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "painter.hpp"
#include "panels.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/session/button_names.hpp"

// The ruler, the piano roll and the plots share one time axis. All are laid out in the design's pixels, then scaled.
namespace subpixel::lab {
namespace {
using namespace draw;

constexpr double ruler_height = 20;
constexpr double chart_height = 86;
constexpr double lane_height = 9;
constexpr double least_row_height = 14;
constexpr double finger_row_height = 20;
/// In less, a chart's title would run into its legend.
constexpr double least_titled_width = 560;
constexpr double label_size = 11;
constexpr double least_span = 20;
constexpr double greatest_span = 3600;

/// A row for each button, split into a lane for each player.
struct Roll {
    Roll(const Desk& desk, double width)
        : rows(each_button(desk.session.game().buttons)),
          players(desk.session.engine().players()),
          row_height(std::max(form() == Form::desktop ? least_row_height : finger_row_height, players * lane_height)),
          page{0, 0, width, ruler_height + row_height * static_cast<double>(rows.size())},
          time{desk.time_first, desk.time_first + desk.time_span},
          grid{x(time.low), ruler_height, x(time.high) - x(time.low), page.height - ruler_height} {}

    std::vector<Pad> rows;
    int players;
    double row_height;
    Box page;
    Span time;
    Box grid;

    [[nodiscard]] double x(double frame) const { return chart_x(page, time, frame); }
    [[nodiscard]] double frame_at(double at) const {
        return time.low + (at - grid.x) / grid.width * (time.high - time.low);
    }
    [[nodiscard]] std::size_t first() const { return static_cast<std::size_t>(time.low); }
    [[nodiscard]] std::size_t last() const { return static_cast<std::size_t>(time.high); }
    [[nodiscard]] int lanes() const { return static_cast<int>(rows.size()) * players; }
    [[nodiscard]] int lane_at(double y) const {
        return static_cast<int>(std::floor((y - grid.y) / row_height * players));
    }
    [[nodiscard]] Pad button_of(int lane) const { return rows.at(lane / players); }

    [[nodiscard]] bool is_held(const Session& session, int lane, std::size_t step) const {
        return step < session.length() && session.inputs()[step].pads.at(lane % players).any(button_of(lane));
    }

    /// The steps from frame `from` to frame `to` in one lane.
    [[nodiscard]] Box cells(int lane, std::size_t from, std::size_t to) const {
        const double height = row_height / players;
        const double left = x(static_cast<double>(from));
        return {left, grid.y + lane * height + 1, std::max(1.0, x(static_cast<double>(to)) - left), height - 2};
    }
};

void add_grid(Picture& picture, const Roll& roll, std::size_t length) {
    picture.emplace_back(Rect{roll.grid, {.fill = palette::page.faded(0.4)}});
    const double recorded = std::clamp(roll.x(static_cast<double>(length)) - roll.grid.x, 0.0, roll.grid.width);
    for (std::size_t row = 0; row < roll.rows.size(); ++row) {
        const double top = roll.grid.y + roll.row_height * static_cast<double>(row);
        picture.emplace_back(
            Rect{{roll.grid.x, top, recorded, roll.row_height}, {.fill = palette::page.faded(row % 2 == 0 ? 1 : 0.5)}});
        picture.emplace_back(Text{{roll.grid.x - 6, top + roll.row_height / 2},
                                  name_of_button(roll.rows[row]),
                                  palette::faint_ink,
                                  label_size,
                                  Align::right});
    }
    constexpr double least_label_gap = 56;
    const double frame_width = roll.x(1) - roll.x(0);
    std::size_t gap = 1;
    for (int turn = 0; static_cast<double>(gap) * frame_width < least_label_gap; ++turn)
        gap = turn % 3 == 1 ? gap * 5 / 2 : gap * 2;
    for (std::size_t frame = roll.first(); frame <= roll.last(); ++frame) {
        const double at = roll.x(static_cast<double>(frame));
        const bool named = frame % gap == 0;
        if (!named && frame_width < 5) continue;
        picture.emplace_back(
            Rect{{at, roll.grid.y, 1 / ui_scale(), roll.grid.height}, {.fill = palette::grid.faded(named ? 1 : 0.3)}});
        if (named)
            picture.emplace_back(Text{{at, 7}, std::to_string(frame), palette::faint_ink, label_size, Align::centre});
    }
}

void add_presses(Picture& picture, const Roll& roll, const Session& session) {
    for (int lane = 0; lane < roll.lanes(); ++lane) {
        const Colour alone = button::directions.any(roll.button_of(lane)) ? palette::blue : palette::yellow;
        const Colour colour = roll.players > 1 ? series_colour(lane % roll.players) : alone;
        for (std::size_t step = roll.first(); step < roll.last(); ++step) {
            const std::size_t from = step;
            while (step < roll.last() && roll.is_held(session, lane, step)) ++step;
            if (step > from) picture.emplace_back(Rect{roll.cells(lane, from, step), {.fill = colour}, 2});
        }
    }
}

/// Green for the steps on which something began to happen, and orange lines where the console lagged.
void add_step_marks(Picture& picture, const Roll& roll, const Session& session) {
    for (const std::size_t frame : eventful_frames(session, roll.first(), roll.last())) {
        const Point at{roll.x(static_cast<double>(frame) - 0.5), ruler_height - 3.5};
        picture.emplace_back(Ellipse{at, 2, 2, {.fill = palette::green}});
    }
    for (std::size_t step = roll.first(); step < std::min(roll.last(), session.length()); ++step) {
        if (session.inputs()[step].lag == 0) continue;
        const Box line{roll.x(static_cast<double>(step)), roll.grid.y, 1, roll.grid.height};
        picture.emplace_back(Rect{line, {.fill = palette::orange}});
    }
}

void add_markers(Picture& picture, const Roll& roll, const Session& session) {
    for (const Marker& marker : session.markers().all()) {
        if (marker.frame < roll.first() || marker.frame > roll.last()) continue;
        const double at = roll.x(static_cast<double>(marker.frame));
        picture.emplace_back(Line{{{at, 13}, {at, roll.page.height}}, palette::purple, 1.5});
        picture.emplace_back(Polygon{{{at, 13}, {at + 8, 16.5}, {at, 20}}, {.fill = palette::purple}});
        picture.emplace_back(
            Text{{at + 4, roll.grid.y + roll.row_height / 2}, marker.name, palette::purple, label_size});
    }
}

/// The wheel zooms about the pointer, and the right button drags.
void move_time(Desk& desk, const Roll& roll, Point pointer) {
    const ImGuiIO& io = ImGui::GetIO();
    const double share = (pointer.x - roll.grid.x) / roll.grid.width;
    if (ImGui::IsItemActivated()) desk.stroke.grabbed = roll.frame_at(pointer.x);
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
        desk.time_first = desk.stroke.grabbed - share * desk.time_span;
    } else if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        desk.time_span =
            std::round(std::clamp(desk.time_span / std::pow(1.25, io.MouseWheel), least_span, greatest_span));
        desk.time_first = roll.frame_at(pointer.x) - share * desk.time_span;
    }
    const auto now = static_cast<double>(desk.session.frame());
    if (std::exchange(desk.followed, desk.session.frame()) != desk.session.frame() && !ImGui::IsItemActive()) {
        desk.time_first = std::clamp(desk.time_first, now - 0.75 * desk.time_span, now - 0.15 * desk.time_span);
    }
    desk.time_first = std::round(std::clamp(desk.time_first, 0.0, static_cast<double>(desk.session.length())));
}

/// The left button paints in the roll, and anywhere else moves the playhead.
void edit(Desk& desk, const Roll& roll, Point pointer, Picture& picture) {
    Session& session = desk.session;
    Stroke& stroke = desk.stroke;
    const double frame = std::clamp(roll.frame_at(pointer.x), roll.time.low, roll.time.high - 0.01);
    const std::size_t step = std::min(static_cast<std::size_t>(frame), limits::frames - 1);
    const int lane = roll.lane_at(pointer.y);
    const bool on_grid = pointer.x >= roll.grid.x && pointer.x < roll.grid.right();
    const bool on_lane = on_grid && lane >= 0 && lane < roll.lanes();
    if (ImGui::IsItemHovered() && on_grid) tip(describe_frame(session, step + 1, desk.plots.fields(session)));
    if (ImGui::IsItemHovered() && on_lane)
        picture.emplace_back(Rect{roll.cells(lane, step, step + 1), {.stroke = palette::ink}});
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;

    if (ImGui::IsItemActivated()) {
        stroke = {.lane = on_lane ? lane : -1, .presses = on_lane && !roll.is_held(session, lane, step), .step = step};
        session.begin_edit();
    }
    if (stroke.lane < 0) return desk.go_to(static_cast<std::size_t>(std::lround(frame)));
    desk.transport.pause();
    session.paint(std::min(step, stroke.step), std::max(step, stroke.step), stroke.lane % roll.players,
                  roll.button_of(stroke.lane), stroke.presses);
    stroke.step = step;
}
}  // namespace

float timeline_height(const Desk& desk) {
    const std::size_t charts = desk.plots.chart_count(desk.session);
    return px(Roll(desk, 0).page.height + (charts == 0 ? 8 : chart_height * static_cast<double>(charts)));
}

void draw_timeline(Desk& desk, Box area) {
    const Pane pane("timeline", area, {0, 0});
    const Box page{0, 0, area.width / ui_scale(), area.height / ui_scale()};
    ImGui::InvisibleButton("time", vec(area.width, area.height),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    // A phone has no wheel, so there a frame is always wide enough to aim at.
    if (form() != Form::desktop) desk.time_span = std::round(page.width / 9);
    const ImVec2 mouse = ImGui::IsMousePosValid() ? ImGui::GetMousePos() : ImVec2{};
    const Point pointer = map_point({mouse.x, mouse.y}, area, page);
    move_time(desk, Roll(desk, page.width), pointer);
    const Roll roll(desk, page.width);
    Picture marks;
    edit(desk, roll, pointer, marks);

    Picture picture;
    add_grid(picture, roll, desk.session.length());
    add_presses(picture, roll, desk.session);
    add_step_marks(picture, roll, desk.session);
    add_markers(picture, roll, desk.session);
    double top = roll.page.height;
    for (LineChart& chart : chart_fields(desk.session, desk.plots.fields(desk.session), roll.first(), roll.last())) {
        if (top + chart_height > page.height + 2) break;
        if (page.width < least_titled_width) chart.title.clear();
        add_chart(picture, {0, std::exchange(top, top + chart_height), page.width, chart_height}, chart);
    }
    if (const std::size_t now = desk.session.frame(); now >= roll.first() && now <= roll.last()) {
        const double at = roll.x(static_cast<double>(now));
        const auto add_line = [&](double from, double to) {
            picture.emplace_back(Line{{{at, from}, {at, to}}, palette::ink, 1.5});
        };
        constexpr double legend_height = 24;
        add_line(14, roll.page.height);
        for (; top > roll.page.height + 1; top -= chart_height) add_line(top - chart_height + legend_height, top - 8);
        picture.emplace_back(Polygon{{{at - 5, 13}, {at + 5, 13}, {at, 20}}, {.fill = palette::ink}});
    }
    paint(picture, page, area);
    paint(marks, page, area);
}
}  // namespace subpixel::lab
