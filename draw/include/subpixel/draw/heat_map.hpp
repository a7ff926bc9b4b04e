#pragma once
#include <cstddef>
#include <functional>
#include <string>

#include "subpixel/draw/picture.hpp"

namespace subpixel::draw {
/// A grid over two runs of whole numbers, with y growing upwards.
struct HeatMap {
    struct Axis {
        std::string label;  ///< An axis without one has no numbers either.
        std::size_t first = 0, count = 1;
    };
    struct Cell {
        double heat = 0;  ///< From 0 to 1.
        bool dotted = false;
    };

    Axis x, y;
    /// By column and row, from 0. A grid that is too fine to see is sampled.
    std::function<Cell(std::size_t column, std::size_t row)> cell;
    std::size_t ringed_column = 0, ringed_row = 0;
};

/// Draws the map, its axes and a scale in per cent.
void add_heat_map(Picture& picture, Box area, const HeatMap& map);
}  // namespace subpixel::draw
