#include "subpixel/jobs/compare.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Compare {
    CompareRequest request;

    void declare(Options& options) {
        options.add("SCENARIO", request.scenarios, "One or more scenarios or maps, of any platform games");
        options.require("SCENARIO");
        options.add("--keys", request.keys, "Typed input. Give several for one scenario, or one for each scenario");
        options.add_pairs("--against", request.against, "RULE=VALUE: play each run again with this changed");
        add_override_options(options, request.overrides);
        add_map_options(options, request.overrides);
        options.add_output("--plot", request.plot, "Draw the runs together as SVG");
        options.add_force(request.force);
        options.json_help = "Print the figures as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const { return report_of(compare(request, caller.control)); }
};
}  // namespace

const CommandInfo compare_command{"compare", "Play several inputs, rule sets or games side by side", make<Compare>};
}  // namespace subpixel::commands
