#include "bench.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "options.hpp"
#include "output.hpp"
#include "subpixel/jobs/timing.hpp"

namespace subpixel::cli {
#ifdef SUBPIXEL_WITHOUT_PUYO
BenchResult bench_boards(const Path& path, std::int64_t /*repeat*/, bool /*single*/) {
    throw Error(path.string() + ": this build has no Puyo boards; configure it with SUBPIXEL_PUYO");
}
#endif

namespace {
struct Bench {
    std::vector<std::string> paths;
    OverrideOptions overrides;
    std::optional<std::int64_t> repeat;
    bool single = false;
    bool json = false;

    void declare(Command& command) {
        command.add("PATH", paths, "Scenarios with traces, folders of them, or one CSV of Puyo boards");
        command.require("PATH");
        overrides.declare(command);
        command.add("--repeat", repeat, 1, 1'000'000'000, "Full passes to time (default 20)");
        command.add("--single", single, "One board, or one frame, for each call");
        command.add("--json", json, "Print the result as JSON");
    }

    [[nodiscard]] Exit run() const {
        const std::int64_t passes = repeat.value_or(20);
        const Path first = paths.front();
        const bool boards =
            paths.size() == 1 && extension_of(first) == ".csv" && !exists(Path(first).replace_extension(".toml"));
        const BenchResult result = boards ? bench_boards(first, passes, single) : bench_cases(passes);
        const std::string signature = fmt::format("{:016x}", result.signature);
        if (json) {
            print_json({{"items", result.items},
                        {"ns_per_item", result.ns_per_item},
                        {"signature", signature},
                        {"repeat", passes}});
        } else {
            const std::string_view item = boards ? "board" : "frame";
            fmt::print("{} x {}: {:.2f} ns a {}, signature {}\n", count_of(result.items, item), passes,
                       result.ns_per_item, item, signature);
        }
        return Exit::yes;
    }

    [[nodiscard]] BenchResult bench_cases(std::int64_t passes) const {
        Workload workload(std::vector<Path>(paths.begin(), paths.end()), overrides.get());
        if (workload.skipped() > 0)
            print_note("skipped " + count_of(workload.skipped(), "case") + " without a disassembly");
        const double seconds = cpu_seconds([&] {
            for (std::int64_t pass = 0; pass < passes; ++pass)
                single ? workload.play_frame_by_frame() : workload.play();
        });
        return {workload.frames(), seconds * 1e9 / static_cast<double>(passes) / static_cast<double>(workload.frames()),
                workload.signature()};
    }
};

const Registration registration(200, "bench", "Time replay, or chain resolution, in memory on one thread",
                                handled_by<Bench>);
}  // namespace
}  // namespace subpixel::cli
