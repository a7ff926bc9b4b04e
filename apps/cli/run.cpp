#include "subpixel/jobs/run.hpp"

#include "options.hpp"
#include "output.hpp"

namespace subpixel::cli {
namespace {
struct Run {
    ScenarioOptions scenario;
    RunRequest request;
    bool json = false;

    void declare(Command& command) {
        scenario.declare(command);
        add_input_options(command, request.input);
        add_export_options(command, request.exports);
        command.add("--columns", request.exports.columns, "The fields to show and trace, such as x,y,object[16].x");
        command.add_force(request.force);
        command.add("--json", json, "Print the last state as JSON");
    }

    [[nodiscard]] Exit run() const {
        const RunResult result = subpixel::run(scenario.load(), request, terminal());
        if (!takes_standard_output({request.exports.trace, request.exports.plot})) print_result(result, json);
        return Exit::yes;
    }
};

const Registration run_command(20, "run", "Replay an input, and write its trace or a plot", handled_by<Run>);
}  // namespace
}  // namespace subpixel::cli
