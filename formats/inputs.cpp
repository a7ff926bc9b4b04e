#include "subpixel/formats/inputs.hpp"

#include <fmt/core.h>

#include <utility>

#include "lines.hpp"
#include "movies/steps.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/formats/movie.hpp"
#include "subpixel/formats/trace.hpp"

namespace subpixel {
namespace {
std::vector<Input> read_key_file(const Path& path, Pad allowed) {
    std::vector<Input> inputs;
    for_each_line(read_text(path), path.string(), [&](std::string_view line) {
        if (!line.empty()) append_keys(inputs, line, allowed);
        return true;
    });
    return inputs;
}

std::vector<Input> read_trace_file(const Path& path, Pad allowed, std::vector<std::string>& notes) {
    TraceReader reader(path, allowed);
    std::vector<Input> inputs = reader.read_inputs();
    if (reader.blank_steps() > 0) {
        notes.push_back(fmt::format("{}: it has no frame column, so a blank row is a step with nothing held; it has {}",
                                    path.string(), reader.blank_steps()));
    }
    return inputs;
}

void drop_rows_before(std::size_t from, std::vector<Input>& rows, const Path& path) {
    if (rows.empty()) throw Error(path.string() + ": it holds no input; check that it was saved in full");
    if (from >= rows.size()) {
        throw Error(fmt::format("{}: it has only {} rows, counted from 0, so play cannot begin at row {}",
                                path.string(), rows.size(), from));
    }
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(from));
}

std::vector<Input> read_movie_inputs(const Path& path, const InputOptions& options, std::vector<std::string>& notes) {
    Movie movie = read_movie(path, options, notes);
    if (options.game == nullptr) return std::move(movie.rows);
    return movies::steps_for(*options.game, movie, options.from, path, notes);
}
}  // namespace

Movie read_movie(const Path& path, const InputOptions& options, std::vector<std::string>& notes) {
    Movie movie = parse_movie(read_bytes(path), path);
    if (options.game != nullptr) check_console(movie, path, *options.game);
    if (const auto row = movie.first_foreign_row) {
        notes.push_back(
            fmt::format("{}: controls that we have no letter for are left out, first at row {}", path.string(), *row));
    }
    const std::size_t from = options.from;
    drop_rows_before(from, movie.rows, path);
    std::erase_if(movie.restarts, [&](Movie::Restart restart) { return restart.row < from; });
    std::erase_if(movie.lag_rows, [&](std::size_t row) { return row < from; });
    for (Movie::Restart& restart : movie.restarts) restart.row -= from;
    for (std::size_t& row : movie.lag_rows) row -= from;
    return movie;
}

bool feels_lag(const GameInfo& game) { return game.find_field(lag_column.name) != nullptr; }

bool is_key_file(const Path& path) { return extension_of(path) == ".keys" || extension_of(path) == ".txt"; }

void check_console(const Movie& movie, const Path& path, const GameInfo& game) {
    if (!movie.console || game.console == Console::pc || movie.console == game.console) return;
    const auto name = [](Console console) { return console == Console::nes ? "NES" : "Genesis"; };
    throw Error(
        fmt::format("{}: it is a movie for the {}, but {} is a game for the {}; to use its buttons all the same, "
                    "convert it to a .keys file",
                    path.string(), name(*movie.console), game.name, name(game.console)));
}

std::vector<Input> read_inputs(const Path& path, const InputOptions& options, std::vector<std::string>& notes) {
    if (is_movie(path)) return read_movie_inputs(path, options, notes);
    if (!is_key_file(path) && extension_of(path) != ".csv") {
        throw Error(path.string() +
                    ": an input is a trace (.csv), a key file (.keys, .txt) or a movie (.bk2, .tasproj, "
                    ".fm2, .fm3, .gmv); name it as one of those");
    }
    const Pad allowed = options.game != nullptr ? pad_buttons(options.game->console) : button::every;
    std::vector<Input> inputs =
        is_key_file(path) ? read_key_file(path, allowed) : read_trace_file(path, allowed, notes);
    drop_rows_before(options.from, inputs, path);
    return inputs;
}
}  // namespace subpixel
