#include "subpixel/jobs/diff.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "output.hpp"
#include "subpixel/catalog/catalog.hpp"

namespace subpixel::cli {
namespace {
struct Diff {
    std::string a;
    std::string b;
    DiffOptions options;
    std::optional<std::string> game;
    std::optional<std::string> plot;
    std::optional<std::string> scenario_path;
    bool json = false;

    void declare(Command& command) {
        command.add("A", a, "A trace, or any CSV with a row for each frame");
        command.add("B", b, "Another");
        command.add("--map", options.names, "THEIRS=OURS: compare columns whose names differ");
        command.add("--tolerance", options.tolerance, 0, 1e9, "Compare in decimal pixels, allowing this difference");
        command.add("--game", game, "With --tolerance: whose units a trace is in, if its columns do not show it");
        command.add("--plot", plot, "Draw both runs, with the divergence marked, as SVG");
        command.add("--scenario", scenario_path, "The plot's level; by default the scenario beside either trace");
        command.add("--json", json, "Print the divergence as JSON");
    }

    Exit run() {
        if (game) options.game = find_game(*game).game;
        const TraceDiff diff = diff_traces(a, b, options);
        print_notes(diff.notes);
        if (plot) write_plot(diff);
        if (json) {
            const Divergence at = diff.divergence.value_or(Divergence{});
            const Json field = at.fields.empty() ? "frame" : at.fields.front();
            print_json({{"frame", diff.divergence ? Json(at.frame) : Json()},
                        {"field", diff.divergence ? field : Json()},
                        {"fields", at.fields},
                        {"shift", at.shift},
                        {"lag", at.lag}});
        } else if (plot != "-") {
            fmt::print("{}\n", describe(diff));
            print_table(context_rows(diff));
        }
        return diff.divergence ? Exit::no : Exit::yes;
    }

    [[nodiscard]] std::optional<Scenario> find_scenario() const {
        if (scenario_path) return load_scenario(*scenario_path);
        for (const std::string& trace : {a, b}) {
            const Path path = Path(trace).replace_extension(".toml");
            try {
                if (exists(path)) return load_scenario(path);
            } catch (const Error& error) {
                print_note(fmt::format("the plot does without this level: {}", error.what()));
            }
        }
        return {};
    }

    void write_plot(const TraceDiff& diff) const {
        const std::optional<Scenario> scenario = find_scenario();
        std::vector<Path> files = scenario ? scenario->files : std::vector<Path>{};
        files.insert(files.end(), {a, b});
        write_file(*plot, plot_diff(diff, scenario ? &*scenario : nullptr), files);
    }
};

const Registration registration(40, "diff", "Find where two traces first differ", handled_by<Diff>);
}  // namespace
}  // namespace subpixel::cli
