#include "subpixel/jobs/tune.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Tune {
    TuneRequest request;

    void declare(Options& options) {
        options.add("PLAN", request.plan, "A plan (.toml): the rules to vary and the jumps to make");
        add_override_options(options, request.overrides);
        options.add_output("--report,--html", request.report, "Write one HTML page with the arcs and heat maps");
        options.add("--trials", request.trials, 1, most_trials,
                    "The most rule sets to try; with more than that, the search is seeded");
        options.add("--seed", request.seed, 0, UINT32_MAX, "For that search; 1 by default");
        options.add("--threads", request.threads, 1, 1024, "One a core by default");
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

const CommandInfo tune_command{"tune", "Find the rule values that make the hardest move most forgiving", make<Tune>,
                               IfCancelled::best_so_far};
}  // namespace subpixel::commands
