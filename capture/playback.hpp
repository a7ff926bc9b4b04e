#pragma once
#include "libretro/emulator.hpp"
#include "subpixel/capture/emulation.hpp"
#include "subpixel/core/control.hpp"

namespace subpixel::emulation {
/// The real game, checked and ready to be switched on any number of times.
struct RealGame {
    /// Throws Error for a game with no RAM map, a bad address or a bad code.
    RealGame(const Adapter& adapter, const Emulation& request, const Control& job_control);

    std::vector<RamCell> cells;
    const GameInfo& game;
    const RamMap& map;
    Emulator::Options options;
    const Control& control;
};

/// Throws Error, naming `path`, unless the movie starts at power-on.
void check_starts_at_power_on(const Movie& movie, const Path& path);

/// A movie, playing from power-on.
class Playback {
public:
    /// Both must outlive this. Rows may be changed or added until they are played.
    Playback(const RealGame& real, const Movie& movie);

    /// Plays the next row. Throws Error if the core cannot.
    void advance();
    [[nodiscard]] std::size_t next_row() const { return row_; }
    /// After the last row played.
    [[nodiscard]] const Ram& ram() const { return ram_; }
    /// Says so if the console's timing is not the model's, or not the movie's.
    void note_timing() const;

private:
    void check_pads(Input input) const;

    const RealGame& real_;
    const Movie& movie_;
    Emulator emulator_;
    Ram ram_;
    std::size_t row_ = 0;
    std::size_t restarts_ = 0;
};
}  // namespace subpixel::emulation
