#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/adapter/adapter.hpp"
#include "subpixel/adapter/ram_map.hpp"

namespace subpixel {
/// A movie to play on the user's own ROM, and the files to write from the game's RAM.
struct Capture {
    const Adapter* adapter = nullptr;
    Path core;
    Path rom;
    Path input;  ///< From power-on: a movie, or a trace or key file with one row for each video frame.
    Path trace;
    /// By default it goes beside the trace, unless a scenario that `capture` did not write is there.
    std::optional<Path> scenario{};
    std::optional<Path> disassembly{};  ///< For the scenario to name.
    std::optional<Path> level{};        ///< A map for the scenario to name instead.
    /// The trace begins with the first step at or after this row; by default, when the player gains control.
    std::optional<std::size_t> from{};
    std::optional<std::size_t> max_frames{};
    std::vector<std::string> addresses{};  ///< `CELL=ADDRESS`, for a hack that has moved something.
    std::vector<std::string> codes{};      ///< Cheat codes for the emulator.
};

/// Frames of a trace that follow each other in the movie, with no lag or pause between them.
struct Stretch {
    std::size_t frame = 0;  ///< The first, from 1.
    std::size_t row = 0;    ///< The first row of the movie that feeds it, from 0.
    std::size_t frames = 0;
};

struct Captured {
    std::size_t frames = 0;
    std::vector<Stretch> stretches;
    std::optional<Path> scenario;  ///< If one was written.
    std::vector<std::string> notes;
};

/// The trace ends with the movie or with play, at a death or the level's end. Throws Error if play never begins.
Captured capture(const Capture& job);

/// The cells that the game has, with `addresses` applied and each counted from the start of work RAM; any other is
/// `nowhere`. Throws Error for a game with no RAM map.
std::vector<RamCell> locate_cells(const Adapter& adapter, std::span<const std::string> addresses);
/// As the console's CPU sees it, in hexadecimal.
std::string address_text(const RamCell& cell, Console console);
}  // namespace subpixel
