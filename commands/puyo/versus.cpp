#include "shared_options.hpp"
#include "subpixel/puyo/versus_job.hpp"

namespace subpixel::commands {
namespace {
struct VersusCommand {
    ScenarioOptions scenario;
    puyo::VersusRequest request;

    void declare(Options& options) {
        options.add("SCENARIO", scenario.path, "A Puyo scenario with two players");
        options.add("--p1", request.strengths[0], "Let a computer be player 1: greedy, easy, normal or hard");
        options.add("--p2", request.strengths[1], "The same for player 2");
        add_input_options(options, request.input);
        options.add("--matches", request.matches, 1, 10'000,
                    "Play this many, on the scenario's seed and the next ones");
        options.add("--max-frames", request.max_frames, 1, 10'000'000, "End a match undecided here (default 36000)");
        options.add_pairs("--set", scenario.overrides.settings, "Override a rule: RULE=VALUE");
        add_export_options(options, request.exports);
        options.add_force(request.force);
        options.json_help = "Print the result as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        return report_of(puyo::versus(scenario.load(caller), request, caller.control));
    }
};
}  // namespace

const CommandInfo versus_command{"versus", "Play Puyo matches against a computer player, or between two",
                                 make<VersusCommand>, IfCancelled::best_so_far};
}  // namespace subpixel::commands
