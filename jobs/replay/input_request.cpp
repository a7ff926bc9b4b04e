#include "subpixel/jobs/input_request.hpp"

#include <fmt/core.h>

#include "subpixel/core/keys.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
std::vector<Input> load_inputs(const Scenario& scenario, const InputRequest& request, Outputs& outputs,
                               const Control& control) {
    if (request.keys && (request.file || request.from))
        throw Error("--keys replaces --input and --from; give one or the other");
    std::vector<Input> inputs;
    std::vector<std::string> notes;
    if (request.keys) {
        at_place("--keys", [&] { inputs = parse_keys(*request.keys, pad_buttons(scenario.game().console)); });
    } else if (const std::optional<Path> path = request.file ? request.file : input_beside(scenario.path, &notes)) {
        outputs.protect(*path);
        inputs = read_inputs(*path, {&scenario.game(), static_cast<std::size_t>(request.from.value_or(0))}, notes);
    } else if (is_map(scenario.path) && !request.from) {
        inputs.resize(60);
        notes.emplace_back("there is no input, so nothing is held for 60 frames; give --keys \"R*30 RA*4\" to play");
    } else {
        throw Error(fmt::format("{}: there is no {} beside it; give --input FILE or --keys \"R*30 RA*4\"",
                                scenario.path.string(), trace_beside(scenario.path).filename().string()));
    }
    control.notes(notes);
    if (scenario.engine->players() == 1 && has_second_player(inputs))
        control.note("this scenario has one player, so player 2's buttons do nothing");
    if (has_lag(inputs) && !feels_lag(scenario.game()))
        control.note("nothing in this scenario counts video frames, so the input's lag changes nothing");
    return inputs;
}
}  // namespace subpixel
