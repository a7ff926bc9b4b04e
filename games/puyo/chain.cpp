#include "subpixel/puyo/chain.hpp"

#include "subpixel/core/error.hpp"
#include "subpixel/puyo/resolver.hpp"
#include "timing.hpp"

namespace subpixel::puyo {
bool settle(Board& board) {
    const Board before = board;
    best_resolver().settle(board);
    return board != before;
}

Chain resolve(Board& board) { return best_resolver().resolve(board); }

void resolve(std::span<Board> boards, std::span<Chain> chains) {
    if (chains.size() != boards.size()) throw Error("resolving a batch needs as many chains as boards");
    best_resolver().resolve_batch(boards, chains);
}

Pop find_pop(const Board& board, int number) { return best_resolver().find_pop(board, number); }

std::span<Outcome> play_all(const Board& board, Pair pair, std::span<Outcome, placement_count> outcomes) {
    return best_resolver().play_all(board, pair, outcomes);
}

int fall_frames(const Board& with_holes) {
    // By Cell. Each colour has a landing animation of its own, and garbage has none.
    constexpr std::array<int, 8> bounce_frames{0, 1, 22, 23, 21, 22, 21};
    constexpr int frames_per_row = 2;
    constexpr int overhead = 2;
    constexpr unsigned in_play = (1U << board_height) - (1U << hidden_row);
    int longest = 1;
    for (int x = 0; x < board_width; ++x) {
        // Only what lies between the column's top and its lowest hole can fall.
        const unsigned filled = with_holes.filled(x) & in_play;
        const int lowest_hole = static_cast<int>(std::bit_width(~filled & in_play)) - 1;
        int holes = 0;
        for (int y = lowest_hole; y >= std::countr_zero(filled); --y) {
            const Cell cell = with_holes.at(x, y);
            holes += cell == Cell::empty ? 1 : 0;
            // A hole gives less than the puyo above it will.
            longest = std::max(longest, frames_per_row * holes + bounce_frames[static_cast<std::size_t>(cell)]);
        }
    }
    return longest + overhead;
}

std::vector<Link> resolve_links(Board& board) {
    std::vector<Link> links;
    while (true) {
        Link link{board, find_pop(board, static_cast<int>(links.size()) + 1)};
        if (link.pop.puyos == 0) return links;
        remove(board, link.pop.cells);
        link.frames = scan_frames + flash_frames + burst_frames + fall_frames(board);
        settle(board);
        links.push_back(link);
    }
}
}  // namespace subpixel::puyo
