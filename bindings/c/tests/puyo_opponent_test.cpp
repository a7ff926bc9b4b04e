#include "handle.hpp"

namespace subpixel::testing {
namespace {
TEST(PuyoOpponent, FindsKeysOfEachKindAndReviewsThem) {
    subpixel_puyo_board board{};
    ASSERT_TRUE(ok(subpixel_puyo_parse_board("...O.. ...O.. ...O.. ...O..", &board)));
    std::array<subpixel_input, 100> keys{};
    size_t count = 0;
    subpixel_puyo_route route{sizeof route};
    const auto find = [&](int8_t x, int32_t kind) {
        return subpixel_puyo_find_route(&board, {x, SUBPIXEL_PUYO_UP}, nullptr, 0, kind, keys.data(), keys.size(),
                                        &count, &route);
    };
    subpixel_puyo_review review{sizeof review};

    ASSERT_TRUE(ok(find(0, SUBPIXEL_PUYO_SIMPLEST)));
    EXPECT_EQ(route.presses, 3);
    ASSERT_TRUE(ok(subpixel_puyo_review_keys(&board, nullptr, 0, keys.data(), count, &review)));
    EXPECT_EQ(review.frames, route.frames);
    EXPECT_EQ(review.frames_lost, 3);

    for (const int32_t kind : {SUBPIXEL_PUYO_QUICK, SUBPIXEL_PUYO_EXHAUSTIVE}) {
        ASSERT_TRUE(ok(find(3, kind)));
        EXPECT_EQ(route.frames, 20);
        ASSERT_TRUE(ok(subpixel_puyo_review_keys(&board, nullptr, 0, keys.data(), count, &review)));
        EXPECT_EQ(review.cancel, SUBPIXEL_PUYO_CANCEL_LANDED);
    }
    EXPECT_TRUE(route.cancels && route.proved);
    EXPECT_TRUE(fails(find(3, 3), SUBPIXEL_ERROR_INVALID, "kind"));
    EXPECT_TRUE(fails(subpixel_puyo_review_keys(&board, nullptr, 0, keys.data(), 2, &review), SUBPIXEL_ERROR_INVALID));
}

TEST(PuyoOpponent, AComputerHoldsItsOwnPad) {
    const std::array<subpixel_puyo_side, 2> sides{{{2}, {2}}};
    Handle match;
    ASSERT_TRUE(ok(subpixel_puyo_create(nullptr, 1, sides.data(), sides.size(), &match.game)));
    subpixel_puyo_computer* computer = nullptr;
    EXPECT_TRUE(fails(subpixel_puyo_computer_create("best", 1, &computer), SUBPIXEL_ERROR_UNKNOWN, "hard"));
    EXPECT_TRUE(fails(subpixel_puyo_computer_create("hard", 2, &computer), SUBPIXEL_ERROR_INVALID, "player"));
    ASSERT_TRUE(ok(subpixel_puyo_computer_create("hard", 1, &computer)));
    subpixel_input input = 0;
    for (int frame = 0; frame < 200; ++frame) {
        EXPECT_TRUE(ok(subpixel_puyo_computer_play(computer, match, &input)));
        EXPECT_TRUE(ok(subpixel_step(match, input, nullptr)));
    }
    EXPECT_EQ(match["turns"], 1);
    EXPECT_GE(match["turns2"], 4);
    EXPECT_TRUE(fails(subpixel_puyo_computer_play(computer, Handle("sonic2"), &input), SUBPIXEL_ERROR_GAME));
    EXPECT_TRUE(
        fails(subpixel_puyo_computer_play(computer, Handle("puyo-tsu"), &input), SUBPIXEL_ERROR_INVALID, "player"));
    subpixel_puyo_computer_destroy(computer);
}
}  // namespace
}  // namespace subpixel::testing
