#pragma once
#include <array>
#include <cstdint>

#include "subpixel/puyo/board.hpp"

namespace subpixel::puyo {
/// The random generator's state when the console is first switched on.
inline constexpr std::uint32_t power_on_seed = 0x35879DE2;

/// The puyos that the game shuffles at the start of a round, and from which both players' pairs come.
class Pools {
public:
    using Pool = std::array<Cell, 256>;

    explicit Pools(std::uint32_t seed);

    /// The pool for a level with 3, 4 or 5 colours.
    [[nodiscard]] const Pool& pool(int colours) const { return pools_[colours - fewest_colours]; }
    /// The pair that a player with that many colours gets at turn `index`, from 0.
    [[nodiscard]] Pair pair(int colours, std::uint32_t index) const;
    /// The generator's state once the pools are built.
    [[nodiscard]] std::uint32_t seed_after() const { return seed_after_; }

private:
    static constexpr int fewest_colours = 3;

    std::array<Pool, 3> pools_{};
    std::uint32_t seed_after_ = 0;
};

/// The columns in the order in which garbage is dealt to them.
using ColumnOrder = std::array<std::uint8_t, board_width>;

/// The game's shuffle, from a generator in the state `seed`.
ColumnOrder shuffle_columns(std::uint32_t seed);
}  // namespace subpixel::puyo
