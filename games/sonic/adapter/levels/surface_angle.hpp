#pragma once
#include "subpixel/sonic/level.hpp"

namespace subpixel::sonic {
Mask transposed(const Mask& mask);

/// A cell's solid pixels, both as rows and as columns.
struct Pixels {
    explicit Pixels(const Mask& mask) : rows(mask), columns(transposed(mask)) {}

    Mask rows;
    Mask columns;
};

/// A cell and the eight round it, row by row.
using Neighbourhood = std::array<const Pixels*, 9>;

/// The even angle of the surface that passes through the middle cell, or `square_angle` if that is level or upright,
/// or is a step or an ornament.
std::uint8_t surface_angle(const Neighbourhood& cells);
}  // namespace subpixel::sonic
