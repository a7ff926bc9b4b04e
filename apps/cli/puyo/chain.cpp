#include <cstdio>
#include <cstdlib>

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
        command.add(
            "BOARD", request.board,
            "Rows of .RGBYPO; a Puyo Nexus, puyop or Ishikawa link; a text file with either; or a CSV of boards");
        command.add("--pairs", request.pairs, "Find the best placements for these pairs, axis first: RG,BY,RB");
        command.add("--restart", request.restart, "Forget where a link's own moves were placed");
        command.add("--chains", request.chains, 1, 19, "Look for a chain at least this long, in the fewest moves");
        command.add("--all-clear", request.all_clear, "Look for an all clear, in the fewest moves");
        command.add("--time-limit", request.time_limit, 0.001, 1e6, "Seconds for that search (default 10)");
        command.add_output("--save", request.save,
                           "Write the answer as a scenario, NAME.toml, with NAME.keys beside it");
        command.add("--finesse", request.finesse, "List the fastest keys for all 22 placements");
        command.add("--set", request.settings, "Override a rule: RULE=VALUE");
        command.add_output("--plot", request.plot, "Draw the result in this SVG file");
        command.add("--frames", request.frames, "For a CSV: add each chain's length in frames");
        command.add_output("-o,--output", request.output,
                           "For a CSV: write the results here instead of to standard output");
        command.add_force(request.force);
        command.add("--json", json, "Print the result as JSON; for a CSV, the totals");
    }

    Exit run() {
        request.totals_only = json;
        const puyo::ChainResult result = puyo::chain(request, LongJob().control());
        json ? print_json(to_json(result)) : print_text(to_text(result, output_takes_colour()));
        return result.found() ? Exit::yes : Exit::no;
    }
};

const Registration registration(130, "chain", "Resolve Puyo boards, or find the best placements and their keys",
                                handled_by<ChainCommand>);
}  // namespace
}  // namespace subpixel::cli
