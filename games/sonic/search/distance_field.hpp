#pragma once
#include <algorithm>
#include <cstdint>
#include <vector>

#include "subpixel/sonic/world.hpp"

namespace subpixel::sonic {
/// The pixels from `left` to `right` and from `top` to `bottom`, all included.
struct Area {
    int left = INT16_MIN, right = INT16_MAX, top = INT16_MIN, bottom = INT16_MAX;
};

/// How far it is from everywhere to an area, round walls and through path swappers, for a player who could fly.
/// Climbing, water and solid ground count for more than their length. Nothing is impassable, since there are zips.
class DistanceField {
public:
    /// How long the way is from the middle of a cell, in pixels, and by how many sixteenths of a pixel it shrinks for
    /// each pixel to the right and each pixel down.
    struct Slope {
        std::int32_t distance;
        std::int8_t right, down;
    };

    /// Whether the level is small enough for a field to take no noticeable time.
    static bool suits(const World& world);
    DistanceField(const World& world, Area goal);

    /// Outside the level, that of the nearest cell.
    [[nodiscard]] const Slope& at(int x, int y, bool path_b) const {
        return slopes_[node(std::clamp((x >> 4) - first_column_, 0, columns_ - 1),
                            std::clamp((y >> 4) - first_row_, 0, rows_ - 1), path_b)];
    }

private:
    class Flood;

    [[nodiscard]] std::size_t node(int column, int row, bool path_b) const {
        return (static_cast<std::size_t>(row) * columns_ + column) * 2 + (path_b ? 1 : 0);
    }
    [[nodiscard]] bool has(int column, int row) const {
        return column >= 0 && column < columns_ && row >= 0 && row < rows_;
    }

    int first_column_, first_row_;
    int columns_, rows_;
    std::vector<Slope> slopes_;
};
}  // namespace subpixel::sonic
