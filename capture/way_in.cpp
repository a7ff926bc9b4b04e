#include "way_in.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "recorder.hpp"
#include "subpixel/core/keys.hpp"

namespace subpixel::emulation {
namespace {
/// The longest way, through the sound test and the level select, takes a fifth of this.
constexpr std::size_t most_menu_rows = 8000;
/// A wait can also change how long the act takes to load, so the first may miss.
constexpr int most_waits = 8;
/// Start must be let go between the press that pauses and the one that resumes.
constexpr std::size_t shortest_pause = 2;

struct Arrival {
    WayIn way;
    Ram ram;  ///< Just before frame 1.
};

Pad held_at_start(const Scenario& scenario) {
    const Node* engine = scenario.document.find("engine");
    const Node* held = engine != nullptr ? engine->find(held_key) : nullptr;
    return held != nullptr ? parse_pad(held->text()) : Pad{};
}

/// Calls `arrive` with a number of rows to wait, until it arrives with the scenario's count of video frames.
WayIn with_counter(const RealGame& real, const Scenario& scenario, const std::function<Arrival(std::size_t)>& arrive) {
    const RamAct* act = real.map.act;
    const Field* counter = act != nullptr ? scenario.game().find_field(act->video_counter) : nullptr;
    const Value wanted = counter != nullptr ? counter->access.get(scenario.engine->start().data()) : absent;
    std::size_t wait = 0;
    for (int attempt = 0; attempt < most_waits; ++attempt) {
        Arrival arrival = arrive(wait);
        const Value short_by = wanted != absent ? (wanted - arrival.ram[act->video_counter]) & (act->period - 1) : 0;
        if (short_by == 0) return std::move(arrival.way);
        wait += static_cast<std::size_t>(short_by);
    }
    throw Error(fmt::format("no wait brings the game to the scenario's {0}; capture the movie, and use that {0}",
                            act->video_counter));
}

/// Follows the guide, but holds nothing for `wait` rows from the row `wait_at`.
Arrival follow(const RealGame& real, const MenuGuide& guide, Pad held, std::size_t wait_at, std::size_t wait) {
    Movie movie;
    movie.console = real.game.console;
    movie.rom_name = real.game.cartridge != nullptr ? real.game.cartridge->name : real.game.title;
    Playback playback(real, movie);
    while (!real.map.playing(playback.ram()) || real.map.busy(playback.ram())) {
        const std::size_t row = playback.next_row();
        if (row == most_menu_rows) {
            throw Error(fmt::format("{}: its menus are not those of {}; give --into a movie that reaches the act",
                                    real.options.rom.string(), real.game.title));
        }
        movie.rows.emplace_back(row >= wait_at && row < wait_at + wait ? Pad{} : guide(playback.ram()).value_or(held));
        playback.advance();
    }
    return {{movie, movie.rows.size()}, playback.ram()};
}

/// The row on which the last press of Start begins.
std::size_t last_start_press(const Movie& movie) {
    const auto holds_start = [](Input row) { return row.pads[0].any(button::start); };
    const auto last = std::find_if(movie.rows.rbegin(), movie.rows.rend(), holds_start);
    return movie.rows.rend() - std::find_if_not(last, movie.rows.rend(), holds_start);
}

/// The row of the first step that begins where the scenario does, or else of the first at or after the request's.
std::size_t find_start(const RealGame& real, const Scenario& scenario, const SyncRequest& request, Movie movie) {
    const Snapshot start = scenario.engine->start();
    const auto begins = [&](const Ram& ram, std::size_t row) {
        if (request.at) return row >= static_cast<std::size_t>(*request.at);
        const auto matches = [&](std::string_view name) {
            return ram[name] == scenario.game().field(name).access.get(start.data());
        };
        return real.map.in_control(ram) && matches("x") && matches("x_sub") && matches("y") && matches("y_sub");
    };
    const std::size_t length = movie.rows.size();
    movie.rows.resize(length + 8);  // The movie may end just where the route is to begin.
    const Recording first = record_movie(real, movie, {.begins = begins, .max_frames = 1});
    if (!first.stretches.empty() && first.stretches.front().row <= length) return first.stretches.front().row;
    const std::string name = request.into->string();
    if (request.at)
        throw Error(fmt::format("{}: no level is played from its row {}; check --at and the ROM", name, *request.at));
    throw Error(name + ": it never comes to where the scenario starts; check the ROM, or give the row with --at");
}

Arrival play_up_to(const RealGame& real, WayIn way) {
    Playback playback(real, way.movie);
    while (playback.next_row() < way.row) playback.advance();
    const Ram ram = playback.ram();
    return {std::move(way), ram};
}

/// The game counts video frames while it is paused, and does nothing else.
WayIn paused(WayIn way, std::size_t rows) {
    way.first_changed = way.row - 1;
    const Pad held = way.movie.rows[way.first_changed].pads[0].without(button::start);
    set_row(way.movie, way.first_changed, held | button::start);
    for (; rows > 0; --rows) set_row(way.movie, way.row++, rows == 1 ? held | button::start : held);
    return way;
}
}  // namespace

void set_row(Movie& movie, std::size_t row, Pad pad) {
    if (row == movie.rows.size()) movie.rows.emplace_back();
    movie.rows[row].pads[0] = pad;
}

WayIn through_menus(const RealGame& real, const Scenario& scenario) {
    const RuleSet& rules = scenario.engine->rules();
    const MenuGuide guide = real.map.act != nullptr ? real.map.act->guide(scenario.document, rules) : nullptr;
    if (!guide) {
        throw Error(scenario.path.string() +
                    ": we know no way from power-on to where it starts; give --into a movie that gets there");
    }
    std::size_t wait_at = 0;
    return with_counter(real, scenario, [&](std::size_t wait) {
        Arrival arrival = follow(real, guide, held_at_start(scenario), wait_at, wait);
        if (wait == 0) wait_at = last_start_press(arrival.way.movie);
        return arrival;
    });
}

WayIn through_movie(const RealGame& real, const Scenario& scenario, const SyncRequest& request, const Movie& movie) {
    const std::size_t row = find_start(real, scenario, request, movie);
    WayIn way{movie, row, row};
    const RamAct* act = real.map.act;
    if (act == nullptr) return way;
    if (act->fresh(play_up_to(real, way).ram)) {
        // His controls are locked until frame 1, so this changes only what counts there as a new press.
        way.first_changed = row - 1;
        set_row(way.movie, way.first_changed, held_at_start(scenario));
    }
    WayIn timed = with_counter(real, scenario, [&](std::size_t wait) {
        if (wait == 0) return play_up_to(real, way);
        return play_up_to(real, paused(way, wait < shortest_pause ? wait + act->period : wait));
    });
    if (timed.row != row) {
        real.control.note(fmt::format("the movie pauses for {} rows before frame 1, to reach the scenario's {}",
                                      timed.row - row, act->video_counter));
    }
    return timed;
}
}  // namespace subpixel::emulation
