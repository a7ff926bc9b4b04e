#include "subpixel/jobs/diff.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Diff {
    DiffRequest request;

    void declare(Options& options) {
        options.add("A", request.paths[0], "A trace, or any CSV with a row for each frame");
        options.add("B", request.paths[1], "Another");
        options.add_pairs("--map", request.names, "THEIRS=OURS: compare columns whose names differ");
        options.add("--tolerance", request.tolerance, 0, 1e9, "Compare in decimal pixels, allowing this difference");
        options.add("--game", request.game,
                    "With --tolerance: whose units a trace is in, if its columns do not show it");
        options.add_output("--plot", request.plot, "Draw both runs, with the divergence marked, as SVG");
        options.add("--scenario", request.scenario, "The plot's level; by default the scenario beside either trace");
        add_act_options(options, request.overrides);
        options.add_force(request.force);
        options.json_help = "Print the divergence as JSON";
    }

    [[nodiscard]] Report run(const Caller& caller) const {
        DiffResult result = diff(request, caller.control);
        const bool agree = !result.divergence;
        return report_of(std::move(result), agree);
    }
};
}  // namespace

const CommandInfo diff_command{"diff", "Find where two traces first differ", make<Diff>};
}  // namespace subpixel::commands
