#pragma once
#include "subpixel/sonic/terrain.hpp"

// Places for the player's centre, as x and y, in a map that gives none or only a rough one.
namespace subpixel::sonic {
/// The place of a start object. People often put one on the floor, so he is raised until his feet are out of it.
std::array<int, 2> stand_at(const Terrain& terrain, int x, int y);

/// On the lowest floor of the first column from the left that has one with room above it; failing that, on top of the
/// level.
std::array<int, 2> first_place_to_stand(const Terrain& terrain);

/// Whether there is room for him anywhere within the level.
bool has_room(const Terrain& terrain);
}  // namespace subpixel::sonic
