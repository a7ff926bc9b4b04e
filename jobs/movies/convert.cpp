#include "subpixel/jobs/convert.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
/// Throws Error if the options do not suit it.
FileKind kind_of_output(const ConvertRequest& request) {
    const std::string output = request.output.string();
    if (request.as_rows && request.game != nullptr) throw Error("--rows and --game contradict each other; give one");
    if (is_movie(request.output)) {
        if (request.into && !request.at)
            throw Error("--into needs --at ROW, the row of the movie at which the input begins, counted from 0");
        if (request.into) check_copy_name(request.output, *request.into);
        return FileKind::movie;
    }
    const bool is_trace = extension_of(request.output) == ".csv";
    if (!is_trace && !is_key_file(request.output) && !is_standard_output(request.output)) {
        throw Error(output +
                    ": end the name in .csv for a trace, .keys or .txt for a key file, or .bk2 or .fm2 for a movie");
    }
    if (request.into || request.at)
        throw Error(output + ": --into and --at make a movie; end the name in .bk2 or .fm2");
    return is_trace ? FileKind::trace : FileKind::keys;
}

/// Lines of about 100 characters, which editors and version control handle well.
std::string wrapped_keys(std::span<const Input> inputs) {
    std::string keys = to_keys(inputs);
    for (std::size_t at = 0; (at = keys.find(' ', at + 100)) != std::string::npos;) keys[at] = '\n';
    return keys + "\n";
}

/// A game that takes several rows a step, and that the ROM is named after.
const GameInfo* slow_game_of(const Movie& movie) {
    const auto letters_of = [](std::string_view name) {
        std::string letters = lower_case(name.substr(0, name.find('(')));
        std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
        return letters;
    };
    const std::string rom = letters_of(movie.rom_name);
    for (const Adapter& adapter : catalog()) {
        const GameInfo& game = *adapter.game;
        const bool is_named =
            rom.find(letters_of(game.title)) != std::string::npos || rom.starts_with(letters_of(game.name));
        if (game.frames_per_step > 1 && is_named) return &game;
    }
    return nullptr;
}

/// `rows` with the project's lag rows among them, each as the project has it.
std::vector<Input> around_lag(std::span<const Input> rows, const Movie& project, std::size_t at) {
    const bool two_pads = has_second_player(rows);
    std::vector<Input> placed;
    auto lag = std::lower_bound(project.lag_rows.begin(), project.lag_rows.end(), at);
    for (const Input row : rows) {
        for (; lag != project.lag_rows.end() && *lag == at + placed.size(); ++lag)
            placed.emplace_back(project.rows[*lag].pads[0], two_pads ? project.rows[*lag].pads[1] : Pad{});
        placed.push_back(row);
    }
    return placed;
}

/// One conversion, with the notes that it has for the user.
struct Conversion {
    const ConvertRequest& request;
    std::vector<std::string> notes{};
    std::size_t rows = 0;
    /// The input is steps, and does not say where the game lags.
    bool lacks_lag = false;

    [[nodiscard]] InputOptions options() const {
        return {request.game, static_cast<std::size_t>(request.from.value_or(0))};
    }
    [[nodiscard]] std::size_t at() const { return static_cast<std::size_t>(request.at.value_or(0)); }
    void note(const Path& file, std::string_view text) { notes.push_back(fmt::format("{}: {}", file.string(), text)); }

    std::string steps(FileKind kind) {
        std::vector<Input> inputs = read_inputs(request.input, options(), notes);
        rows = inputs.size();
        if (kind == FileKind::trace) return inputs_csv(inputs);
        // Keys are for editing, which moves the lag. A splice finds it again in the project.
        if (is_movie(request.input)) {
            for (Input& input : inputs) input.lag = 0;
        }
        return wrapped_keys(inputs);
    }

