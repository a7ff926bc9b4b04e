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
        options.add("--allow FIELD", request.allow,
                    "Give near_left_out to let a route through an act pass close to objects that are not modelled");
        options.add("--buttons LETTERS", request.buttons,
                    "Use only these buttons, such as LRA. Fewer make a proof far more likely");
        options.add("--opposites", request.opposites,
                    "Allow Left with Right and Up with Down, which a real pad cannot press");
        options.add("--max-frames", request.max_frames, 0, limits::frames,
                    "Look for no route that is longer than this");
        options.add("--time-limit SECONDS", request.time_limit, 0, 1e7,
                    "Stop after this long, with the best so far (default 10)");
        options.add("--max-states", request.max_states, 1, INT64_MAX,
                    "Stop after trying about this many states. Unlike a time limit, it gives the same answer on "
                    "every run");
        options.add("--memory SIZE", memory,
                    "The most memory to use, such as 512M or 4G (default 2G). A bare number is MiB");
        add_threads_option(options, request.threads);
        add_input_options(options, request.input);
        options.add("--at FRAME", request.at, 0, limits::frames,
                    "Keep the input up to this frame, and search on from there");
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
        options.add_pairs("--against RULE=VALUE", request.against,
                          "How the second game's rules differ from the scenario's");
        options.require("--against");
        options.add("--apart FIELD=N", request.apart, "How far the two games must differ, such as x=32");
        options.require("--apart");
        declare_search(options);
    }
};
}  // namespace

const CommandInfo solve_command{
    .name = "solve",
    .help = "Find the input that reaches a goal in the fewest frames",
    .about =
        "It says whether the answer is proved to be the fastest, or is only the best so far. Ctrl-C "
        "stops it early, with that best.",
    .example = R"(solve problems/gap.toml --goal "x >= 150" "airborne == false" --avoid "y >= 125" --buttons RA)",
    .make = make<SolveCommand>,
    .if_cancelled = IfCancelled::best_so_far,
};
const CommandInfo hunt_command{
    .name = "hunt",
    .help = "Find the shortest input that shows a change of rules",
    .about =
        "It gives the same input to two games, one with the change and one without, until a field "
        "differs between them.",
    .example = "hunt examples/tmnt/gap.toml --against short_tick=6 --apart y=4",
    .make = make<HuntCommand>,
    .if_cancelled = IfCancelled::best_so_far,
};
}  // namespace subpixel::commands
