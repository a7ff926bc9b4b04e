#include <limits>

#include "handler.hpp"
#include "subpixel/puyo/chain_job.hpp"

namespace subpixel::commands {
namespace {
struct ChainCommand {
    puyo::ChainRequest request;

    void declare(Options& options) {
        options.add("BOARD", request.board,
                    "Rows from the top down, in the letters RGBYP, with O for garbage and . for empty. Or a link to "
                    "Puyo Nexus, puyop or Ishikawa Puyo, a text file with either, a saved scenario, or a CSV file of "
                    "boards");
        options.add("--pairs PAIRS", request.pairs,
                    "Find the best placements for these pairs, such as RG,BY,RB. The first puyo of each is the one "
                    "that it turns around");
        options.add("--restart", request.restart, "Ignore the moves that a link has already made");
        options.add("--goal GOAL", request.goal, "A puzzle's goal, such as \"chain exactly 4\" or \"clear garbage\"");
        options.add("--chains", request.chains, 1, puyo::longest_chain,
                    "Look for a chain at least this long, in the fewest moves");
        options.add("--all-clear", request.all_clear, "Look for an all clear, in the fewest moves");
        options.add("--all", request.all, "Count and list every solution of a puzzle");
        options.add("--list", request.list, 0, puyo::most_solutions_listed,
                    "With --all: list at most this many (default 10,000)");
        options.add("--time-limit SECONDS", request.time_limit, 0.001, puyo::most_plan_seconds,
                    "Stop the search after this long (default 10)");
        options.add_output("--save", request.save,
                           "Write the answer and its goal as a scenario, NAME.toml, with NAME.keys beside it");
        options.add("--finesse", request.finesse, "List the fastest keys to each of the 22 places where a pair can go");
        declare_builder(options);
        options.add_pairs("--set RULE=VALUE", request.settings, "Change a rule");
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
        options.add("--solo SEED", request.solo, 0, most,
                    "In place of a board: let the chain builder play alone, with the pairs that this seed deals");
        options.add("--games", request.games, 1, most,
                    "With --solo: play this many games, on that seed and the next ones");
        options.add("--threads", request.threads, 1, most,
                    "With --solo: how many threads to use (default: one for each core)");
        options.add("--width", request.effort.width, 1, most,
                    "How many boards the chain builder keeps after each move");
        options.add("--depth", request.effort.depth, 1, most, "How many moves it looks ahead");
        options.add("--guesses", request.effort.guesses, 1, most,
                    "How many guesses it makes at the pairs that it cannot see yet");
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

const CommandInfo chain_command{
    .name = "chain",
    .help = "Play out Puyo chains, solve puzzles, or find the best moves",
    .about =
        "Given only a board, it shows each link of the chain and its score. Given pairs too, it finds "
        "where to put them and which keys do that.",
    .example = "chain B...../YB..../GRYB../GGRYB./RRYYBG --pairs GB,BY",
    .make = make<ChainCommand>,
    .if_cancelled = IfCancelled::best_so_far,
};
}  // namespace subpixel::commands
