#include "steps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "subpixel/formats/inputs.hpp"

namespace subpixel::movies {
namespace {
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
}  // namespace

std::vector<Input> steps_for(const GameInfo& game, const Movie& movie, std::size_t from, const Path& path,
                             std::vector<std::string>& notes) {
    note_differences(movie, from, game, {path, notes});
    return steps_of(without_lag(movie), game, {path, notes});
}
}  // namespace subpixel::movies
