#pragma once
#include "subpixel/core/limits.hpp"
#include "subpixel/formats/tile_map.hpp"

// The pixels of a Tiled map, and where Tiled puts them.
namespace subpixel {
/// Rows from the top, with red, green, blue and alpha for each pixel.
struct Image {
    static constexpr int channels = 4;
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// A rectangle that lies within an image.
struct Cutout {
    const Image* image = nullptr;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// Reads each image when it is first needed, and keeps it.
class TileImages {
public:
    /// Throws Error if the image cannot be read or has no such part.
    Cutout cut_out(const TileMap::Picture& picture);

private:
    std::map<std::pair<Path, std::int64_t>, Image> images_;  ///< By file and transparent colour.
    std::uint64_t bytes_left_ = limits::file_bytes;
};

/// Where a cutout's pixels go.
struct Placement {
    TileMap::Point corner;  ///< Its own top left one.
    TileMap::Point across;  ///< One of its pixels to its own right.
    TileMap::Point down;

    [[nodiscard]] TileMap::Point operator()(double x, double y) const {
        return {corner.x + x * across.x + y * down.x, corner.y + x * across.y + y * down.y};
    }
    /// Clockwise from its own top left.
    [[nodiscard]] std::vector<TileMap::Point> corners_of(const Cutout& cutout) const;
};

/// That of a tile with these flip bits, from the top left corner of its cell.
Placement place_in_cell(const TileMap& map, const TileMap::Tile& tile, const Cutout& cutout, std::uint32_t flips);
/// That of a tile object.
Placement place_object(const TileMap::Object& object, const Cutout& cutout);
}  // namespace subpixel
