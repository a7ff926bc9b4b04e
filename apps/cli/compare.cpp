#include "subpixel/jobs/compare.hpp"

#include "options.hpp"
#include "output.hpp"

namespace subpixel::cli {
namespace {
struct Compare {
    CompareRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("SCENARIO", request.scenarios, "One or more scenarios or maps, of any platform games");
        command.require("SCENARIO");
        command.add("--keys", request.keys, "Typed input. Give several for one scenario, or one for each scenario");
        command.add("--against", request.against, "RULE=VALUE: play each run again with this changed");
        add_override_options(command, request.overrides);
        add_map_options(command, request.overrides);
        command.add_output("--plot", request.plot, "Draw the runs together as SVG");
        command.add_force(request.force);
        command.add("--json", json, "Print the figures as JSON");
    }

    [[nodiscard]] Exit run() const {
        const CompareResult result = compare(request, terminal());
        if (!takes_standard_output({request.plot})) print_result(result, json);
        return Exit::yes;
    }
};

const Registration compare_command(45, "compare", "Play several inputs, rule sets or games side by side",
                                   handled_by<Compare>);
}  // namespace
}  // namespace subpixel::cli
