#pragma once
#include "subpixel/formats/cell_map.hpp"
#include "subpixel/formats/tile_images.hpp"

namespace subpixel::tiled {
/// A rectangle of the games' cells. `right` and `bottom` are just past it.
struct CellBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    /// Those with a pixel whose middle lies in an extent. Throws Error if that is far outside any level.
    static CellBox round(const Extent& extent);

    [[nodiscard]] int width() const { return right - left; }
    [[nodiscard]] int height() const { return bottom - top; }
    [[nodiscard]] bool is_empty() const { return right <= left || bottom <= top; }
    /// Grows to hold `other`, unless that is empty.
    void include(const CellBox& other);
    /// Throws Error if it is larger than a level may be.
    void check_size() const;
};

/// Something solid, in the pixels of the place where it is to be painted.
struct Figure {
    std::vector<TileMap::Outline> outlines{};
    Cutout picture{};  ///< If it has an image, it is solid wherever that has any alpha.
    Placement placement{};

    /// A tile's collision shapes, or else its picture.
    static Figure of_tile(const TileMap::Tile& tile, const Cutout& cutout, const Placement& placement);

    [[nodiscard]] CellBox cells() const;
    /// About how many pixels or edges it takes to paint it.
    [[nodiscard]] std::uint64_t effort() const;
    /// The masks of a row of cells, from column `left` up to `right`. A pixel is solid if its middle is.
    [[nodiscard]] std::vector<CellMap::Mask> paint_row(int row, int left, int right) const;
};
}  // namespace subpixel::tiled
