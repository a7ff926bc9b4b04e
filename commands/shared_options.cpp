#include "shared_options.hpp"

#include "subpixel/core/limits.hpp"

namespace subpixel::commands {
void add_act_options(Options& options, Overrides& overrides) {
    options.add("--disassembly DIR", overrides.disassembly, "Read a real Sonic 2 act from your disassembly");
    options.add("--rom", overrides.rom, "Read a real Sonic 2 act from your ROM");
}

void add_set_option(Options& options, Overrides& overrides) {
    options.add_pairs("--set RULE=VALUE", overrides.settings,
                      "Change a rule. Write the value in the game's own units (56 or 0x38) or in pixels (0.22px); "
                      "preset=NAME changes several");
}

void add_override_options(Options& options, Overrides& overrides) {
    add_set_option(options, overrides);
    options.add("--code CODE", overrides.codes, "Change the rules as this cheat code does");
    add_act_options(options, overrides);
}

void add_map_options(Options& options, Overrides& overrides) {
    options.add("--game GAME", overrides.game, "The game in which a map is played (default sonic2)");
    options.add("--solid LAYER", overrides.solid, "The map's layers that are solid");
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
    options.add("--input", input.file, "Take the input from this trace, key file or movie");
    options.add("--from ROW", input.from, 0, limits::frames,
                "The row of that file at which play begins, counted from 0");
    options.add("--keys KEYS", input.keys, "Type the input instead, such as \"R*30 RA*4 .*20\"");
}

void add_export_options(Options& options, ExportRequest& exports) {
    options.add_output("--trace", exports.trace, "Write every frame to this CSV file; - is standard output");
    options.add_output("--plot", exports.plot, "Draw the run in this SVG file");
}

void add_objective_options(Options& options, ObjectiveRequest& objective) {
    options.add("--goal CONDITION", objective.goals,
                "What to reach, such as \"x >= 150\". Every goal must hold on the same frame");
    options.add("--avoid CONDITION", objective.avoid, "The run fails as soon as this holds, such as \"y >= 125\"");
}

void add_threads_option(Options& options, std::optional<std::int64_t>& threads) {
    options.add("--threads", threads, 1, 1024, "How many threads to use (default: one for each core)");
}

void add_address_option(Options& options, std::vector<std::string>& addresses) {
    options.add_pairs(
        "--address CELL=ADDRESS", addresses,
        "Where a hack has moved one of the game's variables in RAM, in hexadecimal, such as player=FFD000");
}
}  // namespace subpixel::commands
