#include <set>

#include "fixtures.hpp"
#include "piece.hpp"
#include "subpixel/puyo/resolver.hpp"

namespace subpixel::puyo {
namespace {
/// Walks the game's own moves and turns, with unlimited time.
std::uint32_t reachable_slowly(const Board& board) {
    if (board.at(spawn_x, spawn_y) != Cell::empty) return 0;
    std::set<std::tuple<int, int, Rotation>> seen;
    std::uint32_t mask = 0;
    for (std::vector<Piece> open{Piece{}}; !open.empty();) {
        Piece piece = open.back();
        open.pop_back();
        if (!seen.emplace(piece.x, piece.y, piece.rotation).second) continue;
        mask |= 1U << index_of({piece.x, piece.rotation});
        piece.slide = 0;
        piece.flip = 1;
        for (const int way : {-1, 1}) {
            move_sideways(open.emplace_back(piece), way, board);
            rotate(open.emplace_back(piece), way, board, Rules{});
        }
        if (!support_of(piece, board).blocks()) ++open.emplace_back(piece).y;
    }
    return mask;
}

TEST(Placements, AreThoseThatMovesAndTurnsReach) {
    std::mt19937 random(3);
    std::set<std::uint32_t> kinds;
    for (int i = 0; i < 400; ++i) {
        const Board board = random_board(random, 9);
        ASSERT_EQ(reachable_mask(board), reachable_slowly(board)) << to_string(board);
        kinds.insert(reachable_mask(board));
    }
    EXPECT_GT(kinds.size(), 20);
    EXPECT_EQ(list_placements({}).size(), placement_count);
}

TEST(Placements, PlayingAllEqualsPlayingEach) {
    std::mt19937 random(4);
    for (int i = 0; i < 200; ++i) {
        const Board board = random_board(random, i % 12);
        const Pair pair = Pools(i).pair(5, 7);
        const std::vector<Placement> placements = list_placements(board);
        for (const Resolver& resolver : resolvers()) {
            std::array<Outcome, placement_count> room;
            const std::span<Outcome> outcomes = resolver.play_all(board, pair, room);
            ASSERT_EQ(outcomes.size(), placements.size());
            for (std::size_t n = 0; n < outcomes.size(); ++n) {
                Board expected = board;
                ASSERT_TRUE(place(expected, pair, placements[n]));
                ASSERT_EQ(outcomes[n].placement, placements[n]);
                ASSERT_EQ(outcomes[n].chain, resolve(expected));
                ASSERT_EQ(outcomes[n].board, expected);
            }
        }
    }
}

TEST(Placements, NeedRoom) {
    const Board full = towers({13, 0, 0, 0, 0, 0});
    Board board = full;
    EXPECT_FALSE(place(board, {}, {0, Rotation::up}));
    EXPECT_FALSE(place(board, {}, {5, Rotation::right}));
    EXPECT_EQ(board, full);
    EXPECT_TRUE(place(board, {Cell::red, Cell::blue}, {0, Rotation::right}));
    EXPECT_EQ(board.at(0, ghost_row), Cell::red);
    EXPECT_EQ(board.at(1, bottom_row), Cell::blue);
}
}  // namespace
}  // namespace subpixel::puyo
