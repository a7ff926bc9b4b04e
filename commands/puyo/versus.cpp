#include "shared_options.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/puyo/versus_job.hpp"

namespace subpixel::commands {
namespace {
struct VersusCommand {
    ScenarioOptions scenario;
    puyo::VersusRequest request;

    void declare(Options& options) {
        options.add("SCENARIO", scenario.path, "A Puyo scenario with two players");
        options.add("--p1 STRENGTH", request.strengths[0], "Let a computer be player 1: greedy, easy, normal or hard");
        options.add("--p2 STRENGTH", request.strengths[1], "The same for player 2");
        add_input_options(options, request.input);
        options.add("--matches", request.matches, 1, 10'000,
                    "Play this many matches, on the scenario's seed and the next ones");
        options.add("--max-frames", request.max_frames, 1, limits::frames,
                    "End a match undecided on this frame (default 36,000)");
        options.add_pairs("--set RULE=VALUE", scenario.overrides.settings, "Change a rule");
        add_export_options(options, request.exports);
        options.add_force(request.force);
        options.json_help = "Print the result as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        return report_of(puyo::versus(scenario.load(caller), request, caller.control));
    }
};
}  // namespace

const CommandInfo versus_command{
    .name = "versus",
    .help = "Play Puyo matches against a computer player, or between two",
    .about = "A player who is not given to the computer follows the input.",
    .example = "versus examples/puyo/match.toml --p1 easy --p2 greedy",
    .make = make<VersusCommand>,
    .if_cancelled = IfCancelled::best_so_far,
};
}  // namespace subpixel::commands
