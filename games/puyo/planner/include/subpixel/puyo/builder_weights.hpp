#pragma once
#include <array>
#include <cstdint>

#include "subpixel/puyo/survey.hpp"

namespace subpixel::puyo {
/// What the chain builder likes in a board. A board's worth is the sum of each count times its weight.
struct Weights {
    /// Counts that describe a board's best trigger, and the way to the board.
    enum Term : std::uint8_t {
        links,
        points,          ///< In units of 1,024.
        second_puyo,     ///< 1 if the trigger takes two.
        trigger_height,  ///< Of its column.
        squeeze,         ///< What that has over eight rows.
        open_sides,      ///< Neighbouring columns that are no higher, where the chain can be lengthened.
        wall_distance,   ///< Columns between it and the nearer wall.
        ways,            ///< Triggers that set off as many links.
        wasted,          ///< Coloured puyos that were popped on the way.
        term_count
    };

    std::array<std::int16_t, term_count> terms;
    std::array<std::int16_t, Survey::measure_count> board;  ///< For the board's own measures.
    std::array<std::int16_t, Survey::outer_height> rest;    ///< For the colours of what the trigger's chain leaves.
};

/// What `subpixel_puyo_tuner` found.
extern const Weights tuned_weights;
}  // namespace subpixel::puyo
