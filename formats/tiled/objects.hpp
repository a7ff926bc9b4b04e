#pragma once
#include "subpixel/formats/tile_images.hpp"
#include "tilesets.hpp"

namespace subpixel::tiled {
/// Reads the objects of one map. What an object does not say comes from its template, its tile and then its class.
class ObjectReader {
public:
    ObjectReader(Path map, Sources& sources, Project& project, Tilesets& tilesets)
        : map_(std::move(map)), sources_(&sources), project_(&project), tilesets_(&tilesets) {}

    /// `offset` is that of its layer.
    TileMap::Object read(const Element& own, TileMap::Point offset);

private:
    struct Template {
        const Element* object;
        Tilesets tilesets;
    };

    Template& template_named(std::string_view name);
    TileMap::Point size_of(const TileEntry& entry);
    TileMap::Outline outline_of_tile(const TileEntry& entry, TileMap::Point size);

    Path map_;
    Sources* sources_;
    Project* project_;
    Tilesets* tilesets_;
    std::map<Path, Template> templates_;
    TileImages images_;  ///< Read only for a size that no file states.
};
}  // namespace subpixel::tiled
