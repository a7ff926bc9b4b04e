#pragma once
#include <optional>

#include "subpixel/capture/emulation.hpp"
#include "subpixel/jobs/input_request.hpp"

namespace subpixel {
/// A route to play on the real game, and the movie to make of it.
struct SyncRequest {
    Path scenario{};
    /// The `rom` is required. It is the one that is played, and a real act comes from it too unless there is a
    /// `disassembly`. The codes go to both the core and the model.
    Overrides overrides{};
    Path core{};
    std::vector<std::string> addresses{};  ///< See Emulation.
    InputRequest route{};
    Path movie{};
    /// A movie that reaches the scenario's start, and that `movie` is to be a copy of. Without one, the way in is
    /// through the game's own menus.
    std::optional<Path> into{};
    /// The row of `into` on which the route begins; by default, the first on which the player is at the start.
    std::optional<std::int64_t> at{};
    /// Conditions on the last frame. With any, lag may change the run so long as they still hold.
    std::vector<std::string> goal{};
    /// The real game's frames, with their lag. After a desync they are written in any case, by default beside `movie`.
    std::optional<Path> trace{};
    bool force = false;  ///< See Outputs.
};

/// Where the real game leaves the route.
struct Desync {
    enum class Cause : std::uint8_t {
        lag,         ///< The model does as the game does, once it is given the game's lag.
        model,       ///< It does not.
        play_stops,  ///< The game takes no such step.
    };

    Cause cause = Cause::model;
    std::size_t frame = 0;
    std::string field{};  ///< The first that differs.
    Value expected = 0;
    Value real = 0;
    /// How many frames of the trace a search should keep. For lag, they include all that has led to the difference.
    std::size_t keep = 0;
};

struct SyncResult {
    Path scenario{};
    std::optional<Path> movie{};  ///< Written only if it syncs.
    std::optional<Path> trace{};
    std::size_t frames = 0;     ///< Of the route.
    std::size_t confirmed = 0;  ///< Frames from the start on which the game and the model agree in every column.
    std::size_t row = 0;        ///< The movie's row for frame 1.
    std::size_t lag_rows = 0;
    std::optional<Desync> desync{};
};

/// Plays the route from power-on, gives each of its steps to the row on which the game takes it, and compares every
/// frame with the model.
SyncResult sync_route(const SyncRequest& request, const Control& control = {});

Json to_json(const SyncResult& result);
std::string to_text(const SyncResult& result);
}  // namespace subpixel
