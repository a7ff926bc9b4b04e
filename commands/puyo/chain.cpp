#include <limits>

#include "handler.hpp"
#include "subpixel/puyo/chain_job.hpp"

namespace subpixel::commands {
namespace {
struct ChainCommand {
    puyo::ChainRequest request;

    void declare(Options& options) {
        options.add("BOARD", request.board,
                    "Rows of .RGBYPO; a Puyo Nexus, puyop or Ishikawa link; a text file with either; a saved scenario; "
                    "or a CSV of boards");
        options.add("--pairs", request.pairs, "Find the best placements for these pairs, axis first: RG,BY,RB");
        options.add("--restart", request.restart, "Forget where a link's own moves were placed");
        options.add("--goal", request.goal, "A puzzle's goal, such as 'chain exactly 4' or 'clear garbage'");
        options.add("--chains", request.chains, 1, puyo::longest_chain,
                    "Look for a chain at least this long, in the fewest moves");
        options.add("--all-clear", request.all_clear, "Look for an all clear, in the fewest moves");
        options.add("--all", request.all, "Count and list every solution of a puzzle");
        options.add("--list", request.list, 0, puyo::most_solutions_listed,
                    "List at most so many of them (default 10,000)");
        options.add("--time-limit", request.time_limit, 0.001, puyo::most_plan_seconds,
                    "Seconds for that search (default 10)");
        options.add_output("--save", request.save,
                           "Write the answer and its goal as a scenario, NAME.toml, with NAME.keys beside it");
        options.add("--finesse", request.finesse, "List the fastest keys for all 22 placements");
        declare_builder(options);
        options.add_pairs("--set", request.settings, "Override a rule: RULE=VALUE");
        options.add_output("--plot", request.plot, "Draw the result in this SVG file");
        options.add("--frames", request.frames, "For a CSV: add each chain's length in frames");
        options.add_output("-o,--output", request.output,
                           "For a CSV: write the results here instead of to standard output");
        options.add_force(request.force);
        options.json_help = "Print the result as JSON; for a CSV, the totals";
    }

    void declare_builder(Options& options) {
        constexpr std::int64_t most = std::numeric_limits<std::uint32_t>::max();
        options.add("--build", request.build, "Ask the chain builder where the first of the pairs should go, and why");
        options.add("--solo", request.solo, 0, most, "In place of a board: let the builder play alone from this seed");
        options.add("--games", request.games, 1, most, "For --solo: play so many seeds");
        options.add("--threads", request.threads, 1, most, "For --solo (default one a core)");
        options.add("--width", request.effort.width, 1, most, "The boards that the builder keeps after each move");
        options.add("--depth", request.effort.depth, 1, most, "The moves that the builder looks ahead");
        options.add("--guesses", request.effort.guesses, 1, most, "The queues of unseen pairs that the builder tries");
    }

    Report run(const Caller& caller) {
        request.totals_only = caller.prints == Prints::json || caller.prints == Prints::nothing;
        const auto result = std::make_shared<const puyo::ChainResult>(puyo::chain(request, caller.control));
        const bool coloured = caller.prints == Prints::coloured_text;
        Report report{result->found(), [result] { return to_json(*result); },
                      [=] { return to_text(*result, coloured); }};
        if (const auto* search = std::get_if<puyo::PositionPlan>(&result->answer)) report.route = search->plan.keys;
        return report;
    }
};
}  // namespace

const CommandInfo chain_command{"chain", "Resolve Puyo boards, solve puzzles, or find the best moves and their keys",
                                make<ChainCommand>, IfCancelled::best_so_far};
}  // namespace subpixel::commands
