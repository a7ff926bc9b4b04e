#include "subpixel/jobs/convert.hpp"

#include <fmt/core.h>

#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
void check_request(const Conversion& job) {
    const std::string output = job.output.string();
    if (!is_movie(job.output)) {
        if (!is_key_file(job.output) && extension_of(job.output) != ".csv" && output != "-") {
            throw Error(
                output +
                ": end the name in .csv for a trace, .keys or .txt for a key file, or .bk2 or .fm2 for a movie");
        }
        if (job.into || job.at) throw Error(output + ": --into and --at make a movie; end the name in .bk2 or .fm2");
    }
    if (!job.into) return;
    if (!job.at) throw Error("--into needs --at ROW, the row of the movie at which the input begins, counted from 0");
    if (extension_of(job.output) != spliced_extension(*job.into)) {
        throw Error(
            fmt::format("{}: a copy of {} must end in {}", output, job.into->string(), spliced_extension(*job.into)));
    }
}

/// Lines of about 100 characters, which editors and version control handle well.
std::string key_file(std::span<const Input> inputs) {
    std::string keys = to_keys(inputs);
    for (std::size_t at = 0; (at = keys.find(' ', at + 100)) != std::string::npos;) keys[at] = '\n';
    return keys + "\n";
}

/// For an input that does not say which console it is for.
Console likely_console(const Conversion& job, std::span<const Input> rows, std::vector<std::string>& notes) {
    if (extension_of(job.output) == ".fm2") return Console::nes;
    Pad used;
    for (const Input row : rows) used |= row.pads[0] | row.pads[1];
    if (!pad_buttons(Console::genesis).all(used)) return Console::nes;
    if (pad_buttons(Console::nes).all(used))
        notes.push_back(job.output.string() + " is a Genesis movie; give --game for an NES one");
    return Console::genesis;
}

/// The input as video frames. From a movie, that is its own rows, so that lag and half-step taps stay where they were.
Movie read_as_movie(const Conversion& job, std::vector<std::string>& notes) {
    if (is_movie(job.input)) return read_movie(job.input, job.options, notes);
    const GameInfo* game = job.options.game;
    Movie movie;
    const std::vector<Input> steps = read_inputs(job.input, job.options, notes);
    for (const Input step : steps)
        movie.rows.insert(movie.rows.end(), game != nullptr ? game->frames_per_step : 1, step);
    if (game != nullptr) movie.rom_name = game->cartridge != nullptr ? game->cartridge->name : game->title;
    return movie;
}

std::string spliced_movie(const Conversion& job, const Movie& input, std::vector<std::string>& notes) {
    const std::string bytes = read_bytes(*job.into);
    if (job.options.game != nullptr) check_console(parse_movie(bytes, *job.into), *job.into, *job.options.game);
    if (!input.restarts.empty())
        notes.push_back(job.input.string() + ": only its pads go into the movie, and not its resets");
    if (extension_of(*job.into) != extension_of(job.output)) {
        notes.push_back(job.into->string() +
                        ": its branches, markers and cached states are not in the copy, which is a plain movie");
    }
    return splice_movie(bytes, *job.into, input.rows, *job.at);
}

std::string new_movie(const Conversion& job, Movie movie, std::vector<std::string>& notes) {
    if (job.options.game != nullptr && job.options.game->console != Console::pc)
        movie.console = job.options.game->console;
    if (!movie.console) movie.console = likely_console(job, movie.rows, notes);
    if (movie.from_saved_game) {
        notes.push_back(job.input.string() + ": it starts from a saved game, but the new movie starts at power-on");
    }
    const std::size_t idle_rows = job.at.value_or(0);
    movie.rows.insert(movie.rows.begin(), idle_rows, Input{});
    for (Movie::Restart& restart : movie.restarts) restart.row += idle_rows;
    return movie_bytes(movie, job.output);
}
}  // namespace

Converted convert_inputs(const Conversion& conversion) {
    check_request(conversion);
    Converted result;
    std::string bytes;
    if (is_movie(conversion.output)) {
        Movie movie = read_as_movie(conversion, result.notes);
        result.rows = movie.rows.size();
        bytes = conversion.into ? spliced_movie(conversion, movie, result.notes)
                                : new_movie(conversion, std::move(movie), result.notes);
    } else {
        const std::vector<Input> inputs = read_inputs(conversion.input, conversion.options, result.notes);
        result.rows = inputs.size();
        bytes = extension_of(conversion.output) == ".csv" ? inputs_csv(inputs) : key_file(inputs);
    }
    write_file(conversion.output, bytes, std::array{conversion.input, conversion.into.value_or(conversion.input)});
    return result;
}
}  // namespace subpixel