    /// The input as video frames. From a movie, that is its own rows, so that lag and half-step taps stay in place.
    Movie video_frames() {
        Movie movie;
        if (is_movie(request.input)) {
            movie = read_movie(request.input, options(), notes);
        } else {
            const GameInfo* game = request.game;
            const std::vector<Input> inputs = read_inputs(request.input, options(), notes);
            lacks_lag = !request.as_rows && !has_lag(inputs);
            movie.rows = rows_of_steps(inputs, game != nullptr ? game->frames_per_step : 1);
            if (game != nullptr) movie.rom_name = game->cartridge != nullptr ? game->cartridge->name : game->title;
        }
        rows = movie.rows.size();
        return movie;
    }

    /// Without a game, the input could be steps or rows. Where the two differ, only the user knows which.
    void check_rows_are_steps(const Movie& host, bool crosses_lag) const {
        if (request.game != nullptr || request.as_rows || is_movie(request.input)) return;
        const GameInfo* slow = slow_game_of(host);
        if (slow == nullptr && !crosses_lag) return;
        throw Error(fmt::format("{}: {}; give --game {} if {} holds the game's steps, or --rows if it holds movie rows",
                                request.into->string(),
                                slow != nullptr ? fmt::format("its game takes {} rows a step", slow->frames_per_step)
                                                : "it marks lag there",
                                slow != nullptr ? slow->name : "GAME", request.input.string()));
    }

    std::string spliced_movie() {
        Movie input = video_frames();
        const std::string bytes = read_bytes(*request.into);
        const Movie host = parse_movie(bytes, *request.into);
        if (request.game != nullptr) check_console(host, *request.into, *request.game);
        if (lacks_lag) input.rows = around_lag(input.rows, host, at());
        check_rows_are_steps(host, input.rows.size() > rows);
        if (input.rows.size() > rows) {
            note(*request.into, fmt::format("the input goes round the rows that it marks as lag: {} of them",
                                            input.rows.size() - rows));
        }
        if (!input.restarts.empty()) note(request.input, "only its pads go into the movie, and not its resets");
        if (extension_of(*request.into) != extension_of(request.output))
            note(*request.into, "its branches, markers and cached states are not in the copy, which is a plain movie");
        return splice_movie(bytes, *request.into, input.rows, at());
    }

    /// For an input that does not say which console it is for.
    Console likely_console(std::span<const Input> inputs) {
        if (extension_of(request.output) == ".fm2") return Console::nes;
        Pad used;
        for (const Input row : inputs) used |= row.pads[0] | row.pads[1];
        if (!pad_buttons(Console::genesis).all(used)) return Console::nes;
        if (pad_buttons(Console::nes).all(used))
            notes.push_back(request.output.string() + " is a Genesis movie; give --game for an NES one");
        return Console::genesis;
    }

    std::string new_movie() {
        Movie movie = video_frames();
        if (request.game != nullptr && request.game->console != Console::pc) movie.console = request.game->console;
        if (!movie.console) movie.console = likely_console(movie.rows);
        if (movie.from_saved_game)
            note(request.input, "it starts from a saved game, but the new movie starts at power-on");
        movie.rows.insert(movie.rows.begin(), at(), Input{});
        for (Movie::Restart& restart : movie.restarts) restart.row += at();
        return movie_bytes(movie, request.output);
    }
};
}  // namespace

ConvertResult convert(const ConvertRequest& request, const Control& control) {
    const FileKind kind = kind_of_output(request);
    Outputs outputs(request.force, std::array{request.input, request.into.value_or(request.input)});
    OutputFile& file = outputs.add(request.output, kind);
    Conversion conversion{request};
    const std::string bytes = kind != FileKind::movie ? conversion.steps(kind)
                              : request.into          ? conversion.spliced_movie()
                                                      : conversion.new_movie();
    control.throw_if_cancelled();
    file.write(bytes);
    outputs.commit();
    control.notes(conversion.notes);
    return {request.output, conversion.rows, request.at};
}

Json to_json(const ConvertResult& result) { return {{"file", result.file.string()}, {"rows", result.rows}}; }

std::string to_text(const ConvertResult& result) {
    return fmt::format("Wrote {} to {}{}\n", count_of(result.rows, "row"), result.file.string(),
                       result.at ? fmt::format(", from row {}", *result.at) : "");
}
}  // namespace subpixel
