#pragma once
#include <set>

#include "subpixel/formats/cell_map.hpp"
#include "subpixel/sonic/level.hpp"

namespace subpixel::sonic {
/// Reads tiles' `angle` properties, and keeps notes of those that are probably not what their author meant.
class StatedAngles {
public:
    /// The angle of a cell's tile before its flips in x and y; nothing if it is to be derived. Throws Error, naming the
    /// tile, for one that is out of range.
    std::optional<std::uint8_t> read(const CellMap::Tile& tile);
    [[nodiscard]] std::vector<std::string> notes() const;

private:
    struct Complaint {
        std::string first;
        std::set<std::string> tiles;

        void add(const TileMap::Tile& tile, const std::string& text);
    };

    Complaint odd_;
    Complaint contradictory_;
};

/// The flips in x and y with which a cell's tile was placed.
Flip flip_of(const CellMap::Tile& tile);
/// Its mask before them.
Mask unflipped(const CellMap::Tile& tile);
}  // namespace subpixel::sonic
