#include "playback.hpp"

#include <fmt/core.h>

#include "subpixel/core/text.hpp"
#include "subpixel/formats/codes.hpp"

namespace subpixel::emulation {
namespace {
constexpr std::size_t rows_between_reports = 2048;

/// Spelt as cores expect them. A core ignores, without a word, any code that it cannot read.
std::vector<std::string> checked_codes(const GameInfo& game, std::span<const std::string> codes) {
    std::vector<std::string> spelt;
    for (const std::string& typed : split_codes(codes)) {
        const Code code = decode_code(typed, game.console);
        if (code.console != game.console) {
            throw Error(fmt::format("{} is a code for another console than {}'s", in_quotes(typed), game.name));
        }
        spelt.push_back(code.is_in_ram() ? to_plain(code) : to_genie(code));
    }
    return spelt;
}

Emulator::Options set_up_for(const Movie& movie, Emulator::Options options) {
    options.six_buttons = needs_six_buttons(movie);
    options.pal = movie.pal;
    options.region = movie.region;
    return options;
}
}  // namespace

RealGame::RealGame(const Adapter& adapter, const Emulation& request, const Control& job_control)
    : cells(locate_cells(adapter, request.addresses).cells),
      game(*adapter.game),
      map(*adapter.ram),
      options{request.core, request.rom, game.console, checked_codes(game, request.codes)},
      control(job_control) {
    if (!map.tested)
        control.note(fmt::format("the RAM map of {} is read from its code, but untested on the game", game.name));
}

void check_starts_at_power_on(const Movie& movie, const Path& path) {
    if (!movie.from_saved_game) return;
    throw Error(path.string() +
                ": it starts from a saved game, which only its own emulator can load; use a movie from power-on");
}

Playback::Playback(const RealGame& real, const Movie& movie)
    : real_(real), movie_(movie), emulator_(set_up_for(movie, real.options)), ram_(real.cells) {}

void Playback::advance() {
    real_.control.throw_if_cancelled();
    if (row_ % rows_between_reports == 0) real_.control.progress({fmt::format("row {}", row_)});
    bool starting = row_ == 0;
    for (; restarts_ < movie_.restarts.size() && movie_.restarts[restarts_].row == row_; ++restarts_) {
        movie_.restarts[restarts_].power ? emulator_.power_cycle() : emulator_.reset();
        starting = true;
    }
    // Measured against Nestopia: FCEUX's picture chip stays dead for one more frame, at power-on and after a reset.
    if (!starting || !movie_.by_fceux) {
        check_pads(movie_.rows[row_]);
        emulator_.run(movie_.rows[row_]);
    }
    ram_.read(emulator_.work_ram());
    ++row_;
}

void Playback::check_pads(Input input) const {
    if ((is_pressable(input.pads[0]) && is_pressable(input.pads[1])) || !emulator_.hides_opposites()) return;
    throw Error(
        fmt::format("row {} holds opposite directions, such as Left and Right, which {} hides from the game; use a "
                    "core that passes them on, such as FCEUmm, or stop before that row",
                    row_, real_.options.core.filename().string()));
}

void Playback::note_timing() const {
    if (emulator_.is_pal()) {
        real_.control.note("the core runs this ROM as a PAL console, and we model the NTSC game");
    } else if (movie_.pal) {
        real_.control.note("this is a PAL movie on an NTSC console, so it may desync");
    }
}
}  // namespace subpixel::emulation
