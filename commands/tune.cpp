#include "subpixel/jobs/tune.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Tune {
    TuneRequest request;

    void declare(Options& options) {
        options.add("PLAN", request.plan, "A plan (.toml): the rules to vary and the jumps to make");
        add_override_options(options, request.overrides);
        options.add_output("--report,--html", request.report,
                           "Write this HTML page, with each jump's arc and the timings that make it");
        options.add("--trials", request.trials, 1, most_trials,
                    "The most sets of rule values to try. If the plan allows more, a random search chooses among them");
        options.add("--seed", request.seed, 0, UINT32_MAX, "The seed of that random search (default 1)");
        add_threads_option(options, request.threads);
        options.add_force(request.force);
        options.json_help = "Print the result as JSON";
    }

    static Report report(TuneResult result) {
        const bool succeeds = result.succeeds();
        return report_of(std::move(result), succeeds);
    }

    [[nodiscard]] std::unique_ptr<Job> start(const Caller& caller) const {
        return std::make_unique<Reported<TuneResult>>(start_tune(request, caller.control), report);
    }
};
}  // namespace

const CommandInfo tune_command{
    .name = "tune",
    .help = "Find the rule values that make the hardest jump most forgiving",
    .about =
        "It tries the values that a plan allows, and keeps those under which a person is most likely to "
        "make the plan's jumps.",
    .example = "tune examples/plans/fair-gap.toml --report fair-gap.html",
    .make = make<Tune>,
    .if_cancelled = IfCancelled::best_so_far,
};
}  // namespace subpixel::commands
