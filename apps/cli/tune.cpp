#include "subpixel/jobs/tune.hpp"

#include "long_job.hpp"
#include "options.hpp"
#include "output.hpp"

namespace subpixel::cli {
namespace {
struct Tune {
    TuneRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("PLAN", request.plan, "A plan (.toml): the rules to vary and the jumps to make");
        add_override_options(command, request.overrides);
        command.add_output("--report,--html", request.report, "Write one HTML page with the arcs and heat maps");
        command.add("--trials", request.trials, 1, most_trials,
                    "The most rule sets to try; with more than that, the search is seeded");
        command.add("--seed", request.seed, 0, UINT32_MAX, "For that search; 1 by default");
        command.add("--threads", request.threads, 1, 1024, "One a core by default");
        command.add_force(request.force);
        command.add("--json", json, "Print the result as JSON");
    }

    [[nodiscard]] Exit run() const {
        const LongJob job;
        const TuneResult result = start_tune(request, job.control())->run(job.control());
        if (!takes_standard_output({request.report})) print_result(result, json);
        return result.succeeds() ? Exit::yes : Exit::no;
    }
};

const Registration tune_command(53, "tune", "Find the rule values that make the hardest move most forgiving",
                                handled_by<Tune>);
}  // namespace
}  // namespace subpixel::cli
