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
        options.add("--jitter-ms MS", request.jitter_ms, 0, most_jitter_ms,
                    "How far off a person's timing usually is, in milliseconds (default 60)");
        options.add("--max-frames", request.max_frames, 1, limits::frames,
                    "Count a success after this frame as a failure");
        options.add_output("--plot", request.plot, "Draw which timings succeed, in this SVG file");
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

const CommandInfo window_command{
    .name = "window",
    .help = "Measure how forgiving a move's timing is",
    .about =
        "With ranges in the keys, such as R*{0..20}, it tries every combination of lengths and gives a "
        "person's chance of success. With a plain input, it says how much earlier or later each press "
        "could come.",
    .example = R"(window problems/gap.toml --keys "R*{0..20} RA*{1..12} R*60" --goal "x >= 150" --avoid "y >= 125")",
    .make = make<WindowCommand>,
    .if_cancelled = IfCancelled::best_so_far,
};
}  // namespace subpixel::commands
