#include "chain_reports.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "subpixel/core/keys.hpp"
#include "subpixel/puyo/files.hpp"
#include "subpixel/puyo/links.hpp"

namespace subpixel::cli {
namespace {
using namespace puyo;

void print_panels(std::span<const Panel> panels) {
    fmt::print("{}", panels_text(panels, isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr));
}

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
            {"rotation", placement.rotation},
            {"frames", route ? Json(route->frames) : Json()},
            {"keys", route ? Json(to_keys(route->keys)) : Json()},
            {"motion_cancel", route && route->cancels},
            {"proved", route && route->proved}};
}

/// A route that is only the fastest found has a question mark.
std::string frames_text(const std::optional<Route>& route) {
    return route ? std::to_string(route->frames) + (route->proved ? "" : "?") : "-";
}

std::string link_to(const Position& position, const Plan& plan) {
    Position played{position.board};
    for (const PlayedMove& move : plan.moves) played.moves.push_back({move.pair, move.placement});
    return puyop_link(played);
}

Json plan_json(const Position& position, const Plan& plan, const Rules& rules) {
    Json moves = Json::array();
    for (const PlayedMove& move : plan.moves) {
        Json& entry = moves.emplace_back(Json{{"pair", to_string(move.pair)}});
        entry.update(route_json(move.placement, move.route));
        entry["chain"] = chain_json(move.links, move.after, rules);
    }
    return {{"chains", plan.total.links},
            {"score", plan.total.score},
            {"found", plan.found},
            {"exhaustive", plan.exhaustive},
            {"survives", plan.survives},
            {"moves", moves},
            {"keys", to_keys(plan.keys)},
            {"frames", plan.keys.size()},
            {"final_board", short_text(plan.moves.empty() ? position.board : plan.moves.back().after)},
            {"link", link_to(position, plan)}};
}

std::string plan_title(const Position& position, const Plan& plan) {
    if (plan.found) {
        return fmt::format("{}, {}, in {}",
                           plan.total.links == 0 ? "No chain" : fmt::format("{}-chain", plan.total.links),
                           count_of(plan.total.score, "point"), count_of(plan.moves.size(), "move"));
    }
    if (!plan.survives) return "No move: the cell where pairs appear is filled";
    return plan.exhaustive
               ? fmt::format("No solution with {}, by exhaustive search", count_of(position.moves.size(), "pair"))
               : "No solution was found within the time limit; raise --time-limit";
}

void print_plan(const Position& position, const Plan& plan) {
    std::vector<std::vector<std::string>> rows{{"move", "pair", "axis, child", "frames", "keys"}};
    for (const PlayedMove& move : plan.moves) {
        rows.push_back({std::to_string(rows.size()), to_string(move.pair), describe(move.placement),
                        frames_text(move.route), to_keys(move.route.keys)});
    }
    print_table(rows);
    fmt::print("\nAll {}: {}\n{}\n", count_of(plan.keys.size(), "frame"), to_keys(plan.keys), link_to(position, plan));
}
}  // namespace

Illustration report_chain(Board board, const ReportStyle& style) {
    const std::string link = nexus_link(board);
    const std::vector<Link> links = resolve_links(board);
    const Totals totals = totals_of(links, style.rules);
    Illustration picture{
        links.empty() ? "No chain"
                      : fmt::format("{}-chain, {}, {} garbage, {}", links.size(), count_of(totals.score, "point"),
                                    totals.garbage, count_of(totals.frames, "frame")),
        chain_panels(links, board, style.rules)};
    if (style.json) {
        Json object = chain_json(links, board, style.rules);
        object["link"] = link;
        print_json(object);
    } else {
        print_panels(picture.panels);
        fmt::print("{}\n{}\n", picture.title, link);
    }
    return picture;
}

Illustration report_plan(const Position& position, const Plan& plan, const ReportStyle& style) {
    Illustration picture{plan_title(position, plan), plan_panels(plan, style.rules)};
    if (!plan.found) picture.panels.push_back({"Start", position.board, {}, {}});
    if (style.json) {
        print_json(plan_json(position, plan, style.rules));
    } else {
        print_panels(picture.panels);
        fmt::print("{}\n", picture.title);
        if (plan.found) print_plan(position, plan);
    }
    if (plan.found && !plan.exhaustive)
        print_note("the time limit ran out, so this is only the best so far; raise --time-limit");
    if (plan.found && !plan.survives) print_note("after these moves the next pair has no room, and the game is lost");
    return picture;
}

Illustration report_finesse(const Board& board, Pair pair, const ReportStyle& style) {
    const std::vector<Finesse> table = finesse_table({board, style.rules, style.rules.speeds.front()});
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows{{"axis, child", "frames", "with bounce", "saving", "keys"}};
    for (const Finesse& row : table) {
        Json& entry = list.emplace_back(route_json(row.placement, row.fastest));
        entry["frames_with_bounce"] = row.with_bounce ? Json(row.with_bounce->frames) : Json();
        entry["saving"] = row.saving();

        rows.push_back({describe(row.placement), frames_text(row.fastest), frames_text(row.with_bounce),
                        row.saving() > 0 ? std::to_string(row.saving()) : "-",
                        row.fastest ? to_keys(row.fastest->keys) : "out of reach"});
    }
    if (style.json) {
        Board after = board;
        const Chain chain = resolve(after);
        print_json({{"chains", chain.links}, {"score", chain.score}, {"placements", list}});
    } else {
        print_table(rows);
        if (std::any_of(table.begin(), table.end(),
                        [](const Finesse& row) { return row.fastest && !row.fastest->proved; })) {
            fmt::print("? the fastest found; there were too many routes to try them all\n");
        }
    }
    return {"Frames until both puyos are on the board", finesse_panels(board, pair, table)};
}
}  // namespace subpixel::cli
