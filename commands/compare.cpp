#include "subpixel/jobs/compare.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Compare {
    CompareRequest request;

    void declare(Options& options) {
        options.add("SCENARIO", request.scenarios, "One or more scenarios or maps, of any platform games");
        options.require("SCENARIO");
        options.add("--keys KEYS", request.keys,
                    "Typed input, such as \"R*30 RA*4\". Give several for one scenario, or one for each scenario");
        options.add_pairs("--against RULE=VALUE", request.against, "Play each run again with this rule changed");
        add_override_options(options, request.overrides);
        add_map_options(options, request.overrides);
        options.add_output("--plot", request.plot, "Draw the runs together in this SVG file");
        options.add_force(request.force);
        options.json_help = "Print the figures as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const { return report_of(compare(request, caller.control)); }
};
}  // namespace

const CommandInfo compare_command{
    .name = "compare",
    .help = "Play several inputs, rule sets or games side by side",
    .about = "It prints how far each run travels, how high it rises and how long it is in the air.",
    .example = R"(compare examples/sonic/flat.toml --keys "A*70" --against gravity=40)",
    .make = make<Compare>,
};
}  // namespace subpixel::commands
