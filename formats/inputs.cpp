#include "subpixel/formats/inputs.hpp"

#include <fmt/core.h>

#include "lines.hpp"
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

void drop_rows_before(std::size_t from, std::vector<Input>& rows, const Path& path) {
    if (from > 0 && from >= rows.size()) {
        throw Error(fmt::format("{}: it has only {} rows, counted from 0, so play cannot begin at row {}",
                                path.string(), rows.size(), from));
    }
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(from));
}

/// What a movie does from row `from` on that the model of a game will not follow.
std::vector<std::string> cautions_for(const Movie& movie, std::size_t from, const GameInfo& game) {
    std::vector<std::string> cautions;
    if (movie.pal) cautions.emplace_back("it is a PAL movie, and we model the NTSC game");
    const auto restart =
        std::find_if(movie.restarts.begin(), movie.restarts.end(), [&](auto each) { return each.row > from; });
    if (restart != movie.restarts.end())
        cautions.push_back(fmt::format("it restarts the console at row {}, and the model plays on", restart->row));
    const std::span rows = std::span(movie.rows).subspan(std::min(from, movie.rows.size()));
    const auto pause = std::find_if(rows.begin(), rows.end(), [](Input row) { return row.pads[0].any(button::start); });
    if (pause != rows.end()) {
        cautions.push_back(
            fmt::format("it presses Start at row {}, but the model has no menus and no pause; if play begins "
                        "later, give that row with --from",
                        from + (pause - rows.begin())));
    }
    if (game.players == 1 && std::any_of(rows.begin(), rows.end(), [](Input row) { return !row.pads[1].empty(); })) {
        cautions.push_back(fmt::format("its second pad is left out, since {} has one player", game.name));
    }
    return cautions;
}

/// One step of a game that reads the pad on every row and acts on the last. It holds what the last row holds. A tap
/// that was over by then still counts as a press, unless nothing at all is held: then the game does not look.
Pad pad_of_step(std::span<const Input> rows, Input before, int player) {
    const Pad held = rows.back().pads[player];
    Pad pressed;
    for (const Input row : rows) {
        pressed |= row.pads[player].without(before.pads[player]);
        before = row;
    }
    return held.empty() ? held : held | pressed.without(button::directions);
}

std::vector<Input> steps_of(std::span<const Input> rows, const GameInfo& game) {
    std::vector<Input> steps;
    steps.reserve(rows.size() / game.frames_per_step + 1);
    for (Input before; !rows.empty();) {
        const std::span step = rows.first(std::min<std::size_t>(game.frames_per_step, rows.size()));
        steps.emplace_back(pad_of_step(step, before, 0), game.players > 1 ? pad_of_step(step, before, 1) : Pad{});
        before = step.back();
        rows = rows.subspan(step.size());
    }
    return steps;
}

/// Returns how many went. `rows` begin with the movie's row `from`.
std::size_t drop_lag_rows(std::vector<Input>& rows, std::size_t from, std::span<const std::size_t> lag_rows) {
    auto lag = std::lower_bound(lag_rows.begin(), lag_rows.end(), from);
    std::size_t kept = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (lag != lag_rows.end() && *lag == from + row) {
            ++lag;
        } else {
            rows[kept++] = rows[row];
        }
    }
    const std::size_t dropped = rows.size() - kept;
    rows.resize(kept);
    return dropped;
}

std::vector<Input> read_movie_inputs(const Path& path, const InputOptions& options, std::vector<std::string>& notes) {
    const auto note = [&](std::string_view text) { notes.push_back(fmt::format("{}: {}", path.string(), text)); };
    Movie movie = parse_movie(read_bytes(path), path);
    if (movie.first_foreign_row) {
        note(
            fmt::format("controls that we have no letter for are left out, first at row {}", *movie.first_foreign_row));
    }
    if (options.game != nullptr) {
        check_console(movie, path, *options.game);
        for (const std::string& caution : cautions_for(movie, options.from, *options.game)) note(caution);
    }
    drop_rows_before(options.from, movie.rows, path);
    if (options.game == nullptr) return std::move(movie.rows);
    if (const std::size_t lag = drop_lag_rows(movie.rows, options.from, movie.lag_rows); lag > 0) {
        note(fmt::format("the rows that it marks as lag are left out: {} of them", lag));
    }
    return steps_of(movie.rows, *options.game);
}
}  // namespace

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
    std::vector<Input> inputs = is_key_file(path) ? read_key_file(path, allowed) : read_trace_inputs(path, allowed);
    drop_rows_before(options.from, inputs, path);
    return inputs;
}
}  // namespace subpixel
