#pragma once
#include "subpixel/sonic/world.hpp"

namespace subpixel::sonic {
inline constexpr int flat_floor = 384;

/// 2048 x 512 px, solid from `flat_floor` down.
inline World flat_world(std::span<const Spring> springs = {}) {
    constexpr int columns = 128, rows = 32;
    Mask full;
    full.fill(0xFFFF);
    const std::array shapes{shape_of(full)};
    std::vector<Cell> cells(columns * flat_floor / tile_size);
    cells.resize(std::size_t{columns} * rows, {.solid = Solid::all});
    return World(std::make_shared<Terrain>(Level{columns, rows, shapes, {{cells}}, {}, springs}));
}
}  // namespace subpixel::sonic
