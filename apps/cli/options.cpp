#include "options.hpp"

#include <algorithm>

#include "output.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::cli {
void add_act_options(Command& command, Overrides& overrides) {
    command.add("--disassembly", overrides.disassembly, "Your Sonic 2 disassembly, as the source of a real act");
    command.add("--rom", overrides.rom, "Your Sonic 2 ROM, as the source of a real act");
}

void add_override_options(Command& command, Overrides& overrides) {
    command.add("--set", overrides.settings,
                "RULE=VALUE: in the game's units, hex (0x54, $54) or pixels (-2.44px); or preset=NAME");
    command.add("--code", overrides.codes, "Apply a cheat code");
    add_act_options(command, overrides);
}

void add_map_options(Command& command, Overrides& overrides) {
    command.add("--game", overrides.game, "What to play a map in; sonic2 by default");
    command.add("--solid", overrides.solid, "The map's layers that are solid");
}

void ScenarioOptions::declare(Command& command) {
    command.add("SCENARIO", path, "A scenario (.toml), or a Tiled map (.tmx, .tmj) by itself");
    add_override_options(command, overrides);
    add_map_options(command, overrides);
}

Scenario ScenarioOptions::load() const {
    Scenario scenario = load_scenario(path, overrides);
    print_notes(scenario.notes);
    return scenario;
}

void add_input_options(Command& command, InputRequest& input) {
    command.add("--input", input.file, "A trace, key file or movie");
    command.add("--from", input.from, 0, limits::frames, "The row of that file, from 0, at which play begins");
    command.add("--keys", input.keys, "Typed input, such as \"R*30 RA*4 .*20\"");
}

void add_export_options(Command& command, ExportRequest& exports) {
    command.add_output("--trace", exports.trace, "Write every frame as CSV; - for standard output");
    command.add_output("--plot", exports.plot, "Draw the run as SVG");
}

bool takes_standard_output(std::initializer_list<std::optional<Path>> outputs) {
    return std::any_of(outputs.begin(), outputs.end(),
                       [](const auto& path) { return path && is_standard_output(*path); });
}
}  // namespace subpixel::cli
