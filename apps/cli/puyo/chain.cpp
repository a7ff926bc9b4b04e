#include <cstdio>
#include <cstdlib>
#include <limits>

#include "command.hpp"
#include "long_job.hpp"
#include "output.hpp"
#include "subpixel/puyo/chain_job.hpp"
#include "system.hpp"

namespace subpixel::cli {
namespace {
bool output_takes_colour() { return is_terminal(stdout) && std::getenv("NO_COLOR") == nullptr; }

struct ChainCommand {
    puyo::ChainRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("BOARD", request.board,
                    "Rows of .RGBYPO; a Puyo Nexus, puyop or Ishikawa link; a text file with either; a saved scenario; "
                    "or a CSV of boards");
        command.add("--pairs", request.pairs, "Find the best placements for these pairs, axis first: RG,BY,RB");
        command.add("--restart", request.restart, "Forget where a link's own moves were placed");
        command.add("--goal", request.goal, "A puzzle's goal, such as 'chain exactly 4' or 'clear garbage'");
        command.add("--chains", request.chains, 1, puyo::longest_chain,
                    "Look for a chain at least this long, in the fewest moves");
        command.add("--all-clear", request.all_clear, "Look for an all clear, in the fewest moves");
        command.add("--all", request.all, "Count and list every solution of a puzzle");
        command.add("--list", request.list, 0, puyo::most_solutions_listed,
                    "List at most so many of them (default 10,000)");
        command.add("--time-limit", request.time_limit, 0.001, puyo::most_plan_seconds,
                    "Seconds for that search (default 10)");
        command.add_output("--save", request.save,
                           "Write the answer and its goal as a scenario, NAME.toml, with NAME.keys beside it");
        command.add("--finesse", request.finesse, "List the fastest keys for all 22 placements");
        declare_builder(command);
        command.add("--set", request.settings, "Override a rule: RULE=VALUE");
        command.add_output("--plot", request.plot, "Draw the result in this SVG file");
        command.add("--frames", request.frames, "For a CSV: add each chain's length in frames");
        command.add_output("-o,--output", request.output,
                           "For a CSV: write the results here instead of to standard output");
        command.add_force(request.force);
        command.add("--json", json, "Print the result as JSON; for a CSV, the totals");
    }

    void declare_builder(Command& command) {
        constexpr std::int64_t most = std::numeric_limits<std::uint32_t>::max();
        command.add("--build", request.build, "Ask the chain builder where the first of the pairs should go, and why");
        command.add("--solo", request.solo, 0, most, "In place of a board: let the builder play alone from this seed");
        command.add("--games", request.games, 1, most, "For --solo: play so many seeds");
        command.add("--threads", request.threads, 1, most, "For --solo (default one a core)");
        command.add("--width", request.effort.width, 1, most, "The boards that the builder keeps after each move");
        command.add("--depth", request.effort.depth, 1, most, "The moves that the builder looks ahead");
        command.add("--guesses", request.effort.guesses, 1, most, "The queues of unseen pairs that the builder tries");
    }

    Exit run() {
        request.totals_only = json;
        const puyo::ChainResult result = puyo::chain(request, LongJob().control());
        json ? print_json(to_json(result)) : print_text(to_text(result, output_takes_colour()));
        return result.found() ? Exit::yes : Exit::no;
    }
};

const Registration registration(130, "chain",
                                "Resolve Puyo boards, solve puzzles, or find the best moves and their keys",
                                handled_by<ChainCommand>);
}  // namespace
}  // namespace subpixel::cli
