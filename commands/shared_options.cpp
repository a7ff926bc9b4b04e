#include "shared_options.hpp"

#include "subpixel/core/limits.hpp"

namespace subpixel::commands {
void add_act_options(Options& options, Overrides& overrides) {
    options.add("--disassembly", overrides.disassembly, "Your Sonic 2 disassembly, as the source of a real act");
    options.add("--rom", overrides.rom, "Your Sonic 2 ROM, as the source of a real act");
}

void add_override_options(Options& options, Overrides& overrides) {
    options.add_pairs("--set", overrides.settings,
                      "RULE=VALUE: in the game's units, hex (0x54, $54) or pixels (-2.44px); or preset=NAME");
    options.add("--code", overrides.codes, "Apply a cheat code");
    add_act_options(options, overrides);
}

void add_map_options(Options& options, Overrides& overrides) {
    options.add("--game", overrides.game, "What to play a map in; sonic2 by default");
    options.add("--solid", overrides.solid, "The map's layers that are solid");
}

void ScenarioOptions::declare(Options& options) {
    options.add("SCENARIO", path, "A scenario (.toml), or a Tiled map (.tmx, .tmj) by itself").is_subject = true;
    add_override_options(options, overrides);
    add_map_options(options, overrides);
}

Scenario ScenarioOptions::load(const Caller& caller, const Needs& needs) const {
    if (caller.game) return scenario_of(*caller.game, rules_of(*caller.game, overrides, caller.control), needs);
    Scenario scenario = load_scenario(path, overrides);
    caller.control.notes(scenario.notes);
    return scenario;
}

void add_input_options(Options& options, InputRequest& input) {
    options.add("--input", input.file, "A trace, key file or movie");
    options.add("--from", input.from, 0, limits::frames, "The row of that file, from 0, at which play begins");
    options.add("--keys", input.keys, "Typed input, such as \"R*30 RA*4 .*20\"");
}

void add_export_options(Options& options, ExportRequest& exports) {
    options.add_output("--trace", exports.trace, "Write every frame as CSV; - for standard output");
    options.add_output("--plot", exports.plot, "Draw the run as SVG");
}

void add_objective_options(Options& options, ObjectiveRequest& objective) {
    options.add("--goal", objective.goals, "A condition such as \"x >= 150\"; all must hold on one frame");
    options.add("--avoid", objective.avoid, "A condition that fails the run");
}
}  // namespace subpixel::commands
