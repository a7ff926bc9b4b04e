#include "subpixel/jobs/bench.hpp"

#include "options.hpp"
#include "output.hpp"

namespace subpixel::cli {
namespace {
struct Bench {
    BenchRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("PATH", request.paths, "Scenarios with traces, folders of them, or one CSV of Puyo boards");
        command.require("PATH");
        add_override_options(command, request.overrides);
        command.add("--repeat", request.repeat, 1, 1'000'000'000, "Full passes to time (default 20)");
        command.add("--single", request.single, "One board, or one frame, for each call");
        command.add("--json", json, "Print the result as JSON");
    }

    [[nodiscard]] Exit run() const {
        print_result(bench(request, terminal()), json);
        return Exit::yes;
    }
};

const Registration bench_command(200, "bench", "Time replay, or chain resolution, in memory on one thread",
                                 handled_by<Bench>);
}  // namespace
}  // namespace subpixel::cli
