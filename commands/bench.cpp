#include "subpixel/jobs/bench.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Bench {
    BenchRequest request;

    void declare(Options& options) {
        options.add("PATH", request.paths, "Scenarios with traces, folders of them, or one CSV of Puyo boards");
        options.require("PATH");
        add_override_options(options, request.overrides);
        options.add("--repeat", request.repeat, 1, 1'000'000'000, "Full passes to time (default 20)");
        options.add("--single", request.single, "One board, or one frame, for each call");
        options.json_help = "Print the result as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const { return report_of(bench(request, caller.control)); }
};
}  // namespace

const CommandInfo bench_command{"bench", "Time replay, or chain resolution, in memory on one thread", make<Bench>};
}  // namespace subpixel::commands
