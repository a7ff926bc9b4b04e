#pragma once
#include "playback.hpp"
#include "subpixel/capture/sync.hpp"

namespace subpixel::emulation {
/// A movie that brings the real game to a scenario's start.
struct WayIn {
    Movie movie{};
    std::size_t row = 0;            ///< The first that is left to the route.
    std::size_t first_changed = 0;  ///< Earlier rows are as the user's movie has them.
};

// Each waits, if need be, until the game's count of video frames is as good as the scenario's.

/// From power-on, through the game's own menus. Throws Error if they do not lead there.
WayIn through_menus(const RealGame& real, const Scenario& scenario);
/// By the first rows of `movie`, which is the request's `into`.
WayIn through_movie(const RealGame& real, const Scenario& scenario, const SyncRequest& request, const Movie& movie);

/// Sets player 1's buttons on a row, which may be the one after the last.
void set_row(Movie& movie, std::size_t row, Pad pad);
}  // namespace subpixel::emulation
