#pragma once
#include "subpixel/puyo/board.hpp"

namespace subpixel::puyo {
/// Whether bytes from outside are a board with nothing floating, as `resolve` and `place` need. It has no branches, so
/// it is several times faster than `is_valid` and `settle`.
inline bool is_at_rest(const Board& board) {
    constexpr std::uint16_t rows = (1U << board_height) - 1;
    constexpr std::uint16_t rows_that_fall = rows & ~(1U << ghost_row | 1U << bottom_row);
    static constexpr Cells inside{{rows, rows, rows, rows, rows, rows}};
    const auto& [low, middle, high] = board.planes;
    std::uint16_t faults = 0;
    for (std::size_t x = 0; x < inside.columns.size(); ++x) {
        const auto filled = static_cast<std::uint16_t>(low.columns[x] | middle.columns[x] | high.columns[x]);
        const auto unsupported = static_cast<std::uint16_t>(filled & rows_that_fall & ~(filled >> 1));
        faults |= (filled & ~inside.columns[x]) | (low.columns[x] & middle.columns[x] & high.columns[x]) | unsupported;
    }
    return faults == 0;
}
}  // namespace subpixel::puyo
