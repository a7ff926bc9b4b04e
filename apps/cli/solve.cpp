#include "search_options.hpp"
#include "subpixel/core/replay.hpp"

namespace subpixel::cli {
namespace {
struct Solve {
    ScenarioOptions scenario_options;
    ObjectiveOptions objective_options;
    SearchCommand search;

    void declare(Command& command) {
        scenario_options.declare(command);
        objective_options.declare(command);
        command.require("--goal");
        search.declare(command);
    }

    [[nodiscard]] Exit run() const {
        Scenario scenario = scenario_options.load();
        const Objective objective = objective_options.get(scenario.game());
        const auto result = search.run(scenario, [&](std::span<const Input> opening, SearchOptions options) {
            options.start = final_state(*scenario.engine, opening);
            return solve(*scenario.engine, objective, options);
        });
        return search.report(scenario, result);
    }
};

const Registration registration(50, "solve", "Find the input that reaches a goal in the fewest frames",
                                handled_by<Solve>);
}  // namespace
}  // namespace subpixel::cli
