// What `chain` found, for people: as text and as a picture.
#include <fmt/core.h>

#include "chain_facts.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::puyo {
namespace {
struct Report {
    std::string title;
    std::vector<Panel> panels;
    std::string details;  ///< The lines under the title.
    bool draws_as_text = true;
};

constexpr std::string_view unproved_legend = "? marks the fastest found; not every route was tried.\n";

Report report_of(const TableTotals& /*totals*/, const Rules& /*rules*/) { return {{}, {}, {}, false}; }
Report report_of(const BuildAdvice& advice, const Rules& /*rules*/) { return {{}, {}, to_text(advice), false}; }
Report report_of(const SoloGames& solo, const Rules& /*rules*/) { return {{}, {}, to_text(solo), false}; }

Report report_of(const BoardChain& resolved, const Rules& rules) {
    const ChainTotals totals = totals_of(resolved.links, rules);
    return {resolved.links.empty()
                ? "No chain"
                : fmt::format("{}-chain, {}, {} garbage, {}", resolved.links.size(), count_of(totals.score, "point"),
                              totals.garbage, count_of(totals.frames, "frame")),
            chain_panels(resolved.links, resolved.after, rules), nexus_link(resolved.before) + '\n'};
}

Report failure_report(const PositionPlan& search) {
    const std::size_t given = given_moves(search.position);
    const std::string pairs = count_of(search.position.moves.size(), "pair");
    Report report{
        "No solution with " + pairs + ", by exhaustive search", {{"Start", search.position.board, {}, {}}}, {}};
    if (given > 0) {
        report.title =
            given == 1 ? "No solution follows the link's own move" : "No solution follows the link's own moves";
        report.panels.push_back({"After " + count_of(given, "move"), after_given_moves(search.position), {}, {}});
        report.details = "That says nothing of the puzzle itself; add --restart to solve it from the start.\n";
    }
    if (search.solutions && search.solutions->count > 0)
        report.title = "No input can play a solution under these rules, though there is room for one";
    if (!search.plan.exhaustive) report.title = "No solution was found before the search stopped";
    if (!search.plan.survives) report.title = "No move: the cell where pairs appear is filled";
    return report;
}

void add_cells(std::vector<std::string>& row, const std::vector<std::string>& cells) {
    row.insert(row.end(), cells.begin(), cells.end());
}

std::string moves_table(const PositionPlan& search) {
    const Plan& plan = search.plan;
    const bool marks_ours = plan.moves.front().given;
    std::vector<std::vector<std::string>> rows{{"move", "pair", "axis, child", "frames", "keys"}};
    add_cells(rows[0], taught_headings());
    if (marks_ours) rows[0].insert(rows[0].begin() + 1, "whose");
    for (const PlayedMove& move : plan.moves) {
        rows.push_back({std::to_string(rows.size()), to_string(move.pair), describe(move.placement),
                        frames_text(move.route), to_keys(move.route.keys)});
        add_cells(rows.back(), taught_cells(search.taught.at(rows.size() - 2)));
        if (marks_ours) rows.back().insert(rows.back().begin() + 1, move.given ? "the link's" : "ours");
    }
    const bool proved =
        std::all_of(plan.moves.begin(), plan.moves.end(), [](const PlayedMove& move) { return move.route.proved; });
    return table_text(rows).append(taught_legend) + std::string(proved ? "" : unproved_legend);
}

Report plan_report(const PositionPlan& search, const Rules& rules) {
    const Plan& plan = search.plan;
    const std::string chain = plan.total.links == 0 ? "No chain" : fmt::format("{}-chain", plan.total.links);
    return {
        fmt::format("{}, {}, in {}{}", chain, count_of(plan.total.score, "point"), count_of(plan.moves.size(), "move"),
                    plan.exhaustive ? "" : " (the best so far)"),
        plan_panels(plan, rules),
        fmt::format("{}Each pair's first keys are the fastest for that pair alone, with nothing held as it appears.\n\n"
                    "All {}: {}\n{}\n",
                    moves_table(search), count_of(plan.keys.size(), "frame"), to_keys(plan.keys), link_to(search))};
}

std::string solutions_text(const Position& puzzle, const Solutions& solutions) {
    const std::optional<bool> unique = is_unique(puzzle, solutions);
    std::string text =
        fmt::format("\n{}{}{}{}\n", solutions.exhaustive ? "" : "At least ", count_of(solutions.count, "solution"),
                    given_moves(puzzle) > 0 ? " after the link's own moves (--restart counts them all)" : "",
                    !unique   ? "; it may not be unique"
                    : *unique ? ": it is unique"
                              : ": it is not unique");
    for (const std::vector<Placement>& solution : solutions.listed) text += "  " + solution_text(solution) + '\n';
    if (solutions.listed.size() < solutions.count)
        text += fmt::format("The list leaves out {}; see --list.\n",
                            count_of(solutions.count - solutions.listed.size(), "solution"));
    return text;
}

Report report_of(const PositionPlan& search, const Rules& rules) {
    Report report = search.plan.found ? plan_report(search, rules) : failure_report(search);
    if (search.position.goal)
        report.details +=
            fmt::format("\nGoal: {}\n{}\n", describe(*search.position.goal), ishikawa_link(search.position));
    if (search.solutions && search.solutions->count > 0)
        report.details += solutions_text(search.position, *search.solutions);
    return report;
}

Report report_of(const BoardFinesse& finesse, const Rules& rules) {
    const auto frames = [](const std::optional<Route>& route) { return route ? frames_text(*route) : "-"; };
    std::vector<std::vector<std::string>> rows{{"axis, child", "frames", "with bounce", "saving", "keys"}};
    add_cells(rows[0], taught_headings());
    bool proved = true;
    for (const Finesse& row : finesse.table) {
        rows.push_back({describe(row.placement), frames(row.fastest), frames(row.with_bounce),
                        row.saving() > 0 ? std::to_string(row.saving()) : "-",
                        row.fastest ? to_keys(row.fastest->keys) : "out of reach"});
        if (const auto& taught = finesse.taught.at(rows.size() - 2)) add_cells(rows.back(), taught_cells(*taught));
        proved = proved && (!row.fastest || row.fastest->proved);
    }
    return {
        "Frames until both puyos are on the board", finesse_panels(finesse.board, finesse.pair, finesse.table),
        fmt::format("{}The first keys are the fastest at drop speed 0x{:X}, with nothing held as the pair appears.\n{}",
                    table_text(rows).append(taught_legend), rules.speeds.front(), proved ? "" : unproved_legend),
        false};
}

Report report_for(const ChainResult& result) {
    return std::visit([&](const auto& answer) { return report_of(answer, result.rules); }, result.answer);
}
}  // namespace

std::string to_text(const ChainResult& result, bool coloured) {
    const Report report = report_for(result);
    if (!report.draws_as_text) return report.details;
    return panels_text(report.panels, coloured) + report.title + '\n' + report.details;
}

std::string to_svg(const ChainResult& result) {
    const Report report = report_for(result);
    return panels_svg(report.panels, report.title);
}
}  // namespace subpixel::puyo
