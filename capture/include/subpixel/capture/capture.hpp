#pragma once
#include <optional>

#include "subpixel/capture/emulation.hpp"
#include "subpixel/core/control.hpp"

namespace subpixel {
/// A movie to play on the user's own ROM, and the files to write from the game's RAM.
struct CaptureRequest {
    Emulation emulation{};
    Path input{};  ///< From power-on: a movie, or a trace or key file with one row for each video frame.
    Path trace{};
    /// By default it goes beside the trace, unless a scenario that `capture` did not write is there.
    std::optional<Path> scenario{};
    std::optional<Path> disassembly{};  ///< For the scenario to take its level from, in place of the ROM.
    std::optional<Path> level{};        ///< A map for the scenario to name instead.
    /// The trace begins with the first step at or after this row; by default, when the player gains control.
    std::optional<std::int64_t> from{};
    std::optional<std::int64_t> max_frames{};
    bool force = false;  ///< See Outputs.
};

/// Frames of a trace that follow each other in the movie, with no lag or pause between them.
struct Stretch {
    std::size_t frame = 0;  ///< The first, from 1.
    std::size_t row = 0;    ///< The first row of the movie that feeds it, from 0.
    std::size_t frames = 0;
};

struct CaptureResult {
    Path trace{};
    std::optional<Path> scenario{};  ///< If one was written.
    std::size_t frames = 0;
    std::size_t rows_per_frame = 1;
    std::vector<Stretch> stretches{};
};

/// The trace ends with the movie or with play, at a death or the level's end. Throws Error if play never begins.
CaptureResult capture(const Adapter& adapter, const CaptureRequest& request, const Control& control = {});

Json to_json(const CaptureResult& result);
std::string to_text(const CaptureResult& result);
}  // namespace subpixel
