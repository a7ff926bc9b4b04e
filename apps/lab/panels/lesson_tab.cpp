#include <fmt/core.h>

#include <algorithm>

#include "painter.hpp"
#include "panels.hpp"

namespace subpixel::lab {
namespace {
/// Returns the lesson to go to, if the user has asked for that.
const LessonList::Entry* draw_lesson_buttons(const Lab& lab, Desk& desk, Verdict verdict) {
    Tutor& tutor = *desk.lesson;
    const bool is_won = verdict == Verdict::success && !tutor.is_demonstration(desk.session);
    const bool is_waiting = desk.session.frame() == 0 && desk.transport.mode() == Transport::Mode::ready;
    const float width = (ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().ItemSpacing.x) / 3;
    const char* again = tutor.is_demonstration(desk.session) ? "Try it###try" : "Try again###try";
    if (lit_button(is_waiting ? "Begin###try" : again, !is_won, width)) {
        Tutor::clear(desk.session, desk.transport);
        if (is_waiting) desk.transport.play(desk.session);
    }
    ImGui::SameLine();
    if (lit_button("Watch", false, width)) tutor.demonstrate(desk.session, desk.transport);
    const LessonList::Entry* next = lab.shelf.list.after(tutor.lesson().scenario.path);
    if (next == nullptr) return nullptr;
    ImGui::SameLine();
    const bool goes_on = lit_button("Next", is_won, width);
    tip(next->title);
    return goes_on ? next : nullptr;
}

void draw_lesson_words(const Lesson& lesson) {
    paragraph(lesson.title, palette::ink, Font::heading);
    paragraph(lesson.text);
    ImGui::Spacing();
}

void draw_lesson_values(const Lesson& lesson, const Session& session) {
    const Excerpt now = session.between(session.frame(), session.frame()).played;
    for (const auto& [field, name] : lesson.values)
        value_row(name, readout(session.game(), *field, now.state(now.first())));
}

void draw_explanation(const Explanation& explanation) {
    heading(fmt::format("{}, on frame {}", explanation.title, explanation.frame));
    const bool numbered = explanation.workings.size() > 1;
    int number = 0;
    for (const Working& working : explanation.workings) {
        paragraph(numbered ? fmt::format("{}. {}", ++number, working.words) : working.words, palette::ink, Font::small);
        paragraph(working.figures, explanation.of_ghost ? palette::purple : palette::yellow,
                  numbered ? Font::bold : Font::heading);
    }
}

/// A value that breaks with the steady change before it stands out, since that is where a rule stepped in.
void draw_step_table(const Lesson::Table& table, std::span<const ShownRun> runs) {
    heading(table.label);
    if (!ImGui::BeginTable("steps", static_cast<int>(runs.size()) + 1, ImGuiTableFlags_SizingStretchSame)) return;
    const auto cell = [](const std::string& text, Colour colour) {
        ImGui::TableNextColumn();
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - text_width(text, Font::small));
        label(text, colour, Font::small);
    };
    std::vector<std::vector<double>> columns;
    cell("Step", palette::faint_ink);
    for (const ShownRun& run : runs) {
        cell(std::string(run.label), draw::series_colour(columns.size()));
        columns.push_back(table_column(table, run));
    }
    for (std::size_t step = 0; step < table.steps; ++step) {
        cell(std::to_string(step), palette::faint_ink);
        for (const std::vector<double>& column : columns) {
            const auto change_at = [&](std::size_t at) { return column[at] - column[at - 1]; };
            if (step >= column.size()) {
                cell("·", palette::faint_ink);
                continue;
            }
            const bool breaks = step > 1 && change_at(step) != change_at(1);
            cell(fmt::format("{:.2f}", column[step]), breaks ? palette::yellow : palette::ink);
        }
    }
    ImGui::EndTable();
}

void draw_height_chart(const Lesson& lesson, std::span<const ShownRun> runs) {
    constexpr double height = 170;
    constexpr double unused_margin = 40;  // A plot's leaves room for longer numbers.
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const Box area{at.x, at.y, ImGui::GetContentRegionAvail().x, px(height)};
    const Box view{unused_margin, 0, area.width / ui_scale(), height};
    draw::Picture picture;
    draw::add_chart(picture, {0, 0, view.right() + unused_margin / 3, height}, height_chart(lesson, runs));
    paint(picture, view, area);
    ImGui::Dummy(vec(area.width, area.height));
}

void draw_lesson_exhibits(Tutor& tutor, const Session& session) {
    const Lesson& lesson = tutor.lesson();
    if (lesson.chart_seconds > 0) draw_height_chart(lesson, tutor.runs(session));
    if (lesson.table) draw_step_table(*lesson.table, tutor.runs(session));
    for (const Explanation& explanation : explain_latest(lesson, session)) draw_explanation(explanation);
}

void draw_lesson_sliders(Lab& lab, Desk& desk) {
    const Lesson& lesson = desk.lesson->lesson();
    if (lesson.sliders.empty() && lesson.start_values.empty()) return;
    heading("Change it");
    for (const auto& [rule, name] : lesson.sliders) draw_rule(lab, desk, *rule, Detail::brief, name);
    for (const auto& [field, name] : lesson.start_values) draw_start_value(lab, desk, *field, name);
}
}  // namespace

void draw_lesson_tab(Lab& lab, Desk& desk) {
    Tutor& tutor = *desk.lesson;
    const Lesson& lesson = tutor.lesson();
    if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(0);
    // A phone shows only the top of the tab, so there the words give way to the values once a try has begun.
    const bool words_first = form() == Form::desktop || desk.session.frame() == 0;
    if (form() == Form::desktop) draw_lesson_words(lesson);
    const LessonList::Entry* next = draw_lesson_buttons(lab, desk, tutor.judge(desk.session).verdict);
    if (form() != Form::desktop && words_first) draw_lesson_words(lesson);
    draw_lesson_values(lesson, desk.session);
    draw_lesson_exhibits(tutor, desk.session);
    if (!words_first) draw_lesson_words(lesson);
    draw_lesson_sliders(lab, desk);
    if (!lesson.differs.empty()) {
        heading("You may have read otherwise");
        aside(lesson.differs);
    }
    if (next != nullptr) lab.shelf.wanted = next->path;
}
}  // namespace subpixel::lab
