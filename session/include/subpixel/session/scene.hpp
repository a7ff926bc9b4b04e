#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "subpixel/draw/chart.hpp"
#include "subpixel/session/session.hpp"

namespace subpixel {
struct Framing {
    double aspect = 16.0 / 9;  ///< Width over height.
    double zoom = 1;           ///< At 1 the console's screen fits, with a little to spare.
    draw::Point pan{};         ///< From where the camera is, in the game's pixels.
    std::uint32_t overlays = 0;
    bool trail = false;
    bool path_ahead = false;
};

/// A session at its playhead, as the camera sees it.
struct Scene {
    draw::Box view;
    draw::Point pan;  ///< As much of the framing's as the level's edges allow.
    draw::Picture picture;
};

Scene compose_scene(const Session& session, const Framing& framing);

/// The fields from frame `first` to frame `last`, one chart for each unit. The ghost's lines are dashed.
std::vector<draw::LineChart> chart_fields(const Session& session, std::span<const Field* const> fields,
                                          std::size_t first, std::size_t last);
}  // namespace subpixel
