#include "subpixel/analysis/hunt.hpp"

#include <fmt/core.h>

#include "output.hpp"
#include "search_options.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/jobs/compare.hpp"

namespace subpixel::cli {
namespace {
struct Hunt {
    ScenarioOptions scenario_options;
    std::vector<std::string> against;
    std::string apart_text;
    ObjectiveOptions objective_options;
    SearchCommand search;

    void declare(Command& command) {
        scenario_options.declare(command);
        command.add("--against", against, "RULE=VALUE: the second game's changes to the scenario's rules");
        command.require("--against");
        command.add("--apart", apart_text, "FIELD=N: how far the two games must differ");
        command.require("--apart");
        objective_options.declare(command);
        search.declare(command);
    }

    [[nodiscard]] std::shared_ptr<const Engine> rival_of(const Engine& engine) const {
        RuleSet rules = engine.rules();
        std::vector<std::string> notes;
        at_place("--against", [&] { apply_overrides(rules, {.settings = against}, notes); });
        if (rules == engine.rules())
            notes.emplace_back("--against changes nothing: the scenario already has those rules");
        print_notes(notes);
        return engine.with_rules(rules);
    }

    [[nodiscard]] Exit run() const {
        Scenario scenario = scenario_options.load();
        const Engine& first = *scenario.engine;
        const std::shared_ptr<const Engine> second = rival_of(first);
        const Objective also = objective_options.get(scenario.game());
        Apart apart;
        at_place("--apart", [&] { apart = parse_apart(scenario.game(), apart_text); });

        const auto result = search.run(scenario, [&](std::span<const Input> opening, SearchOptions options) {
            options.start = final_state(first, opening);
            return hunt(first, {*second, final_state(*second, opening)}, apart, also, options);
        });

        const std::string change = join(std::vector<std::string_view>(against.begin(), against.end()), " ");
        const auto ending = [&](const Engine& engine) {
            const std::string text = field_text(*apart.field, final_state(engine, result.inputs).data());
            return text.empty() ? "absent" : text;
        };
        const std::string detail =
            fmt::format("Then {} is {}, but {} with {}.\n", apart.field->name, ending(first), ending(*second), change);
        if (!scenario.stage->focus(first.start().data())) return search.report(scenario, result, detail);
        return search.report(scenario, result, detail, [&] {
            return plot_rivals(std::array{Rival{"as written", &scenario, scenario.engine, result.inputs},
                                          Rival{change, &scenario, second, result.inputs}});
        });
    }
};

const Registration registration(51, "hunt", "Find the shortest input on which two rule sets part ways",
                                handled_by<Hunt>);
}  // namespace
}  // namespace subpixel::cli
