#include "long_job.hpp"
#include "options.hpp"
#include "output.hpp"
#include "subpixel/puyo/versus_job.hpp"

namespace subpixel::cli {
namespace {
struct VersusCommand {
    ScenarioOptions scenario;
    puyo::VersusRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("SCENARIO", scenario.path, "A Puyo scenario with two players");
        command.add("--p1", request.strengths[0], "Let a computer be player 1: greedy, easy, normal or hard");
        command.add("--p2", request.strengths[1], "The same for player 2");
        add_input_options(command, request.input);
        command.add("--matches", request.matches, 1, 10'000,
                    "Play this many, on the scenario's seed and the next ones");
        command.add("--max-frames", request.max_frames, 1, 10'000'000, "End a match undecided here (default 36000)");
        command.add("--set", scenario.overrides.settings, "Override a rule: RULE=VALUE");
        add_export_options(command, request.exports);
        command.add_force(request.force);
        command.add("--json", json, "Print the result as JSON");
    }

    [[nodiscard]] Exit run() const {
        const puyo::VersusResult result = puyo::versus(scenario.load(), request, LongJob().control());
        if (!takes_standard_output({request.exports.trace, request.exports.plot})) print_result(result, json);
        return Exit::yes;
    }
};

const Registration versus_registration(135, "versus", "Play Puyo matches against a computer player, or between two",
                                       handled_by<VersusCommand>);
}  // namespace
}  // namespace subpixel::cli
