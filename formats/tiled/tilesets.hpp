#pragma once
#include <map>

#include "sources.hpp"

namespace subpixel::tiled {
inline constexpr int level_tile_pixels = 16;

/// What a gid refers to.
struct TileEntry {
    const Element& tileset;
    const Element& tile;  ///< Empty if the tileset says nothing of this one.
    const Path& file;     ///< That its image's path is relative to.
    std::uint32_t id;
    bool shifted;  ///< The tileset has a drawing offset.
};

/// The tilesets of a map or a template. One is read only when a tile of it is used.
class Tilesets {
public:
    /// `owner` is the root of the file at `path`.
    Tilesets(const Element& owner, Path path, Sources& sources);

    /// Throws Error if no tileset has the gid.
    TileEntry find(std::uint32_t gid);
    /// The tile with its mask. With `must_fit`, throws Error unless it covers exactly one 16 px cell.
    TileMap::Tile cut(std::uint32_t gid, bool must_fit);

private:
    struct Tileset {
        const Element* element = nullptr;
        bool opened = false;
        bool shifted = false;
        Path file;
        std::map<std::uint32_t, const Element*> tiles;
    };

    void open(Tileset& tileset);

    Path path_;
    Sources* sources_;
    std::map<std::uint32_t, Tileset> by_first_gid_;
};
}  // namespace subpixel::tiled
