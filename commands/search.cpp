#include "shared_options.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/jobs/memory.hpp"

namespace subpixel::commands {
namespace {
/// All that `solve` and `hunt` share.
struct SearchCommand {
    ScenarioOptions scenario;
    SearchRequest request;
    std::optional<std::string> memory;

    void declare_search(Options& options) {
        scenario.declare(options);
        add_objective_options(options, request.objective);
        options.add("--allow", request.allow, "A field that is avoided unless it is named here: near_left_out");
        options.add("--buttons", request.buttons, "The only buttons to use, such as LRA");
        options.add("--opposites", request.opposites,
                    "Allow Left with Right and Up with Down, which a real pad cannot press");
        options.add("--max-frames", request.max_frames, 0, limits::frames, "Give up past this frame");
        options.add("--time-limit", request.time_limit, 0, 1e7, "Seconds; 10 by default");
        options.add("--max-states", request.max_states, 1, INT64_MAX,
                    "A limit that, unlike time, gives the same answer on every run");
        options.add("--memory", memory, "Peak memory, such as 512M or 4G; 2G by default, and a bare number is MiB");
        options.add("--threads", request.threads, 1, 1024, "One a core by default");
        add_input_options(options, request.input);
        options.add("--at", request.at, 0, limits::frames,
                    "Keep this many frames of the input, and search on from there");
        options.add_output("-o,--output", request.output, "Write the answer as a key file (.keys)");
        add_export_options(options, request.exports);
        options.add_force(request.force);
        options.json_help = "Print the result as JSON";
    }

    static Report report(SearchResult result) {
        Report made = report_of(result, result.found);
        made.verdict = verdict(result);
        made.route = std::move(result.inputs);
        return made;
    }

    std::unique_ptr<Job> start(const Caller& caller) {
        at_place("--memory", [&] { request.memory = memory_left(memory ? parse_memory(*memory) : request.memory); });
        Needs needs{request.objective.fields(), request.exports.plot.has_value()};
        if (request.apart) needs.fields.emplace_back(field_name_in(*request.apart));
        const Scenario loaded = scenario.load(caller, needs);
        return std::make_unique<Reported<SearchResult>>(start_search(loaded, request, caller.control), report);
    }
};

struct SolveCommand : SearchCommand {
    void declare(Options& options) {
        declare_search(options);
        options.require("--goal");
    }
};

struct HuntCommand : SearchCommand {
    void declare(Options& options) {
        options.add_pairs("--against", request.against,
                          "RULE=VALUE: the second game's changes to the scenario's rules");
        options.require("--against");
        options.add("--apart", request.apart, "FIELD=N: how far the two games must differ");
        options.require("--apart");
        declare_search(options);
    }
};
}  // namespace

const CommandInfo solve_command{"solve", "Find the input that reaches a goal in the fewest frames", make<SolveCommand>,
                                IfCancelled::best_so_far};
const CommandInfo hunt_command{"hunt", "Find the shortest input on which two rule sets part ways", make<HuntCommand>,
                               IfCancelled::best_so_far};
}  // namespace subpixel::commands
