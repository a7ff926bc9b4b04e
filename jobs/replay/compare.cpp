#include "subpixel/jobs/compare.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "replay/route.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/jobs/input_request.hpp"

namespace subpixel {
namespace {
using draw::Point;

Point start_of(const Rival& rival) {
    if (const std::optional<Point> start = rival.scenario->stage->focus(rival.engine->start().data())) return *start;
    throw Error(
        fmt::format("{} has no player's path to compare; use `diff` on two traces", rival.scenario->game().name));
}

Outline outline_of(const Rival& rival, const Control& control) {
    const Stage& stage = *rival.scenario->stage;
    Events landed;
    for (const EventInfo& info : rival.scenario->game().events) {
        if (info.name == "landed") landed = info.event;
    }
    const Point start = start_of(rival);
    RouteWatcher route(stage, rival.engine->start().data());
    Outline outline{rival.name};
    std::size_t last_down = 0;  // On the starting level, or below it.
    std::size_t take_off = 0;   // For the highest point so far.
    replay(*rival.engine, rival.inputs, [&](const Moment& moment) {
        control.throw_if_cancelled();
        route.add(moment);
        const Point place = stage.focus(moment.state).value_or(start);
        outline.travel = place.x - start.x;
        if (place.y >= start.y) last_down = moment.frame;
        if (start.y - place.y > outline.rise) {
            outline.rise = start.y - place.y;
            outline.air_seconds.reset();
            take_off = last_down;
        } else if (outline.rise > 0 && !outline.air_seconds && moment.events.any(landed)) {
            outline.air_seconds =
                static_cast<double>(moment.frame - take_off) / rival.scenario->game().steps_per_second();
        }
    });
    outline.cautions = route.cautions;
    return outline;
}

/// The same run under the changes in `against`.
Rival changed_rival(const Rival& rival, const std::vector<std::string>& against, const Control& control) {
    RuleSet rules = rival.engine->rules();
    std::vector<std::string> notes;
    apply_overrides(rules, {.settings = against}, notes);
    control.notes(notes);
    const std::string change = join(std::vector<std::string_view>(against.begin(), against.end()), " ");
    return {change, rival.scenario, rival.engine->with_rules(rules), rival.inputs};
}

/// Each is named by what sets it apart from the others.
std::vector<Rival> pair_up(std::span<const Scenario> scenarios, const CompareRequest& request, Outputs& outputs,
                           const Control& control) {
    const std::vector<std::string>& keys = request.keys;
    const std::size_t pairs = std::max(scenarios.size(), keys.size());
    std::vector<Rival> rivals;
    for (std::size_t i = 0; i < pairs; ++i) {
        const Scenario& scenario = scenarios[std::min(i, scenarios.size() - 1)];
        InputRequest input;
        if (!keys.empty()) input.keys = keys[std::min(i, keys.size() - 1)];
        const std::string name = scenarios.size() < pairs
                                     ? keys[i]
                                     : fmt::format("{} {}", scenario.game().name, scenario.path.stem().string());
        rivals.push_back({name, &scenario, scenario.engine, load_inputs(scenario, input, outputs, control)});
        if (request.against.empty()) continue;
        Rival changed = changed_rival(rivals.back(), request.against, control);
        if (pairs == 1) {
            rivals.back().name = scenario.engine->rules().changed().empty() ? "stock" : "as written";
        } else {
            changed.name = name + ", " + changed.name;
        }
        rivals.push_back(std::move(changed));
    }
    return rivals;
}
}  // namespace

CompareResult compare(const CompareRequest& request, const Control& control) {
    const std::size_t count = request.scenarios.size();
    if (count == 0) throw Error("give at least one scenario");
    if (count > 1 && request.keys.size() > 1 && request.keys.size() != count)
        throw Error("give --keys once, or once for each scenario");
    Outputs outputs(request.force);
    std::vector<Scenario> scenarios;
    for (const Path& path : request.scenarios) {
        const Scenario& scenario = scenarios.emplace_back(load_scenario(path, request.overrides));
        control.notes(scenario.notes);
        outputs.protect(scenario.files);
    }
    const std::vector<Rival> rivals = pair_up(scenarios, request, outputs, control);
    OutputFile* plot = outputs.add_if(request.plot, FileKind::plot);

    CompareResult result;
    for (const Rival& rival : rivals) {
        control.progress({rival.name, static_cast<double>(result.runs.size()) / static_cast<double>(rivals.size())});
        for (const std::string& caution : result.runs.emplace_back(outline_of(rival, control)).cautions)
            control.note(rival.name + ": " + caution);
    }
    if (plot != nullptr) plot->write(plot_rivals(rivals));
    outputs.commit();
    return result;
}

Json to_json(const CompareResult& result) {
    Json runs = Json::array();
    for (const Outline& run : result.runs) {
        runs.push_back({{"name", run.name},
                        {"travel", run.travel},
                        {"rise", run.rise},
                        {"air_seconds", run.air_seconds},
                        {"cautions", run.cautions}});
    }
    return {{"runs", runs}};
}

std::string to_text(const CompareResult& result) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(result.runs.size());
    for (const Outline& run : result.runs) {
        rows.push_back({run.name, fmt::format("travels {:7.2f} px", run.travel),
                        fmt::format("rises {:6.2f} px", run.rise),
                        run.air_seconds ? fmt::format("{:.2f} s in the air", *run.air_seconds) : ""});
    }
    return table_text(rows);
}
}  // namespace subpixel
