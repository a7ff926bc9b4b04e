#include "subpixel/jobs/compare.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <list>

#include "options.hpp"
#include "output.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::cli {
namespace {
struct Compare {
    std::vector<std::string> paths;
    std::vector<std::string> keys;
    std::vector<std::string> against;
    OverrideOptions overrides;
    std::optional<std::string> plot;
    bool json = false;

    std::list<Scenario> scenarios;
    std::vector<Rival> rivals;

    void declare(Command& command) {
        command.add("SCENARIO", paths, "One or more scenarios, of any platform games");
        command.require("SCENARIO");
        command.add("--keys", keys, "Typed input. Give several for one scenario, or one for each scenario");
        command.add("--against", against, "RULE=VALUE: play each run again with this changed");
        overrides.declare(command);
        command.add("--plot", plot, "Draw the runs together as SVG");
        command.add("--json", json, "Print the figures as JSON");
    }

    Exit run() {
        if (paths.size() > 1 && keys.size() > 1 && keys.size() != paths.size()) {
            throw Error("give --keys once, or once for each scenario");
        }
        std::vector<Path> files;
        for (const std::string& path : paths) scenarios.push_back(ScenarioOptions{path, overrides}.load());
        auto scenario = scenarios.begin();
        for (std::size_t i = 0; i < std::max(paths.size(), keys.size()); ++i) {
            add_rivals(*scenario, keys.empty() ? std::nullopt : std::optional(keys[std::min(i, keys.size() - 1)]));
            files.insert(files.end(), scenario->files.begin(), scenario->files.end());
            if (paths.size() > 1) ++scenario;
        }
        if (plot) write_file(*plot, plot_rivals(rivals), files);
        if (plot != "-") report();
        return Exit::yes;
    }

    void add_rivals(Scenario& scenario, const std::optional<std::string>& typed) {
        const std::vector<Input> inputs = PlayOptions{{}, typed, {}}.load(scenario);
        const bool named_by_keys = paths.size() == 1 && keys.size() > 1;
        const std::string name =
            named_by_keys ? *typed : fmt::format("{} {}", scenario.game().name, scenario.path.stem().string());
        const bool alone = paths.size() == 1 && !named_by_keys && !against.empty();
        rivals.push_back({alone ? (scenario.engine->rules().changed().empty() ? "stock" : "as written") : name,
                          &scenario, scenario.engine, inputs});
        if (against.empty()) return;
        RuleSet rules = scenario.engine->rules();
        std::vector<std::string> notes;
        apply_overrides(rules, {.settings = against}, notes);
        print_notes(notes);
        const std::string change = join(std::vector<std::string_view>(against.begin(), against.end()), " ");
        rivals.push_back(
            {alone ? change : name + ", " + change, &scenario, scenario.engine->with_rules(rules), inputs});
    }

    void report() const {
        Json runs = Json::array();
        std::vector<std::vector<std::string>> rows;
        for (const Rival& rival : rivals) {
            const Outline outline = outline_of(rival);
            runs.push_back({{"name", rival.name},
                            {"travel", outline.travel},
                            {"rise", outline.rise},
                            {"air_seconds", outline.air_seconds ? Json(*outline.air_seconds) : Json()}});
            rows.push_back({rival.name, fmt::format("travels {:7.2f} px", outline.travel),
                            fmt::format("rises {:6.2f} px", outline.rise),
                            outline.air_seconds ? fmt::format("{:.2f} s in the air", *outline.air_seconds) : ""});
        }
        json ? print_json({{"runs", runs}}) : print_table(rows);
    }
};

const Registration registration(45, "compare", "Play several inputs, rule sets or games side by side",
                                handled_by<Compare>);
}  // namespace
}  // namespace subpixel::cli
