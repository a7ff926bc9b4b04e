#include "subpixel/c/puyo_builder.h"

#include "handle.hpp"

namespace subpixel::testing {
namespace {
TEST(PuyoBuilder, SearchesInSlices) {
    subpixel_puyo_board board{};
    ASSERT_TRUE(ok(subpixel_puyo_parse_board("G..... R..... RG.... RGG...", &board)));
    const subpixel_puyo_pair pairs[]{{SUBPIXEL_PUYO_RED, SUBPIXEL_PUYO_BLUE}, {SUBPIXEL_PUYO_RED, SUBPIXEL_PUYO_BLUE}};
    subpixel_puyo_build_settings settings{.size = sizeof settings, .width = -1, .moves_left = 2};
    subpixel_puyo_builder* builder = nullptr;
    EXPECT_EQ(subpixel_puyo_builder_create(&board, pairs, 2, &settings, &builder), SUBPIXEL_ERROR_INVALID);
    settings.width = 4;
    ASSERT_TRUE(ok(subpixel_puyo_builder_create(&board, pairs, 2, &settings, &builder)));
    int32_t done = 1;
    EXPECT_TRUE(ok(subpixel_puyo_builder_advance(builder, 0, &done)));
    EXPECT_EQ(done, 0);
    EXPECT_TRUE(ok(subpixel_puyo_builder_advance(builder, SIZE_MAX, &done)));
    EXPECT_EQ(done, 1);
    std::array<subpixel_puyo_candidate, SUBPIXEL_PUYO_PLACEMENTS> candidates{};
    EXPECT_TRUE(ok(subpixel_puyo_builder_candidates(builder, candidates.data(), candidates.size(), nullptr)));
    EXPECT_EQ(candidates.front().best.links, 2);
    EXPECT_TRUE(contains(candidates.front().why, "2-chain"));
    subpixel_puyo_builder_destroy(builder);
}

TEST(PuyoBuilder, ASoloGameReplaysToItsScore) {
    const subpixel_puyo_build_settings settings{.size = sizeof settings, .width = 3, .depth = 3, .guesses = 1};
    subpixel_puyo_solo_game game{};
    ASSERT_TRUE(ok(subpixel_puyo_play_solo(1, &settings, &game)));
    subpixel_puyo_board board{};
    int32_t best = 0;
    for (int32_t move = 0; move < game.move_count; ++move) {
        subpixel_puyo_chain chain{};
        ASSERT_TRUE(ok(subpixel_puyo_place(&board, game.pairs[move], game.placements[move])));
        ASSERT_TRUE(ok(subpixel_puyo_resolve(&board, &chain)));
        best = std::max(best, chain.score);
    }
    EXPECT_GT(best, 0);
    EXPECT_EQ(best, game.best.score);
}
}  // namespace
}  // namespace subpixel::testing
