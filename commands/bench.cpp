#include "subpixel/jobs/bench.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Bench {
    BenchRequest request;

    void declare(Options& options) {
        options.add("PATH", request.paths, "Cases, folders of them, or one CSV file of Puyo boards");
        options.require("PATH");
        add_override_options(options, request.overrides);
        options.add("--repeat", request.repeat, 1, 1'000'000'000, "How many times to play them all (default 20)");
        options.add("--single", request.single,
                    "Make a call for each frame or board, as a game would, and not one for them all");
        options.json_help = "Print the result as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const { return report_of(bench(request, caller.control)); }
};
}  // namespace

const CommandInfo bench_command{
    .name = "bench",
    .help = "Time the mechanics on one thread",
    .about =
        "It replays recordings, or resolves Puyo boards, in memory. The signature that it prints is a "
        "hash of every result, so two builds agree if their signatures do.",
    .example = "bench reference/tmnt",
    .make = make<Bench>,
};
}  // namespace subpixel::commands
