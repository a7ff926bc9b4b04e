// What a lesson puts in the game's own place: the task or the verdict, and runs side by side.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "painter.hpp"
#include "panels.hpp"
#include "subpixel/session/button_names.hpp"

namespace subpixel::lab {
namespace {
struct Prompt {
    std::string headline;
    std::string words;
    Colour colour;
};

Prompt prompt_for(Tutor& tutor, const Session& session, bool paused) {
    const Judgement& now = tutor.judge(session);
    if (now.verdict != Verdict::undecided) {
        return {now.headline, now.detail, now.verdict == Verdict::success ? palette::green : palette::orange};
    }
    const std::vector<Lesson::Task>& tasks = tutor.lesson().tasks;
    // The game's buttons do nothing in a pause, which is how a link opens.
    std::string headline = paused ? "Paused" : tutor.is_demonstration(session) ? "Watch" : "Your turn";
    if (tasks.size() > 1) headline += fmt::format(": {} of {}", now.tasks_done + 1, tasks.size());
    return {headline, tasks[now.tasks_done].words, palette::blue};
}

/// Lessons name the pad's buttons, which a keyboard calls something else.
std::string keys_hint(const Lab& lab, const Desk& desk) {
    const std::vector<Input>& inputs = desk.lesson->lesson().demonstration;
    std::string hint;
    for (const Pad button : {button::a, button::b}) {
        const bool is_used =
            std::any_of(inputs.begin(), inputs.end(), [&](Input input) { return input.pads[0].any(button); });
        if (!is_used || lab.touch) continue;
        hint += fmt::format("{} is the {} key.  ", name_of_button(button), desk.key_for(button));
    }
    const double speed = desk.transport.speed;
    return speed == 1 ? hint : hint + fmt::format("Time runs at {:.0f}%.", 100 * speed);
}

void draw_prompt(Lab& lab, Desk& desk, Box area) {
    const bool roomy = form() == Form::desktop;
    const Prompt prompt = prompt_for(*desk.lesson, desk.session, desk.transport.mode() == Transport::Mode::paused);
    const Pane pane("lesson prompt", area, roomy ? ImVec2{16, 8} : ImVec2{12, 4});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(top_left(area), bottom_right(area));
    list.AddRectFilled(top_left(area), bottom_right(area), packed(prompt.colour.faded(0.14)));
    list.AddRectFilled(top_left(area), vec(area.x + px(4), area.bottom()), packed(prompt.colour));
    list.PopClipRect();

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(roomy ? 3 : 1)});
    label(prompt.headline, prompt.colour, roomy ? Font::heading : Font::bold);
    const std::string hint = keys_hint(lab, desk);
    const float hint_width = text_width(hint, Font::small);
    if (ImGui::GetItemRectSize().x + hint_width + px(16) < ImGui::GetContentRegionAvail().x) {
        align_right(hint_width);
        label(hint, palette::faint_ink, Font::small);
    }
    const bool fits = text_width(prompt.words) < (roomy ? 1 : 1.8F) * ImGui::GetContentRegionAvail().x;
    paragraph(prompt.words, palette::ink, fits ? Font::body : Font::small);
    ImGui::PopStyleVar();
}

void draw_side_by_side(Desk& desk, Box area) {
    const std::vector<ShownRun> runs = desk.lesson->runs(desk.session);
    const double gap = px(3);
    const double width = std::floor((area.width + gap) / static_cast<double>(runs.size()));
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Session& session = *runs[index].session;
        Box stage{area.x + width * static_cast<double>(index), area.y, width - gap, area.height};
        const Box caption = cut_top(stage, px(22));
        Framing framing = desk.framing;
        framing.aspect = stage.width / stage.height;
        framing.path_ahead = false;
        if (session.scenario().adapter != desk.session.scenario().adapter) framing.overlays = 0;
        paint(compose_narrow_scene(desk.lesson->lesson(), session, framing), stage);

        const double spare = caption.width - text_width(runs[index].label, Font::bold);
        ImGui::SetCursorScreenPos(vec(caption.x + std::max(0.0, spare / 2), caption.y + px(3)));
        ImGui::PushClipRect(top_left(caption), bottom_right(caption), true);
        label(runs[index].label, draw::series_colour(index), Font::bold);
        ImGui::PopClipRect();
    }
}
}  // namespace

float lesson_prompt_height() { return px(form() == Form::desktop ? 66 : 62); }

void draw_lesson_stage(Lab& lab, Desk& desk, Box area) {
    if (!lab.compact) draw_prompt(lab, desk, cut_top(area, lesson_prompt_height()));
    // A pad that lies over the stage would hide the outer runs, so they keep between the thumbs or are left out.
    const bool is_under_pad = lab.touch && !lab.compact && (form() != Form::portrait || lab.panels_hidden);
    const double thumb = is_under_pad ? px(170) : 0;
    const Box clear{area.x + thumb, area.y, area.width - 2 * thumb, area.height};
    // Only the whole stage takes a click and shows a hint or a route.
    const bool is_worked_on = lab.tab == Tab::search || lab.tab == Tab::coach;
    if (desk.lesson->lesson().companions.empty() || clear.width < px(280) || is_worked_on)
        return draw_stage(lab, desk, area);
    const Pane pane("side by side", area, {0, 0}, ImGuiWindowFlags_NoBackground);
    draw_side_by_side(desk, clear);
    if (is_under_pad) draw_touch_pad(lab, desk, area);
}
}  // namespace subpixel::lab
