#pragma once
#include <map>

#include "tilesets.hpp"

namespace subpixel::tiled {
/// Reads the objects of one map. What an object does not say comes from its template, and then from its tile.
class ObjectReader {
public:
    ObjectReader(Path map, Sources& sources, Tilesets& tilesets)
        : map_(std::move(map)), sources_(&sources), tilesets_(&tilesets) {}

    /// The position is relative to its layer.
    TileMap::Object read(const Element& own);

private:
    struct Template {
        const Element* object;
        Tilesets tilesets;
    };

    Template& template_named(std::string_view name);

    Path map_;
    Sources* sources_;
    Tilesets* tilesets_;
    std::map<Path, Template> templates_;
};
}  // namespace subpixel::tiled
