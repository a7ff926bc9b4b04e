#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "subpixel/puyo/board.hpp"

namespace subpixel::puyo {
/// What a board did when it was left to pop. The score has no all-clear bonus.
struct Chain {
    std::int32_t links = 0;
    std::int32_t score = 0;

    friend constexpr bool operator==(Chain, Chain) = default;
};

/// Lets floating puyos fall, and says whether any did. Call it first on a board from outside: the functions below are
/// safe without it, but they pop floating puyos where they hang and never close the gaps under them.
bool settle(Board& board);

/// Pops and drops until nothing is left to pop.
Chain resolve(Board& board);
/// The same for many boards, several times faster. `chains` must be as long as `boards`.
void resolve(std::span<Board> boards, std::span<Chain> chains);

/// What goes in one link. With `puyos` 0, nothing does.
struct Pop {
    Cells cells;             ///< The groups, and the garbage beside them.
    std::int32_t puyos = 0;  ///< Coloured ones only.
    std::int32_t points = 0;
};

/// The pop that is due on a board, if it is link `number` (from 1) of a chain.
Pop find_pop(const Board& board, int number);

/// One link of a chain, in full.
struct Link {
    Board before;
    Pop pop;
    int frames = 0;  ///< From the scan that finds this link to the next scan.
};

/// `resolve`, keeping each link.
std::vector<Link> resolve_links(Board& board);
}  // namespace subpixel::puyo
