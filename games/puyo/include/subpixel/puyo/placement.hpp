#pragma once
#include <array>
#include <cstddef>
#include <span>

#include "subpixel/puyo/chain.hpp"
#include "subpixel/puyo/state.hpp"

// Whole moves, for programs that play. Boards must have nothing floating.
namespace subpixel::puyo {
/// Where a pair is let go: the axis's column, and the side that the child is on.
struct Placement {
    std::int8_t x = spawn_x;
    Rotation rotation = Rotation::up;

    friend constexpr bool operator==(Placement, Placement) = default;
};

inline constexpr std::size_t placement_count = 22;

/// Every placement that is within the walls, by column and then by rotation.
inline constexpr std::array<Placement, placement_count> all_placements = [] {
    std::array<Placement, placement_count> all{};
    std::size_t count = 0;
    for (std::int8_t x = 0; x < board_width; ++x) {
        for (const Rotation rotation : {Rotation::up, Rotation::right, Rotation::down, Rotation::left}) {
            const int child_x = x + child_dx(rotation);
            if (child_x >= 0 && child_x < board_width) all[count++] = {x, rotation};
        }
    }
    return all;
}();

/// Bit n is set if moves, turns, kicks and quick turns can bring a pair to `all_placements[n]`. This is geometry alone:
/// `fastest_route` also counts frames. With a puyo where pairs appear, there are none.
std::uint32_t reachable_mask(const Board& board);
/// The same as a list.
std::vector<Placement> list_placements(const Board& board);

/// Puts a pair on the board and lets its puyos fall, without popping. Reachability is not checked. Returns false, and
/// changes nothing, if the placement is outside the walls or there is no room.
bool place(Board& board, Pair pair, Placement placement);

/// A placement, and the board once its chain is over.
struct alignas(16) Outcome {
    Board board;
    Chain chain;
    Placement placement;
};

/// Places and resolves a pair in every reachable way, which is much faster than one call each. Returns the part of
/// `outcomes` that it filled.
std::span<Outcome> play_all(const Board& board, Pair pair, std::span<Outcome, placement_count> outcomes);
}  // namespace subpixel::puyo
