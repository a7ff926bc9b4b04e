#include <cmath>
#include <utility>

#include "painter.hpp"
#include "panels.hpp"

namespace subpixel::lab {
namespace {
/// Of the design. In less, the topics take turns.
constexpr double least_column_width = 215;

using Column = LessonShelf::Column;

void open_entry(Lab& lab, std::size_t index) {
    lab.shelf.current = index;
    lab.attempt([&] { lab.open_chosen(); });
}

void load_preview(Column& column, double now) {
    if (std::exchange(column.previewed, column.chosen) == column.chosen) return;
    const Path& path = column.chosen_entry().path;
    column.preview.reset();
    column.preview_began = now;
    try {
        if (column.is_free_play) {
            column.preview = open_session(load_scenario(path));
        } else {
            const Lesson lesson = load_lesson(path);
            column.preview.emplace(lesson.scenario, lesson.demonstration);
        }
        column.preview->want_ghost(false);
    } catch (const Error&) {
        // The reason is shown if it is ever opened.
    }
}

/// The demonstrations loop, with a second's rest, and each begins part of the way in, where something is happening.
void draw_preview(Lab& lab, std::size_t index, double height) {
    constexpr double head_start = 0.35;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const Box area{at.x, at.y, ImGui::GetContentRegionAvail().x, height};
    ImGui::Dummy(vec(area.width, area.height));
    if (!ImGui::IsItemVisible()) return;
    if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !lab.touch) open_entry(lab, index);
    Column& column = lab.shelf.columns[index];
    load_preview(column, lab.seconds);
    if (!column.preview) return;
    Session& session = *column.preview;
    const double rate = session.game().steps_per_second();
    const auto length = static_cast<double>(session.length());
    const double steps = (lab.seconds - column.preview_began) * rate + head_start * length;
    session.seek(static_cast<std::size_t>(std::fmod(steps, length + rate)));
    Scene scene = compose_scene(session, {.aspect = area.width / area.height, .trail = true});
    // At this size its words would be only specks.
    std::erase_if(scene.picture, [](const draw::Shape& shape) { return std::holds_alternative<draw::Text>(shape); });
    paint(scene, area);
}

/// True if it was clicked.
bool draw_entry(Lab& lab, std::size_t index, std::size_t row, bool with_summary) {
    LessonShelf& shelf = lab.shelf;
    Column& column = shelf.columns[index];
    const LessonList::Entry& entry = column.entries[row];
    const ImFont* body = font(with_summary ? Font::bold : Font::body);
    const ImFont* small = font(Font::small);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const float inset = px(column.is_free_play ? 10 : 26);
    const float wrap = width - inset - px(6);
    const auto wrapped_height = [&](const ImFont* face, const std::string& text) {
        return face->CalcTextSizeA(height_of(face), FLT_MAX, wrap, text.c_str()).y;
    };
    const float title_height = wrapped_height(body, entry.title);
    const float height = title_height + px(14) + (with_summary ? wrapped_height(small, entry.summary) + px(2) : 0);

    ImGui::PushID(entry.path.generic_string().c_str());
    const bool clicked = ImGui::InvisibleButton("entry", {width, height});
    ImGui::PopID();
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    if (clicked || (ImGui::IsItemHovered() && !lab.touch && (moved.x != 0 || moved.y != 0))) {
        shelf.current = index;
        column.chosen = row;
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (column.chosen == row) {
        const Colour fill = shelf.current == index ? palette::blue.faded(0.3) : palette::grid.faded(0.6);
        list.AddRectFilled(at, {at.x + width, at.y + height}, packed(fill), px(5));
    }
    const ImVec2 dot{at.x + px(13), at.y + px(7) + height_of(body) / 2};
    if (shelf.done.contains(entry.path)) {
        list.AddCircleFilled(dot, px(5), packed(palette::green));
    } else if (!column.is_free_play) {
        list.AddCircle(dot, px(4), packed(palette::faint_ink));
    }
    const ImVec2 words{at.x + inset, at.y + px(7)};
    list.AddText(body, height_of(body), words, packed(palette::ink), entry.title.c_str(), nullptr, wrap);
    if (with_summary) {
        list.AddText(small, height_of(small), {words.x, words.y + title_height + px(2)}, packed(palette::faint_ink),
                     entry.summary.c_str(), nullptr, wrap);
    }
    return clicked;
}

void draw_entries(Lab& lab, std::size_t index, bool with_summaries) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    for (std::size_t row = 0; row < lab.shelf.columns[index].entries.size(); ++row) {
        if (draw_entry(lab, index, row, with_summaries)) open_entry(lab, index);
    }
    ImGui::PopStyleVar();
}

void draw_all_topics(Lab& lab, double preview_height) {
    const LessonShelf& shelf = lab.shelf;
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(8), 0});
    if (ImGui::BeginTable("topics", static_cast<int>(shelf.columns.size()), ImGuiTableFlags_SizingStretchSame)) {
        for (std::size_t index = 0; index < shelf.columns.size(); ++index) {
            ImGui::TableNextColumn();
            label(shelf.columns[index].title, palette::ink, Font::heading);
            draw_preview(lab, index, preview_height);
            const float below_summary = ImGui::GetCursorPosY() + 3 * height_of(font(Font::small)) + px(6);
            aside(shelf.columns[index].chosen_entry().summary);
            ImGui::SetCursorPosY(below_summary);
            draw_entries(lab, index, false);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void draw_one_topic(Lab& lab, double preview_height) {
    LessonShelf& shelf = lab.shelf;
    for (std::size_t index = 0; index < shelf.columns.size(); ++index) {
        const std::string& title = shelf.columns[index].title;
        if (index > 0) fits_beside(button_width(title));
        if (lit_button(title.c_str(), index == shelf.current)) shelf.current = index;
    }
    if (form() != Form::landscape) draw_preview(lab, shelf.current, preview_height);
    draw_entries(lab, shelf.current, true);
}

void draw_own_files(Lab& lab) {
    if (ImGui::Button("Open a file")) lab.attempt([&] { lab.show_dialog(Dialog::open); });
    tip("A Tiled map, a scenario or a lesson, and then any movie, trace or key file to play on it. You can also drop "
        "one on this window, or paste a Puyo link.");
    if (!lab.touch) {
        ImGui::SameLine();
        if (ImGui::Button("Help")) lab.show_dialog(Dialog::help);
    }
    if (!lab.desk) return;
    ImGui::SameLine();
    if (lit_button("Back to your run", true)) lab.at_start = false;
}
}  // namespace

void draw_start_screen(Lab& lab, Box area) {
    const LessonShelf& shelf = lab.shelf;
    const bool is_wide = area.width >= px(least_column_width) * static_cast<double>(shelf.columns.size());
    const Pane pane("start", area, {0, 0}, ImGuiWindowFlags_NoBackground);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, is_wide ? ImVec2{px(28), px(18)} : ImVec2{px(14), px(12)});
    ImGui::BeginChild("lists", {}, false, ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    sharpen_edges();

    label("Subpixel", palette::ink, Font::title);
    ImGui::SameLine(0, px(12));
    label("lab", palette::blue, Font::title);
    if (is_wide) {
        align_right(button_width("Open a file") + button_width("Help") + px(16) +
                    (lab.desk ? button_width("Back to your run") + px(8) : 0));
        draw_own_files(lab);
    }
    paragraph("Classic game mechanics, exact to the subpixel. Pick a lesson, or just play.", palette::faint_ink);
    ImGui::Spacing();
    if (!is_wide && lab.desk) draw_own_files(lab);
    if (!shelf.columns.empty()) is_wide ? draw_all_topics(lab, area.height * 0.23) : draw_one_topic(lab, px(150));
    if (!is_wide && !lab.desk) draw_own_files(lab);
    scroll_by_drag();
    ImGui::EndChild();
}
}  // namespace subpixel::lab
