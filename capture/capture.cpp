#include <fmt/core.h>

#include <algorithm>

#include "recorder.hpp"
#include "scenario_text.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/inputs.hpp"

namespace subpixel {
namespace {
using namespace emulation;

Movie read_rows(const RealGame& real, const CaptureRequest& request) {
    Movie movie;
    std::vector<std::string> notes;
    if (is_movie(request.input)) {
        movie = read_movie(request.input, {&real.game}, notes);
    } else {
        movie.rows = rows_of_steps(read_inputs(request.input, {}, notes), 1);
    }
    real.control.notes(notes);
    check_starts_at_power_on(movie, request.input);
    if (request.from >= std::ssize(movie.rows)) {
        throw Error(fmt::format("{}: it has only {} rows, counted from 0; give --from one of those",
                                request.input.string(), movie.rows.size()));
    }
    return movie;
}

std::optional<Path> choose_scenario(const CaptureRequest& request, const Control& control) {
    if (request.scenario || extension_of(request.trace) != ".csv") return request.scenario;
    const Path path = Path(request.trace).replace_extension(".toml");
    if (!std::filesystem::exists(path) || is_captured_scenario(path)) return path;
    control.note(path.string() + " is your own, so it stays as it is; --scenario FILE writes a new one");
    return {};
}

void check_level_options(const RealGame& real, const CaptureRequest& request, bool writes_scenario) {
    if (request.disassembly && real.map.act == nullptr) {
        throw Error(fmt::format("--disassembly does not apply to {}, whose levels we cannot import; give --level a map",
                                real.game.name));
    }
    if (request.disassembly && request.level) throw Error("--disassembly and --level both name the level; give one");
    if ((request.disassembly || request.level) && !writes_scenario) {
        throw Error(fmt::format("{} is for the scenario, and none would be written; add --scenario FILE",
                                request.level ? "--level" : "--disassembly"));
    }
}

void note_extent(const CaptureRequest& request, const Recording& recording, const Control& control) {
    const std::size_t first = recording.stretches.front().row;
    if (request.from && first != static_cast<std::size_t>(*request.from))
        control.note(fmt::format("no step of play begins on row {}; the next begins on row {}", *request.from, first));
    if (recording.has_results)
        control.note(fmt::format("the trace ends with the results card, on row {}", recording.end_row - 1));
    if (recording.ended_at)
        control.note(fmt::format("play stops on row {0}; --from {0} captures any that follows", *recording.ended_at));
}
}  // namespace

CaptureResult capture(const Adapter& adapter, const CaptureRequest& request, const Control& control) {
    const RealGame real(adapter, request.emulation, control);
    CaptureResult result{.trace = request.trace, .scenario = choose_scenario(request, control)};
    check_level_options(real, request, result.scenario.has_value());
    const Movie movie = read_rows(real, request);

    const Emulation& game = request.emulation;
    Outputs outputs(request.force, std::array{game.core, game.rom, request.input, request.level.value_or(game.rom)});
    OutputFile& trace = outputs.add(request.trace, FileKind::trace);
    OutputFile* scenario = outputs.add_if(result.scenario, FileKind::scenario);

    const auto begins = [&](const Ram& before, std::size_t row) {
        return request.from ? row >= static_cast<std::size_t>(*request.from) : real.map.in_control(before);
    };
    Recording recording =
        record_movie(real, movie, {.begins = begins, .max_frames = request.max_frames, .whole_acts = !request.level});
    if (recording.inputs.empty()) {
        throw Error(fmt::format(
            "{}: no level is played between its rows {} and {}; check that it starts at power-on and was made on this "
            "ROM, and that the ROM is {}. A hack may also need --address",
            request.input.string(), request.from.value_or(0), movie.rows.size() - 1, real.game.title));
    }
    note_extent(request, recording, control);
    if (recording.act != nullptr && !model_reaches_start(real, request, recording)) forget_act(recording);
    if (scenario != nullptr) scenario->write(captured_scenario(real, request, movie, recording, *result.scenario));
    write_recording(trace, recording);
    outputs.commit();
    result.frames = recording.inputs.size();
    result.rows_per_frame = real.game.frames_per_step;
    result.stretches = std::move(recording.stretches);
    return result;
}

Json to_json(const CaptureResult& result) {
    Json stretches = Json::array();
    for (const Stretch& stretch : result.stretches)
        stretches.push_back({{"frame", stretch.frame}, {"row", stretch.row}, {"frames", stretch.frames}});
    return {{"trace", result.trace.string()},
            {"scenario", result.scenario ? Json(result.scenario->string()) : Json()},
            {"frames", result.frames},
            {"row", result.stretches.front().row},
            {"stretches", stretches}};
}

std::string to_text(const CaptureResult& result) {
    const std::span stretches(result.stretches);
    const std::size_t shown = std::min<std::size_t>(stretches.size(), 12);
    std::vector<std::vector<std::string>> rows{{"frames", "movie rows"}};
    for (const Stretch& stretch : stretches.first(shown)) {
        rows.push_back({fmt::format("{}-{}", stretch.frame, stretch.frame + stretch.frames - 1),
                        fmt::format("{}-{}", stretch.row, stretch.row + stretch.frames * result.rows_per_frame - 1)});
    }
    std::string text =
        fmt::format("Wrote {} to {}{}\n{}", count_of(result.frames, "frame"), result.trace.string(),
                    result.scenario ? ", and the start to " + result.scenario->string() : "", table_text(rows));
    if (shown < stretches.size()) text += fmt::format("and {} more, which --json lists\n", stretches.size() - shown);
    if (stretches.size() > 1) text += "The rows left out are lag or a pause.\n";
    return text;
}
}  // namespace subpixel
