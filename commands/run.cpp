#include "subpixel/jobs/run.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Run {
    ScenarioOptions scenario;
    RunRequest request;

    void declare(Options& options) {
        scenario.declare(options);
        add_input_options(options, request.input);
        add_export_options(options, request.exports);
        options.add("--columns FIELDS", request.exports.columns,
                    "The fields to show and trace, such as x,y,object[16].x");
        options.add_force(request.force);
        options.json_help = "Print the last state as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        const Scenario loaded = scenario.load(caller, {request.exports.column_names(), true});
        return report_of(subpixel::run(loaded, request, caller.control));
    }
};
}  // namespace

const CommandInfo run_command{
    .name = "run",
    .help = "Play an input, and write its trace or a plot",
    .about =
        "It prints the last state. If you give no input, it plays the key file or trace that has the "
        "scenario's name.",
    .example = R"(run examples/tmnt/gap.toml --keys "R*11 RA*2 R*30" --plot gap.svg)",
    .make = make<Run>,
};
}  // namespace subpixel::commands
