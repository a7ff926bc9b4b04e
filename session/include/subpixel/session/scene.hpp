#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "subpixel/draw/art.hpp"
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
    bool map_art = true;      ///< Where the level has pictures of its own.
    bool game_camera = true;  ///< Where the game has a camera of its own, and its screen fits in the view.
};

/// A session at its playhead, as the camera sees it.
struct Scene {
    draw::Box view;
    draw::Point pan;               ///< As much of the framing's as the level's edges allow.
    std::optional<draw::Art> art;  ///< To be painted beneath the picture.
    draw::Picture picture;
};

Scene compose_scene(const Session& session, const Framing& framing);

/// What the console shows at the playhead, if the game has a camera of its own.
std::optional<draw::Box> game_screen(const Session& session);

/// The frames after `first`, up to `last`, on which something began to happen.
std::vector<std::size_t> eventful_frames(const Session& session, std::size_t first, std::size_t last);

/// The fields that are worth a chart before the user has chosen any. They have one unit.
std::vector<const Field*> usual_chart(const Session& session);

/// The fields from frame `first` to frame `last`, one chart for each unit. The ghost's lines are dashed.
std::vector<draw::LineChart> chart_fields(const Session& session, std::span<const Field* const> fields,
                                          std::size_t first, std::size_t last);
}  // namespace subpixel
