#pragma once
#include "project.hpp"

namespace subpixel::tiled {
/// What a gid refers to.
struct TileEntry {
    std::shared_ptr<const TileMap::Tile> tile;
    const Element* element = nullptr;  ///< Empty if the tileset says nothing of this tile.
    const Element* tileset = nullptr;
};

/// The picture of a tileset, a tile or an image layer that is stored in `file`.
TileMap::Picture picture_of(const Element& owner, const Path& file, Sources& sources);

/// The tilesets of a map or a template. One is read only when a tile of it is used.
class Tilesets {
public:
    /// `owner` is the root of the file at `path`.
    Tilesets(const Element& owner, Path path, Sources& sources, Project& project);

    /// Throws Error if no tileset has the gid, or that one cannot be read.
    const TileEntry& find(std::uint32_t gid);

private:
    struct Tileset {
        const Element* element = nullptr;
        const Element* offset = nullptr;
        bool opened = false;
        Path file;
        std::map<std::uint32_t, const Element*> tiles;
    };

    void open(Tileset& tileset);
    TileMap::Tile describe(const Tileset& tileset, const Element& element, std::uint32_t id);

    Path path_;
    Sources* sources_;
    Project* project_;
    std::map<std::uint32_t, Tileset> by_first_gid_;
    std::map<std::uint32_t, TileEntry> entries_;
};
}  // namespace subpixel::tiled
