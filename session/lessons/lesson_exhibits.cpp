#include "subpixel/session/lesson_exhibits.hpp"

#include <algorithm>

#include "subpixel/session/readout.hpp"

namespace subpixel {
namespace {
/// Steps before the playhead in which the latest of something is looked for.
constexpr std::size_t look_back = 1200;

std::size_t earliest_looked_at(const Session& session) {
    return session.frame() - std::min(session.frame(), look_back);
}

/// The frame before the latest step that passes the lesson's `sync`, or the playhead if none does.
std::size_t origin_of(const Lesson& lesson, const Session& session) {
    if (!lesson.sync) return 0;
    const Excerpt run = session.between(earliest_looked_at(session), session.frame()).played;
    for (std::size_t frame = run.last(); frame > run.first(); --frame) {
        if (lesson.sync->holds({frame, session.inputs()[frame - 1], run.events(frame), run.state(frame)})) {
            return frame - 1;
        }
    }
    return session.frame();
}

/// As many of `to`'s steps as last as long as `steps` of `from`'s.
std::size_t in_steps_of(const Session& to, const Session& from, std::size_t steps) {
    return steps * static_cast<std::size_t>(from.game().frames_per_step) /
           static_cast<std::size_t>(to.game().frames_per_step);
}

void copy_buttons(Session& companion, const Session& player) {
    std::vector<Input> inputs(in_steps_of(companion, player, player.length()));
    for (std::size_t at = 0; at < inputs.size(); ++at) inputs[at] = player.inputs()[in_steps_of(player, companion, at)];
    const std::span<const Input> had = companion.inputs();
    const auto first_new = std::mismatch(inputs.begin(), inputs.end(), had.begin(), had.end()).first;
    const auto same = static_cast<std::size_t>(first_new - inputs.begin());
    companion.splice(same, companion.length(), std::span(inputs).subspan(same));
}

std::string figures_in(const Explanation& explanation) {
    std::string figures;
    for (const Working& working : explanation.workings) figures += working.figures;
    return figures;
}

void add_latest(std::vector<Explanation>& all, Explanation explanation, Events event, const Session& session,
                const Engine& engine, const Excerpt& run) {
    std::size_t& frame = explanation.frame = run.last();
    while (frame > run.first() && !run.events(frame).any(event)) --frame;
    if (frame == run.first()) return;
    explanation.workings = session.scenario().stage->explain(engine, run.state(frame - 1), session.inputs()[frame - 1]);
    const bool repeats = explanation.of_ghost && !all.empty() && figures_in(all.back()) == figures_in(explanation);
    if (!explanation.workings.empty() && !repeats) all.push_back(std::move(explanation));
}

Excerpt since_origin(const ShownRun& run, std::size_t most_steps) {
    return run.session->between(run.origin, std::min(run.session->frame(), run.origin + most_steps)).played;
}
}  // namespace

Companions::Companions(const Lesson& lesson) {
    for (const Lesson::Companion& companion : lesson.companions) {
        sessions_.emplace_back(companion.scenario, companion.inputs.value_or(std::vector<Input>{})).want_ghost(false);
    }
}

std::vector<ShownRun> Companions::level_with(const Lesson& lesson, const Session& player) {
    const std::size_t origin = origin_of(lesson, player);
    std::vector<ShownRun> runs{{lesson.own_label, &player, origin}};
    for (std::size_t index = 0; index < sessions_.size(); ++index) {
        Session& session = sessions_[index];
        const bool follows = !lesson.companions[index].inputs;
        if (follows) copy_buttons(session, player);
        session.seek(in_steps_of(session, player, player.frame() - (follows ? 0 : origin)));
        runs.push_back({lesson.companions[index].label, &session, follows ? in_steps_of(session, player, origin) : 0});
    }
    return runs;
}

Scene compose_narrow_scene(const Lesson& lesson, const Session& session, Framing framing) {
    const Adapter& adapter = *session.scenario().adapter;
    const auto height_to_show = [&](double width) {
        return std::max(1.0 * adapter.screen_height, width / framing.aspect);
    };
    framing.zoom = height_to_show(adapter.screen_width) / height_to_show(lesson.view_width);
    framing.pan = {};
    return compose_scene(session, framing);
}

std::vector<Explanation> explain_latest(const Lesson& lesson, const Session& session) {
    std::vector<Explanation> all;
    if (lesson.explained.empty()) return all;
    const auto [played, ghost] = session.between(earliest_looked_at(session), session.frame());
    for (const auto& [event, title] : lesson.explained) {
        add_latest(all, {title, false, 0, {}}, event, session, session.engine(), played);
        if (ghost && lesson.ghost && !session.has_take()) {
            add_latest(all, {lesson.ghost->label, true, 0, {}}, event, session, *session.ghost(), *ghost);
        }
    }
    return all;
}

std::vector<double> table_column(const Lesson::Table& table, const ShownRun& run) {
    std::vector<double> column;
    const Field* field = run.session->game().find_field(table.field->name);
    if (field == nullptr || field->access.get == nullptr) return column;
    const Excerpt steps = since_origin(run, table.steps);
    for (std::size_t frame = steps.first() + 1; frame <= steps.last(); ++frame) {
        const Value value = field->access.get(steps.state(frame));
        if (value == absent) break;
        column.push_back(static_cast<double>(value) / parts_in_whole(field->domain.unit));
    }
    return column;
}

draw::LineChart height_chart(const Lesson& lesson, std::span<const ShownRun> runs) {
    draw::LineChart chart{"", "height in px, against seconds", {0, lesson.chart_seconds}, {}};
    for (const ShownRun& run : runs) {
        const double rate = run.session->game().steps_per_second();
        const Stage& stage = *run.session->scenario().stage;
        const Excerpt steps = since_origin(run, static_cast<std::size_t>(lesson.chart_seconds * rate));
        const std::optional<draw::Point> start = stage.focus(steps.state(steps.first()));
        draw::Series series{std::string(run.label), draw::series_colour(chart.series.size()), {}};
        for (std::size_t frame = steps.first(); start && frame <= steps.last(); ++frame) {
            const double height = start->y - stage.focus(steps.state(frame)).value_or(*start).y;
            series.points.push_back({static_cast<double>(frame - steps.first()) / rate, height});
        }
        chart.series.push_back(std::move(series));
    }
    return chart;
}
}  // namespace subpixel
