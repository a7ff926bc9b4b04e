#include "subpixel/puyo/chain_job.hpp"

#include <algorithm>

#include "chain_options.hpp"
#include "chain_position.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/puyo/links.hpp"

namespace subpixel::puyo {
namespace {
TableTotals run_table(const ChainRequest& request, const Control& control) {
    check_options(request, ChainTask::table);
    const bool writes = request.output || !request.totals_only;
    if (request.frames && !writes) throw Error("--frames adds a column to the table, not to the totals; add --output");
    Outputs outputs(request.force, std::array{Path(*request.board)});
    OutputFile* table = writes ? &outputs.add(request.output.value_or("-"), FileKind::board_table) : nullptr;
    const TableTotals totals = resolve_table(*request.board, table, request.frames, control);
    outputs.commit();
    if (totals.floating > 0) control.note("floating puyos fell first on " + count_of(totals.floating, "board"));
    return totals;
}

SoloGames run_solo(const ChainRequest& request, const Control& control) {
    if (request.board) throw Error("--solo starts on an empty board; leave the board out");
    check_options(request, ChainTask::solo);
    return play_solo_games({*request.solo, request.games.value_or(1), request.threads.value_or(0), request.effort},
                           control);
}

/// For the first pair that is still to be played.
BoardFinesse run_finesse(const Position& position, const RuleSet& rules, const Control& control) {
    const auto next =
        std::find_if(position.moves.begin(), position.moves.end(), [](const Move& move) { return !move.placement; });
    if (next != position.moves.begin())
        control.note("the link's own moves were played first; --restart leaves them out");
    const Turn turn{after_given_moves(position), rules.as<Rules>(), rules.as<Rules>().speeds.front()};
    BoardFinesse finesse{turn.board, next == position.moves.end() ? Pair{Cell::red, Cell::green} : next->pair,
                         finesse_table(turn, control)};
    for (const Finesse& row : finesse.table) {
        std::optional<TaughtKeys>& taught = finesse.taught.emplace_back();
        if (row.fastest) taught = teach_keys(rules, turn, row.placement, *row.fastest);
    }
    return finesse;
}

PositionPlan run_search(const Position& position, const RuleSet& rules, const ChainRequest& request,
                        const Control& control) {
    const double seconds = request.time_limit.value_or(default_plan_seconds);
    PositionPlan search{position, {}};
    if (request.all) {
        if (!position.goal)
            throw Error("--all is for a puzzle; give its link, or add a goal such as --goal 'clear all'");
        PuzzleOptions options{.seconds = seconds};
        if (request.list) options.most_listed = static_cast<std::size_t>(*request.list);
        PuzzleAnswer answer = solve_puzzle(position, rules, options, control);
        search.plan = std::move(answer.plan);
        search.solutions = std::move(answer.solutions);
    } else {
        search.plan = find_plan(position, rules, control, seconds);
    }
    const Plan& plan = search.plan;
    for (const PlayedMove& move : plan.moves)
        search.taught.push_back(
            teach_keys(rules, {move.before, rules.as<Rules>(), move.speed}, move.placement, move.route));
    if (!search.is_exhaustive()) {
        control.note(control.cancelled() ? "the search was interrupted" : "the time limit ran out; raise --time-limit");
    }
    if (plan.found && !plan.survives) control.note("after these moves the next pair has no room, and the game is lost");
    if (!plan.found && request.save) control.note("there is no answer to save");
    return search;
}

ChainTask task_for(const ChainRequest& request, const Position& position) {
    if (request.build) return ChainTask::build;
    if (request.finesse) return ChainTask::finesse;
    return position.moves.empty() ? ChainTask::resolve : ChainTask::search;
}

ChainResult run_board(const ChainRequest& request, const Control& control) {
    Outputs outputs(request.force);
    const auto [position, rules] = requested_position(request, outputs, control);
    const ChainTask task = task_for(request, position);
    check_options(request, task);
    if (task == ChainTask::build) return {{}, what_to_build(position, request.effort, control)};

    OutputFile* plot = outputs.add_if(request.plot, FileKind::plot);
    OutputFile* scenario = outputs.add_if(request.save, FileKind::scenario);
    OutputFile* keys =
        request.save ? &outputs.add(Path(*request.save).replace_extension(".keys"), FileKind::keys, Named::derived)
                     : nullptr;

    ChainResult result{rules.as<Rules>(), {}};
    if (task == ChainTask::finesse) {
        result.answer = run_finesse(position, rules, control);
    } else if (task == ChainTask::resolve) {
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
    if (const auto* advice = std::get_if<BuildAdvice>(&answer)) return advice->found();
    const auto* search = std::get_if<PositionPlan>(&answer);
    return search == nullptr || search->plan.found;
}

ChainResult chain(const ChainRequest& request, const Control& control) {
    if (request.solo) return {{}, run_solo(request, control)};
    if (!request.board)
        throw Error("BOARD is required: give rows such as RRGG../BBYY.., a link or a file, or use --solo");
    const std::string extension = is_link(*request.board) ? "" : extension_of(*request.board);
    if (extension == ".csv" || extension == ".tsv") return {{}, run_table(request, control)};
    return run_board(request, control);
}
}  // namespace subpixel::puyo
