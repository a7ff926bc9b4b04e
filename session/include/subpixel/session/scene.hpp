#pragma once
#include <cstdint>
#include <optional>
#include <string>

#include "subpixel/draw/art.hpp"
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
    bool buttons = false;     ///< Shows what player 1 holds, for a viewer who has no piano roll.
};

/// Words at a point of the stage, which keep their size however that is scaled.
struct Tag {
    draw::Point at;
    std::string text;
};

/// A session at its playhead, as the camera sees it.
struct Scene {
    draw::Box view;
    draw::Point pan;               ///< As much of the framing's as the level's edges allow.
    std::optional<draw::Art> art;  ///< To be painted beneath the picture.
    draw::Picture picture;
    std::optional<Tag> tag;  ///< The ghost's name.
};

Scene compose_scene(const Session& session, const Framing& framing);

/// What the console shows at the playhead, if the game has a camera of its own.
std::optional<draw::Box> game_screen(const Session& session);
}  // namespace subpixel
