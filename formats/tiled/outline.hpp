#pragma once
#include "element.hpp"

namespace subpixel::tiled {
/// Whether an object says what shape it has, so that its template's does not count.
bool states_shape(const Element& object);

/// The shape that `object` states, or else a rectangle, from its own origin and before its rotation.
TileMap::Outline outline_of(const Element& object, TileMap::Point size);

/// Turns an outline clockwise about its origin, and moves that to `place`.
void put_outline(TileMap::Outline& outline, double degrees, TileMap::Point place);
}  // namespace subpixel::tiled
