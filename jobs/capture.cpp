#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "capture_recorder.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/codes.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/formats/libretro.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
namespace fs = std::filesystem;

Movie read_rows(const Capture& job, std::vector<std::string>& notes) {
    Movie movie;
    if (is_movie(job.input)) {
        movie = read_movie(job.input, {job.adapter->game}, notes);
    } else {
        movie.rows = read_inputs(job.input, {}, notes);
    }
    if (movie.from_saved_game) {
        throw Error(job.input.string() +
                    ": it starts from a saved game, which only its own emulator can load; use a movie from power-on");
    }
    if (job.from >= movie.rows.size()) {
        throw Error(fmt::format("{}: it has only {} rows, counted from 0; give --from one of those", job.input.string(),
                                movie.rows.size()));
    }
    return movie;
}

/// Spelt as cores expect them. A core ignores, without a word, any code that it cannot read.
std::vector<std::string> checked_codes(const Capture& job) {
    const GameInfo& game = *job.adapter->game;
    std::vector<std::string> spelt;
    for (const std::string& typed : split_codes(job.codes)) {
        const Code code = decode_code(typed, game.console);
        if (code.console != game.console) {
            throw Error(fmt::format("{} is a code for another console than {}'s", in_quotes(typed), game.name));
        }
        spelt.push_back(code.is_in_ram() ? to_plain(code) : to_genie(code));
    }
    return spelt;
}

Recording play(const Capture& job, const Movie& movie, std::span<const RamCell> cells,
               std::vector<std::string>& notes) {
    const Console console = job.adapter->game->console;
    Emulator emulator({job.core, job.rom, console, needs_six_buttons(movie), checked_codes(job)});
    if (emulator.is_pal()) notes.emplace_back("the core runs this ROM as a PAL console, and we model the NTSC game");
    if (movie.pal && !emulator.is_pal()) notes.emplace_back("this is a PAL movie on an NTSC console, so it may desync");

    Recorder recorder(job, cells);
    auto restart = movie.restarts.begin();
    for (std::size_t row = 0; row < movie.rows.size(); ++row) {
        for (; restart != movie.restarts.end() && restart->row == row; ++restart) {
            restart->power ? emulator.power_cycle() : emulator.reset();
        }
        emulator.run(movie.rows[row]);
        if (!recorder.watch(emulator, row)) break;
    }
    return recorder.finish();
}

/// Fields that read one row of a recording, as a game's own read its state.
template <std::size_t... Column>
constexpr auto column_readers(std::index_sequence<Column...> /*columns*/) {
    return std::array{Access{[](const void* row) { return static_cast<const Value*>(row)[Column]; }}...};
}

void write_trace(OutputFile& file, const GameInfo& game, const Recording& recording) {
    constexpr auto readers = column_readers(std::make_index_sequence<32>());
    const std::size_t width = recording.columns.size();
    std::vector<Field> fields(width);
    std::vector<const Field*> columns;
    for (std::size_t i = 0; i < width; ++i) {
        fields[i] = game.field(recording.columns[i].name);
        fields[i].access = readers.at(i);
        columns.push_back(&fields[i]);
    }
    TraceWriter writer(file, columns, 1, nullptr);
    for (std::size_t i = 0; i < recording.inputs.size(); ++i) {
        writer.add_row(recording.inputs[i], &recording.values[i * width]);
    }
    writer.finish();
}

std::optional<Path> choose_scenario(const Capture& job, std::vector<std::string>& notes) {
    if (job.scenario) {
        if (fs::weakly_canonical(fs::absolute(*job.scenario)) != fs::weakly_canonical(fs::absolute(job.trace))) {
            return job.scenario;
        }
        throw Error("--trace and --scenario name the same file; give each its own");
    }
    if (extension_of(job.trace) != ".csv") return {};
    const Path path = Path(job.trace).replace_extension(".toml");
    if (!fs::exists(path) || is_captured_scenario(path)) return path;
    notes.push_back(path.string() + " is your own, so it stays as it is; --scenario FILE writes a new one");
    return {};
}

void note_extent(const Capture& job, const Recording& recording, std::vector<std::string>& notes) {
    if (const std::size_t first = recording.stretches.front().row; job.from && first != *job.from) {
        notes.push_back(fmt::format("no step of play begins on row {}; the next begins on row {}", *job.from, first));
    }
    if (recording.ended_at) {
        notes.push_back(fmt::format(
            "play stops on row {0}, and so does the trace; --from {0} captures any that follows", *recording.ended_at));
    }
}
}  // namespace

Captured capture(const Capture& job) {
    const GameInfo& game = *job.adapter->game;
    const std::vector<RamCell> cells = locate_cells(*job.adapter, job.addresses);
    Captured result;
    std::vector<std::string>& notes = result.notes;
    const std::string untested =
        fmt::format("the RAM map of {} is read from its code, but untested on the game", game.name);
    if (!job.adapter->ram->tested) notes.push_back(untested);
    const Movie movie = read_rows(job, notes);

    // Opened now, so that a bad name fails before the emulator has taken its time.
    const std::array inputs{job.core, job.rom, job.input, job.level.value_or(job.input)};
    result.scenario = choose_scenario(job, notes);
    OutputFile trace(job.trace, inputs);
    std::optional<OutputFile> scenario;
    if (result.scenario) scenario.emplace(*result.scenario, inputs);

    Recording recording = play(job, movie, cells, notes);
    if (recording.inputs.empty()) {
        throw Error(fmt::format(
            "{}: no level is played between its rows {} and {}; check that it starts at power-on and was made on this "
            "ROM, and that the ROM is {}. A hack may also need --address{}",
            job.input.string(), job.from.value_or(0), movie.rows.size() - 1, game.title,
            job.adapter->ram->tested ? "" : " (" + untested + ")"));
    }
    note_extent(job, recording, notes);
    if (scenario) scenario->write(captured_scenario(job, recording, *result.scenario, notes));
    write_trace(trace, game, recording);
    if (scenario) scenario->commit();
    result.frames = recording.inputs.size();
    result.stretches = std::move(recording.stretches);
    return result;
}
}  // namespace subpixel
