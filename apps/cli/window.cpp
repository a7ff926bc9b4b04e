#include "subpixel/jobs/window.hpp"

#include "long_job.hpp"
#include "output.hpp"
#include "search_options.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::cli {
namespace {
struct WindowCommand {
    ScenarioOptions scenario;
    WindowRequest request;
    bool json = false;

    void declare(Command& command) {
        scenario.declare(command);
        add_input_options(command, request.input);
        add_objective_options(command, request.objective);
        command.require("--goal");
        command.add("--jitter-ms", request.jitter_ms, 0, most_jitter_ms,
                    "How far off a person's timing is; 60 by default");
        command.add("--max-frames", request.max_frames, 1, limits::frames, "Count a later success as a failure");
        command.add_output("--plot", request.plot, "Draw the heat map, or each change's leeway, as SVG");
        command.add_force(request.force);
        command.add("--json", json, "Print the result as JSON");
    }

    [[nodiscard]] Exit run() const {
        const Scenario loaded = scenario.load();
        const LongJob job;
        const WindowResult result = start_window(loaded, request, job.control())->run(job.control());
        takes_standard_output({request.plot}) ? print_note(verdict(result)) : print_result(result, json);
        return result.succeeds() ? Exit::yes : Exit::no;
    }
};

const Registration window_command(52, "window",
                                  "Measure how forgiving a move is, from keys with ranges or a plain input",
                                  handled_by<WindowCommand>);
}  // namespace
}  // namespace subpixel::cli
