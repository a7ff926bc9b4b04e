#pragma once
#include "imported_level.hpp"
#include "subpixel/adapter/stage.hpp"

// Which of a map's layers are solid, and what to tell a user who has not said.
namespace subpixel::sonic {
/// Each name once, from the bottom up.
std::vector<LayerChoice> layer_choices(const TiledSource& source);

/// These are for a scenario with no `solid`, and throw SolidLayersUnknown.
/// Throws if nothing is solid. If there is no layer to choose either, that is a plain Error.
void require_ground(const TiledSource& source);
/// Throws if the map has several layers, says nothing of them, and has him start inside one at (x, y). Otherwise it
/// gives a note if the layers' names suggest that they are not all solid.
std::optional<std::string> check_layers(const ImportedLevel& level, int x, int y);
}  // namespace subpixel::sonic
