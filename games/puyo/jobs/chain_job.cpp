#include "subpixel/puyo/chain_job.hpp"

#include <algorithm>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/jobs/scenario.hpp"
#include "subpixel/puyo/links.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
bool has_own_goal(const ChainRequest& request) { return request.chains || request.all_clear; }
bool asks_for_search(const ChainRequest& request) {
    return has_own_goal(request) || request.time_limit || request.save;
}

TableTotals run_table(const ChainRequest& request, const Control& control) {
    if (asks_for_search(request) || request.pairs || request.restart || request.finesse || request.plot ||
        !request.settings.empty()) {
        throw Error("a CSV of boards takes only --frames, --output and --json; give one board for the rest");
    }
    const bool writes = request.output || !request.totals_only;
    if (request.frames && !writes) throw Error("--frames adds a column to the table, not to the totals; add --output");
    Outputs outputs(request.force, std::array{Path(request.board)});
    OutputFile* table = writes ? &outputs.add(request.output.value_or("-"), FileKind::board_table) : nullptr;
    const TableTotals totals = resolve_table(request.board, table, request.frames, control);
    outputs.commit();
    if (totals.floating > 0) control.note("floating puyos fell first on " + count_of(totals.floating, "board"));
    return totals;
}

Position read_position(const ChainRequest& request, Outputs& outputs) {
    const LinkGoal goal = has_own_goal(request) || request.finesse ? LinkGoal::skip : LinkGoal::read;
    std::error_code unused;
    if (is_link(request.board) ||
        (extension_of(request.board) != ".txt" && !is_regular_file(Path(request.board), unused)))
        return parse_position(request.board, goal);
    outputs.protect(Path(request.board));
    Position position;
    at_place(request.board, [&, text = read_text(request.board)] { position = parse_position(text, goal); });
    return position;
}

void apply_request(Position& position, const ChainRequest& request) {
    if (request.restart) {
        if (position.moves.empty()) throw Error("--restart is for a link that has moves of its own");
        for (Move& move : position.moves) move.placement.reset();
    }
    if (request.pairs) set_pairs(position, *request.pairs);
    if (has_own_goal(request)) {
        position.goal =
            Goal{.number = static_cast<int>(request.chains.value_or(0)), .clears = request.all_clear ? every_puyo : 0};
    }
    if (asks_for_search(request) && (position.moves.empty() || request.finesse)) {
        throw Error(
            "--chains, --all-clear, --time-limit and --save are for a search; add --pairs RG,BY,RB, without --finesse");
    }
}

/// For the first pair that is still to be played.
BoardFinesse run_finesse(const Position& position, const Rules& rules, const Control& control) {
    const auto next =
        std::find_if(position.moves.begin(), position.moves.end(), [](const Move& move) { return !move.placement; });
    if (next != position.moves.begin())
        control.note("the link's own moves were played first; --restart leaves them out");
    const Board board = after_given_moves(position);
    return {board, next == position.moves.end() ? Pair{Cell::red, Cell::green} : next->pair,
            finesse_table({board, rules, rules.speeds.front()}, control)};
}

PositionPlan run_search(const Position& position, const RuleSet& rules, const ChainRequest& request,
                        const Control& control) {
    Plan plan = find_plan(position, rules, control, request.time_limit.value_or(default_plan_seconds));
    if (!plan.exhaustive) {
        control.note(control.cancelled() ? "the search was interrupted" : "the time limit ran out; raise --time-limit");
    }
    if (plan.found && !plan.survives) control.note("after these moves the next pair has no room, and the game is lost");
    if (!plan.found && request.save) control.note("there is no answer to save");
    return {position, std::move(plan)};
}

/// A scenario in which a plan's keys play it.
std::string scenario_for(const Position& position, const RuleSet& rules) {
    Node scenario;
    scenario.set("game", Node::of_text(rules.game().name));
    Node changed;
    for (const Rule* rule : rules.changed()) changed.set(rule->name, Node::of_value(rule->domain, rules.get(*rule)));
    if (!rules.changed().empty()) scenario.set("rules", std::move(changed));

    std::vector<Node> pairs;
    pairs.reserve(position.moves.size());
    for (const Move& move : position.moves) pairs.push_back(Node::of_text(to_string(move.pair)));
    Node& side = scenario.set("p1", Node());
    side.set("pairs", Node::of_list(std::move(pairs)));
    side.set("board", Node::of_text(to_string(position.board)));
    return scenario.to_toml();
}

ChainResult run_board(const ChainRequest& request, const Control& control) {
    if (request.output || request.frames)
        throw Error("--output and --frames are for a CSV of boards; for one board use --plot, --save or --json");
    if (request.plot && is_standard_output(*request.plot))
        throw Error("standard output has the report; name a file for --plot");
    if (request.save && extension_of(*request.save) != ".toml")
        throw Error("--save writes a scenario; give it a name that ends in .toml");

    Outputs outputs(request.force);
    Position position = read_position(request, outputs);
    if (settle(position.board)) control.note("the board has floating puyos, which fell first");
    apply_request(position, request);
    RuleSet rules(*games().front());
    std::vector<std::string> notes;
    apply_overrides(rules, {.settings = request.settings}, notes);
    control.notes(notes);

    OutputFile* plot = outputs.add_if(request.plot, FileKind::plot);
    OutputFile* scenario = outputs.add_if(request.save, FileKind::scenario);
    OutputFile* keys =
        request.save ? &outputs.add(Path(*request.save).replace_extension(".keys"), FileKind::keys, Named::derived)
                     : nullptr;

    ChainResult result{rules.as<Rules>(), {}};
    if (request.finesse) {
        result.answer = run_finesse(position, result.rules, control);
    } else if (position.moves.empty()) {
        BoardChain& resolved = result.answer.emplace<BoardChain>(BoardChain{position.board, position.board, {}});
        resolved.links = resolve_links(resolved.after);
    } else {
        const Plan& plan = result.answer.emplace<PositionPlan>(run_search(position, rules, request, control)).plan;
        if (keys != nullptr && plan.found) {
            scenario->write(scenario_for(position, rules));
            keys->write(to_keys(plan.keys) + '\n');
        }
    }
    if (plot != nullptr) plot->write(to_svg(result));
    outputs.commit();
    return result;
}
}  // namespace

bool ChainResult::found() const {
    const auto* search = std::get_if<PositionPlan>(&answer);
    return search == nullptr || search->plan.found;
}

ChainResult chain(const ChainRequest& request, const Control& control) {
    const std::string extension = is_link(request.board) ? "" : extension_of(request.board);
    if (extension == ".csv" || extension == ".tsv") return {{}, run_table(request, control)};
    return run_board(request, control);
}
}  // namespace subpixel::puyo
