// CSV files: traces as inputs, as recordings to verify, and as logs to compare. The first line names a scenario.
#include "subpixel/formats/trace.hpp"

#include <map>

#include "harness.hpp"
#include "subpixel/jobs/diff.hpp"
#include "subpixel/jobs/verify.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace subpixel;
    static const auto scenarios = [] {
        std::map<std::string, Scenario, std::less<>> by_name;
        for (const Path& path : find_cases(std::array{Path(".")})) by_name.emplace(path.stem(), load_scenario(path));
        return by_name;
    }();
    std::string_view text = fuzz::as_view(data, size);
    const auto found = scenarios.find(fuzz::take_line(text));
    if (found == scenarios.end()) return -1;
    const Scenario& scenario = found->second;
    const Path trace = fuzz::saved("fuzzed.csv", text);
    fuzz::accepts([&] { read_trace_inputs(trace); });
    fuzz::accepts([&] { verify_trace(scenario, trace, OnMismatch::resync); });
    DiffRequest request{.paths = {trace, trace_beside(scenario.path)}};
    if (size % 2 == 0) request.tolerance = 0.5;
    fuzz::accepts([&] { to_text(diff(request)); });
    return 0;
}
