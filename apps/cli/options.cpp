#include "options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "output.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/formats/movie.hpp"
#include "subpixel/jobs/export.hpp"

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
    Scenario scenario = load_scenario(path, overrides.get());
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

void PlayOptions::declare(Command& command) {
    command.add("--input", file, "A trace, key file or movie");
    command.add("--from", from, 0, limits::frames, "The row of that file, from 0, at which play begins");
    command.add("--keys", keys, "Typed input, such as \"R*30 RA*4 .*20\"");
}

std::vector<Input> PlayOptions::load(Scenario& scenario) const {
    if (keys && (file || from)) throw Error("--keys replaces --input and --from; give one or the other");
    std::vector<Input> inputs;
    if (keys) {
        at_place("--keys", [&] { inputs = parse_keys(*keys, pad_buttons(scenario.game().console)); });
    } else {
        const std::optional<Path> path = file ? Path(*file) : input_beside(scenario.path);
        if (!path) {
            throw Error(fmt::format("{}: there is no {} beside it; give --input FILE or --keys \"R*30 RA*4\"",
                                    scenario.path.string(), trace_beside(scenario.path).filename().string()));
        }
        std::vector<std::string> notes;
        inputs = read_inputs(*path, {&scenario.game(), static_cast<std::size_t>(from.value_or(0))}, notes);
        print_notes(notes);
        scenario.files.push_back(*path);
    }
    if (scenario.engine->players() == 1 && has_second_player(inputs)) {
        print_note("this scenario has one player, so player 2's buttons do nothing");
    }
    return inputs;
}

void ExportOptions::declare(Command& command) {
    command.add("--trace", trace, "Write every frame as CSV; - for standard output");
    command.add("--plot", plot, "Draw the run as SVG");
}

void ExportOptions::write(const Scenario& scenario, std::span<const Input> inputs) const {
    if (trace && trace == plot) throw Error("--trace and --plot need different files");
    // Opened first, so that a bad name for the plot stops the job before the trace is written.
    std::optional<OutputFile> plot_file;
    if (plot) plot_file.emplace(*plot, scenario.files);
    if (trace) write_trace(*scenario.engine, inputs, *trace, scenario.files);
    if (plot_file) {
        plot_file->write(plot_run(scenario, inputs));
        plot_file->commit();
    }
    print_notes(route_cautions(scenario, inputs));
}
}  // namespace subpixel::cli
