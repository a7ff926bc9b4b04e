#include "subpixel/puyo/at_rest.hpp"

#include <gtest/gtest.h>

#include <random>

#include "subpixel/puyo/chain.hpp"

namespace subpixel::puyo {
namespace {
TEST(AtRest, MeansValidWithNothingToSettle) {
    std::mt19937 random(1);
    int resting = 0;
    for (int round = 0; round < 5000; ++round) {
        Board board;
        for (int x = 0; x < board_width; ++x) {
            for (int y = static_cast<int>(random() % (board_height + 1)); y < board_height; ++y) {
                board.set(x, y, static_cast<Cell>(1 + random() % 6));
            }
        }
        board.planes.at(random() % 3).columns.at(random() % 8) ^= 1U << random() % 16;
        Board settled = board;
        ASSERT_EQ(is_at_rest(board), is_valid(board) && !settle(settled)) << round;
        resting += int{is_at_rest(board)};
    }
    EXPECT_GT(resting, 500);
}
}  // namespace
}  // namespace subpixel::puyo
