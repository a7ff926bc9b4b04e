#include "subpixel/jobs/window.hpp"

#include "shared_options.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::commands {
namespace {
struct WindowCommand {
    ScenarioOptions scenario;
    WindowRequest request;

    void declare(Options& options) {
        scenario.declare(options);
        add_input_options(options, request.input);
        add_objective_options(options, request.objective);
        options.require("--goal");
        options.add("--jitter-ms", request.jitter_ms, 0, most_jitter_ms,
                    "How far off a person's timing is; 60 by default");
        options.add("--max-frames", request.max_frames, 1, limits::frames, "Count a later success as a failure");
        options.add_output("--plot", request.plot, "Draw the heat map, or each change's leeway, as SVG");
        options.add_force(request.force);
        options.json_help = "Print the result as JSON";
    }

    static Report report(WindowResult result) {
        Report made = report_of(result, result.succeeds());
        made.verdict = verdict(result);
        made.route = std::move(result.inputs);
        return made;
    }

    [[nodiscard]] std::unique_ptr<Job> start(const Caller& caller) const {
        const Scenario loaded = scenario.load(caller, {request.objective.fields(), request.plot.has_value()});
        return std::make_unique<Reported<WindowResult>>(start_window(loaded, request, caller.control), report);
    }
};
}  // namespace

const CommandInfo window_command{"window", "Measure how forgiving a move is, from keys with ranges or a plain input",
                                 make<WindowCommand>, IfCancelled::best_so_far};
}  // namespace subpixel::commands
