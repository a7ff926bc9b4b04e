#pragma once
#include <array>
#include <cstddef>
#include <cstdint>

#include "subpixel/puyo/board.hpp"

namespace subpixel::puyo {
inline constexpr int colour_count = 5;

/// What programs that build chains want to know of some boards, which must be at rest with nothing to pop. Each row
/// has a number for every board.
struct Survey {
    static constexpr std::size_t most_boards = 32;
    using Row = std::array<std::uint16_t, most_boards>;

    enum Measure : std::uint8_t {
        // Two puyos of one colour that touch, or that a small fall would bring together.
        stacked,
        side_by_side,
        diagonal,
        one_between,   ///< In one column.
        knights_move,  ///< In neighbouring columns, two rows apart.
        triples,       ///< Groups of three.
        loners,        ///< Visible puyos with no neighbour of their colour.
        garbage,
        puyos,
        // The outline.
        outer_height,  ///< Of the two columns at the walls.
        inner_height,  ///< Of the two beside those.
        left_height,   ///< Of the left three.
        steps,         ///< The differences in height between neighbouring columns.
        cliffs,        ///< What those have over two rows.
        unevenness,    ///< The squared differences in height between all columns, over 8.
        spawn_height,  ///< Over nine rows, in the column where pairs appear.
        walled_off,    ///< Free visible cells behind a full column.
        ghosts,        ///< Puyos in the top row.
        measure_count
    };

    /// In `triggers`, bit x says that one puyo dropped in column x pops, and bit `two_puyos` + x that it takes two.
    static constexpr int two_puyos = board_width;

    alignas(64) std::array<Row, measure_count> measures;
    std::array<Row, board_width> heights;    ///< Without the top row.
    std::array<Row, colour_count> triggers;  ///< From red to purple. Columns behind a full one have none.
};
}  // namespace subpixel::puyo
