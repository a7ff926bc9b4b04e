// What `chain` found, as JSON.
#include "chain_facts.hpp"
#include "subpixel/core/keys.hpp"

namespace subpixel::puyo {
namespace {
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
    const ChainTotals totals = totals_of(links, rules);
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

std::string solved_link(Position puzzle, std::span<const Placement> solution) {
    for (std::size_t turn = 0; turn < solution.size(); ++turn) puzzle.moves[turn].placement = solution[turn];
    return ishikawa_link(puzzle);
}

Json solutions_json(const Position& puzzle, const Solutions& solutions) {
    Json list = Json::array();
    for (const std::vector<Placement>& solution : solutions.listed)
        list.push_back({{"moves", solution_text(solution)}, {"link", solved_link(puzzle, solution)}});
    return {
        {"solutions", solutions.count}, {"unique", is_unique(puzzle, solutions)}, {"all_solutions", std::move(list)}};
}

Json json_of(const PositionPlan& search, const Rules& rules) {
    const Plan& plan = search.plan;
    Json moves = Json::array();
    for (std::size_t i = 0; i < plan.moves.size(); ++i) {
        const PlayedMove& move = plan.moves[i];
        Json& entry = moves.push_back({{"pair", to_string(move.pair)}, {"ours", !move.given}});
        entry.update(route_json(move.placement, move.route));
        entry.update(to_json(search.taught.at(i)));
        entry["chain"] = chain_json(move.links, move.after, rules);
    }
    Json limits{{"pairs", search.position.moves.size()},
                {"given_moves", given_moves(search.position)},
                {"no_incoming_garbage", true}};
    limits.update(route_limits(rules));
    Json object{{"chains", plan.total.links},
                {"score", plan.total.score},
                {"found", plan.found},
                {"exhaustive", search.is_exhaustive()},
                {"survives", plan.survives},
                {"moves", moves},
                {"keys", to_keys(plan.keys)},
                {"frames", plan.keys.size()},
                {"final_board", short_text(plan.moves.empty() ? search.position.board : plan.moves.back().after)},
                {"link", link_to(search)},
                {"limited_to", limits}};
    if (search.position.goal)
        object.update({{"goal", to_string(*search.position.goal)}, {"puzzle_link", ishikawa_link(search.position)}});
    if (search.solutions) object.update(solutions_json(search.position, *search.solutions));
    return object;
}

Json json_of(const BoardFinesse& finesse, const Rules& rules) {
    Json list = Json::array();
    for (std::size_t i = 0; i < finesse.table.size(); ++i) {
        const Finesse& row = finesse.table[i];
        Json& entry = list.push_back(route_json(row.placement, row.fastest));
        entry["frames_with_bounce"] = row.with_bounce ? Json(row.with_bounce->frames) : Json();
        entry["saving"] = row.saving();
        if (const auto& taught = finesse.taught.at(i)) entry.update(to_json(*taught));
    }
    Board after = finesse.board;
    const Chain chain = resolve(after);
    return {{"chains", chain.links}, {"score", chain.score}, {"placements", list}, {"limited_to", route_limits(rules)}};
}

Json json_of(const BuildAdvice& advice, const Rules& /*rules*/) { return to_json(advice); }
Json json_of(const SoloGames& solo, const Rules& /*rules*/) { return to_json(solo); }
}  // namespace

Json to_json(const ChainResult& result) {
    return std::visit([&](const auto& answer) { return json_of(answer, result.rules); }, result.answer);
}
}  // namespace subpixel::puyo
