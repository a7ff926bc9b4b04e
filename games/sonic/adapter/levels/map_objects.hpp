#pragma once
#include "subpixel/formats/tile_map.hpp"
#include "subpixel/sonic/maps.hpp"

namespace subpixel::sonic {
MapObject object_of(const TileMap& map, const TileMap::Object& object);

/// The object that marks where the player starts, or null.
const TileMap::Object* find_start(const TileMap& map);

/// For an object in a solid layer: its properties as ground, or nothing if its type makes it an object there too.
std::optional<Properties> as_ground(const TileMap::Object& object);

/// `is_tile` says that its size is that of a picture.
Swapper swapper_of(const MapObject& object, bool is_tile);
Spring spring_of(const MapObject& object);
}  // namespace subpixel::sonic
