#include "subpixel/formats/inputs.hpp"

#include <fmt/core.h>

#include <utility>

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

/// Adds notes about one file.
struct Noter {
    const Path& path;
    std::vector<std::string>& notes;

    void operator()(std::string_view text) const { notes.push_back(fmt::format("{}: {}", path.string(), text)); }
};

/// What a movie does that the model of a game will not follow. Its first row is the file's row `from`.
void note_differences(const Movie& movie, std::size_t from, const GameInfo& game, const Noter& note) {
    if (movie.pal) note("it is a PAL movie, and we model the NTSC game");
    if (!movie.restarts.empty() && movie.restarts.back().row > 0) {
        note(
            fmt::format("it restarts the console at row {}, and the model plays on", from + movie.restarts.back().row));
    }
    const std::span rows(movie.rows);
    const auto pause = std::find_if(rows.begin(), rows.end(), [](Input row) { return row.pads[0].any(button::start); });
    if (pause != rows.end()) {
        note(
            fmt::format("it presses Start at row {}, but the model has no menus and no pause; if play begins later, "
                        "give that row with --from",
                        from + (pause - rows.begin())));
    }
    if (game.players == 1 && has_second_player(rows))
        note(fmt::format("its second pad is left out, since {} has one player", game.name));
    if (!movie.lag_rows.empty() && !feels_lag(game))
        note(fmt::format("the rows that it marks as lag are left out: {} of them", movie.lag_rows.size()));
}

/// The rows on which the game ran, each with the lag before it.
std::vector<Input> without_lag(const Movie& movie) {
    std::vector<Input> rows;
    rows.reserve(movie.rows.size());
    auto lag = movie.lag_rows.begin();
    std::uint32_t waited = 0;
    for (std::size_t row = 0; row < movie.rows.size(); ++row) {
        if (lag != movie.lag_rows.end() && *lag == row) {
            ++lag;
            ++waited;
        } else {
            rows.push_back(movie.rows[row]);
            rows.back().lag = std::exchange(waited, 0);
        }
    }
    return rows;
}

/// The buttons, directions apart, that go down on any of `rows`.
Pad presses_in(std::span<const Input> rows, Input before, int player) {
    Pad pressed;
    for (const Input row : rows) pressed |= row.pads[player].without(std::exchange(before, row).pads[player]);
    return pressed.without(button::directions);
}

/// For a game that reads the pad on every row and acts on every so many. A step holds what its last row holds. A tap
/// that was over by then still counts as a press, unless nothing at all is held, for then the game does not look.
std::vector<Input> steps_of(std::span<const Input> rows, const GameInfo& game, const Noter& note) {
    std::vector<Input> steps;
    steps.reserve(rows.size() / game.frames_per_step + 1);
    const bool keeps_lag = feels_lag(game);
    std::optional<std::size_t> first_lost_press;
    for (Input before; !rows.empty();) {
        const std::span step_rows = rows.first(std::min<std::size_t>(game.frames_per_step, rows.size()));
        Input step;
        if (keeps_lag) step.lag = step_rows.front().lag;
        for (int player = 0; player < game.players; ++player) {
            const Pad held = step_rows.back().pads[player];
            const Pad pressed = held.empty() ? Pad{} : presses_in(step_rows, before, player);
            step.pads[player] = held | pressed;
            if (!first_lost_press && !steps.empty() && steps.back().pads[player].any(pressed))
                first_lost_press = steps.size() + 1;
        }
        steps.push_back(step);
        before = step_rows.back();
        rows = rows.subspan(step_rows.size());
    }
    if (first_lost_press) {
        note(
            fmt::format("it presses a button on two steps running, first on step {}, and one input a step can only "
                        "show that as holding it",
                        *first_lost_press));
    }
    return steps;
}

std::vector<Input> read_movie_inputs(const Path& path, const InputOptions& options, std::vector<std::string>& notes) {
    Movie movie = read_movie(path, options, notes);
    if (options.game == nullptr) return std::move(movie.rows);
    note_differences(movie, options.from, *options.game, {path, notes});
    return steps_of(without_lag(movie), *options.game, {path, notes});
}
}  // namespace

Movie read_movie(const Path& path, const InputOptions& options, std::vector<std::string>& notes) {
    Movie movie = parse_movie(read_bytes(path), path);
    if (options.game != nullptr) check_console(movie, path, *options.game);
    if (const auto row = movie.first_foreign_row) {
        Noter{path, notes}(fmt::format("controls that we have no letter for are left out, first at row {}", *row));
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
