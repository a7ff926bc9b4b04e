#include "subpixel/jobs/diff.hpp"

#include "shared_options.hpp"

namespace subpixel::commands {
namespace {
struct Diff {
    DiffRequest request;

    void declare(Options& options) {
        options.add("A", request.paths[0], "A trace, or any CSV with a row for each frame");
        options.add("B", request.paths[1], "The trace to compare it with");
        options.add_pairs("--map THEIRS=OURS", request.names,
                          "Compare two columns whose names differ, such as pos_x=x");
        options.add("--tolerance PIXELS", request.tolerance, 0, 1e9,
                    "Compare positions and speeds as decimal pixels, and allow this much difference");
        options.add("--game GAME", request.game,
                    "With --tolerance: the game whose units a trace is in, if its columns do not show that");
        options.add_output("--plot", request.plot, "Draw both runs in this SVG file, and mark where they part");
        options.add("--scenario", request.scenario,
                    "The scenario whose level the plot shows (default: the one beside either trace)");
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

const CommandInfo diff_command{
    .name = "diff",
    .help = "Find where two traces first differ",
    .about =
        "It compares the columns that both have, frame by frame, and shows the rows around the first "
        "difference.",
    .example = "diff reference/sonic2/loop.csv reference/sonic2/water.csv",
    .make = make<Diff>,
};
}  // namespace subpixel::commands
