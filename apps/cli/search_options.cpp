#include "search_options.hpp"

#include "long_job.hpp"
#include "output.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/jobs/memory.hpp"

namespace subpixel::cli {
void add_objective_options(Command& command, ObjectiveRequest& objective) {
    command.add("--goal", objective.goals, "A condition such as \"x >= 150\"; all must hold on one frame");
    command.add("--avoid", objective.avoid, "A condition that fails the run");
}

void SearchCommand::declare(Command& command) {
    scenario.declare(command);
    add_objective_options(command, request.objective);
    command.add("--allow", request.allow, "A field that is avoided unless it is named here: near_left_out");
    command.add("--buttons", request.buttons, "The only buttons to use, such as LRA");
    command.add("--opposites", request.opposites,
                "Allow Left with Right and Up with Down, which a real pad cannot press");
    command.add("--max-frames", request.max_frames, 0, limits::frames, "Give up past this frame");
    command.add("--time-limit", request.time_limit, 0, 1e7, "Seconds; 10 by default");
    command.add("--max-states", request.max_states, 1, INT64_MAX,
                "A limit that, unlike time, gives the same answer on every run");
    command.add("--memory", memory, "Peak memory, such as 512M or 4G; 2G by default, and a bare number is MiB");
    command.add("--threads", request.threads, 1, 1024, "One a core by default");
    add_input_options(command, request.input);
    command.add("--at", request.at, 0, limits::frames, "Keep this many frames of the input, and search on from there");
    command.add_output("-o,--output", request.output, "Write the answer as a key file (.keys)");
    add_export_options(command, request.exports);
    command.add_force(request.force);
    command.add("--json", json, "Print the result as JSON");
}

Exit SearchCommand::run() {
    at_place("--memory", [&] { request.memory = memory_left(memory ? parse_memory(*memory) : request.memory); });
    const Scenario loaded = scenario.load();
    const LongJob job;
    const SearchResult result = start_search(loaded, request, job.control())->run(job.control());
    const bool is_piped = takes_standard_output({request.output, request.exports.trace, request.exports.plot});
    if (!is_piped) print_result(result, json);
    if (is_piped || (json && !result.found)) print_note(verdict(result));
    return result.found ? Exit::yes : Exit::no;
}
}  // namespace subpixel::cli
