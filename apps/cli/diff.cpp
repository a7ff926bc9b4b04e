#include "subpixel/jobs/diff.hpp"

#include "options.hpp"
#include "output.hpp"

namespace subpixel::cli {
namespace {
struct Diff {
    DiffRequest request;
    bool json = false;

    void declare(Command& command) {
        command.add("A", request.paths[0], "A trace, or any CSV with a row for each frame");
        command.add("B", request.paths[1], "Another");
        command.add("--map", request.names, "THEIRS=OURS: compare columns whose names differ");
        command.add("--tolerance", request.tolerance, 0, 1e9, "Compare in decimal pixels, allowing this difference");
        command.add("--game", request.game,
                    "With --tolerance: whose units a trace is in, if its columns do not show it");
        command.add_output("--plot", request.plot, "Draw both runs, with the divergence marked, as SVG");
        command.add("--scenario", request.scenario, "The plot's level; by default the scenario beside either trace");
        add_act_options(command, request.overrides);
        command.add_force(request.force);
        command.add("--json", json, "Print the divergence as JSON");
    }

    [[nodiscard]] Exit run() const {
        const DiffResult result = diff(request, terminal());
        if (!takes_standard_output({request.plot})) print_result(result, json);
        return result.divergence ? Exit::no : Exit::yes;
    }
};

const Registration diff_command(40, "diff", "Find where two traces first differ", handled_by<Diff>);
}  // namespace
}  // namespace subpixel::cli
