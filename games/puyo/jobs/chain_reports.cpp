// What `chain` found, for people and as JSON.
#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/puyo/chain_job.hpp"
#include "subpixel/puyo/links.hpp"
#include "subpixel/puyo/panels.hpp"

namespace subpixel::puyo {
namespace {
struct Report {
    std::string title;
    std::vector<Panel> panels;
    std::string details;  ///< The lines under the title.
    bool draws_as_text = true;
};

constexpr std::string_view unproved_legend = "? marks the fastest found; not every route was tried.\n";

struct Totals {
    int score = 0, garbage = 0, frames = 0;
};

Totals totals_of(std::span<const Link> links, const Rules& rules) {
    const std::vector<int> garbage = garbage_sent(links, rules);
    Totals totals{.garbage = std::accumulate(garbage.begin(), garbage.end(), 0)};
    for (const Link& link : links) {
        totals.score += link.pop.points;
        totals.frames += link.frames;
    }
    return totals;
}

Json chain_json(std::span<const Link> links, const Board& after, const Rules& rules) {
    const std::vector<int> garbage = garbage_sent(links, rules);
    Json list = Json::array();
    for (std::size_t i = 0; i < links.size(); ++i) {
        const Pop& pop = links[i].pop;
        list.push_back({{"puyos", pop.puyos},
                        {"garbage_cleared", pop.cells.count() - pop.puyos},
                        {"points", pop.points},
                        {"garbage", garbage[i]},
                        {"frames", links[i].frames}});
    }
    const Totals totals = totals_of(links, rules);
    return {{"chains", links.size()},
            {"score", totals.score},
            {"garbage", totals.garbage},
            {"frames", totals.frames},
            {"all_clear", !links.empty() && after.is_clear()},
            {"final_board", short_text(after)},
            {"links", list}};
}

Json route_json(Placement placement, const std::optional<Route>& route) {
    return {{"x", placement.x},
            {"rotation", static_cast<int>(placement.rotation)},
            {"frames", route ? Json(route->frames) : Json()},
            {"keys", route ? Json(to_keys(route->keys)) : Json()},
            {"motion_cancel", route && route->cancels},
            {"proved", route && route->proved}};
}

std::string link_to(const PositionPlan& search) {
    Position played{search.position.board};
    for (const PlayedMove& move : search.plan.moves) played.moves.push_back({move.pair, move.placement});
    return puyop_link(played);
}

std::size_t given_moves(const Position& position) {
    return static_cast<std::size_t>(std::count_if(position.moves.begin(), position.moves.end(),
                                                  [](const Move& move) { return move.placement.has_value(); }));
}

/// What a route's "proved" takes for granted.
Json route_limits(const Rules& rules) {
    return {{"drop_speed", rules.speeds.front()}, {"one_pair_at_a_time", true}, {"nothing_held_before", true}};
}

Json json_of(const TableTotals& totals, const Rules& /*rules*/) {
    return {{"chains", totals.links}, {"score", totals.score}, {"boards", totals.boards}};
}

Json json_of(const BoardChain& resolved, const Rules& rules) {
    Json object = chain_json(resolved.links, resolved.after, rules);
    object["link"] = nexus_link(resolved.before);
    return object;
}

Json json_of(const PositionPlan& search, const Rules& rules) {
    const Plan& plan = search.plan;
    Json moves = Json::array();
    for (const PlayedMove& move : plan.moves) {
        Json& entry = moves.push_back({{"pair", to_string(move.pair)}, {"ours", !move.given}});
        entry.update(route_json(move.placement, move.route));
        entry["chain"] = chain_json(move.links, move.after, rules);
    }
    Json limits{{"pairs", search.position.moves.size()},
                {"given_moves", given_moves(search.position)},
                {"no_incoming_garbage", true}};
    limits.update(route_limits(rules));
    return {{"chains", plan.total.links},
            {"score", plan.total.score},
            {"found", plan.found},
            {"exhaustive", plan.exhaustive},
            {"survives", plan.survives},
            {"moves", moves},
            {"keys", to_keys(plan.keys)},
            {"frames", plan.keys.size()},
            {"final_board", short_text(plan.moves.empty() ? search.position.board : plan.moves.back().after)},
            {"link", link_to(search)},
            {"limited_to", limits}};
}

Json json_of(const BoardFinesse& finesse, const Rules& rules) {
    Json list = Json::array();
    for (const Finesse& row : finesse.table) {
        Json& entry = list.push_back(route_json(row.placement, row.fastest));
        entry["frames_with_bounce"] = row.with_bounce ? Json(row.with_bounce->frames) : Json();
        entry["saving"] = row.saving();
    }
    Board after = finesse.board;
    const Chain chain = resolve(after);
    return {{"chains", chain.links}, {"score", chain.score}, {"placements", list}, {"limited_to", route_limits(rules)}};
}

Report report_of(const TableTotals& /*totals*/, const Rules& /*rules*/) { return {{}, {}, {}, false}; }

Report report_of(const BoardChain& resolved, const Rules& rules) {
    const Totals totals = totals_of(resolved.links, rules);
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
    if (!search.plan.exhaustive) report.title = "No solution was found before the search stopped";
    if (!search.plan.survives) report.title = "No move: the cell where pairs appear is filled";
    return report;
}

std::string moves_table(const Plan& plan) {
    const bool marks_ours = plan.moves.front().given;
    std::vector<std::vector<std::string>> rows{{"move", "pair", "axis, child", "frames", "keys"}};
    if (marks_ours) rows[0].insert(rows[0].begin() + 1, "whose");
    for (const PlayedMove& move : plan.moves) {
        rows.push_back({std::to_string(rows.size()), to_string(move.pair), describe(move.placement),
                        frames_text(move.route), to_keys(move.route.keys)});
        if (marks_ours) rows.back().insert(rows.back().begin() + 1, move.given ? "the link's" : "ours");
    }
    const bool proved =
        std::all_of(plan.moves.begin(), plan.moves.end(), [](const PlayedMove& move) { return move.route.proved; });
    return table_text(rows) + std::string(proved ? "" : unproved_legend);
}

Report report_of(const PositionPlan& search, const Rules& rules) {
    const Plan& plan = search.plan;
    if (!plan.found) return failure_report(search);
    const std::string chain = plan.total.links == 0 ? "No chain" : fmt::format("{}-chain", plan.total.links);
    return {fmt::format("{}, {}, in {}{}", chain, count_of(plan.total.score, "point"),
                        count_of(plan.moves.size(), "move"), plan.exhaustive ? "" : " (the best so far)"),
            plan_panels(plan, rules),
            fmt::format("{}Each pair's keys are the fastest for that pair alone, with nothing held as it appears.\n\n"
                        "All {}: {}\n{}\n",
                        moves_table(plan), count_of(plan.keys.size(), "frame"), to_keys(plan.keys), link_to(search))};
}

Report report_of(const BoardFinesse& finesse, const Rules& rules) {
    const auto frames = [](const std::optional<Route>& route) { return route ? frames_text(*route) : "-"; };
    std::vector<std::vector<std::string>> rows{{"axis, child", "frames", "with bounce", "saving", "keys"}};
    bool proved = true;
    for (const Finesse& row : finesse.table) {
        rows.push_back({describe(row.placement), frames(row.fastest), frames(row.with_bounce),
                        row.saving() > 0 ? std::to_string(row.saving()) : "-",
                        row.fastest ? to_keys(row.fastest->keys) : "out of reach"});
        proved = proved && (!row.fastest || row.fastest->proved);
    }
    return {"Frames until both puyos are on the board", finesse_panels(finesse.board, finesse.pair, finesse.table),
            fmt::format("{}These are the fastest keys at drop speed 0x{:X}, with nothing held as the pair appears.\n{}",
                        table_text(rows), rules.speeds.front(), proved ? "" : unproved_legend),
            false};
}

Report report_for(const ChainResult& result) {
    return std::visit([&](const auto& answer) { return report_of(answer, result.rules); }, result.answer);
}
}  // namespace

Json to_json(const ChainResult& result) {
    return std::visit([&](const auto& answer) { return json_of(answer, result.rules); }, result.answer);
}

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
