#include "handle.hpp"

namespace subpixel::testing {
namespace {
constexpr subpixel_puyo_pair red_green{SUBPIXEL_PUYO_RED, SUBPIXEL_PUYO_GREEN};

subpixel_puyo_board board_of(const char* text) {
    subpixel_puyo_board board{};
    EXPECT_TRUE(ok(subpixel_puyo_parse_board(text, &board)));
    return board;
}

std::string text_of(const subpixel_puyo_board& board) {
    std::array<char, 85> text{};
    EXPECT_TRUE(ok(subpixel_puyo_format_board(&board, text.data(), text.size(), nullptr)));
    return text.data();
}

TEST(Puyo, PlayAllIsListPlaceAndResolve) {
    const subpixel_puyo_board before = board_of("RG.... RG.... RG....");
    std::array<subpixel_puyo_placement, SUBPIXEL_PUYO_PLACEMENTS> placements{};
    Unaligned<subpixel_puyo_outcome> outcomes(SUBPIXEL_PUYO_PLACEMENTS);
    size_t count = 0;
    ASSERT_TRUE(ok(subpixel_puyo_list_placements(&before, placements.data(), placements.size(), &count)));
    ASSERT_TRUE(ok(subpixel_puyo_play_all(&before, red_green, outcomes, count, &count)));
    ASSERT_EQ(count, placements.size());

    std::vector<subpixel_puyo_board> placed(count, before);
    for (size_t i = 0; i < count; ++i) ASSERT_TRUE(ok(subpixel_puyo_place(&placed[i], red_green, placements[i])));
    for (size_t i = 0; i < count; ++i) {
        subpixel_puyo_chain chain;
        ASSERT_TRUE(ok(subpixel_puyo_resolve(&placed[i], &chain)));
        const subpixel_puyo_outcome outcome = outcomes.items()[i];
        EXPECT_EQ(outcome.placement.x, placements[i].x);
        EXPECT_EQ(outcome.chain.score, chain.score);
        EXPECT_EQ(text_of(outcome.board), text_of(placed[i]));
    }
    EXPECT_EQ(outcomes.items()[0].chain.links, 2);
}

TEST(Puyo, ABatchLetsFloatingPuyosFallAndResolvesInPlace) {
    constexpr size_t count = 300;
    Unaligned boards(std::vector(count, board_of("R....B ...... RRR...")));
    Unaligned<subpixel_puyo_chain> chains(count);
    ASSERT_TRUE(ok(subpixel_puyo_resolve_batch(boards, count, chains)));
    EXPECT_EQ(chains.items().back().score, 40);
    EXPECT_EQ(text_of(boards.items().back()), text_of(board_of(".....B")));
}

TEST(Puyo, TheKeysPutThePairThereInAMatch) {
    subpixel_puyo_side side{.level = 2, .board = board_of("BB..YY"), .pairs = &red_green, .pair_count = 1};
    Handle match;
    ASSERT_TRUE(ok(subpixel_puyo_create(nullptr, SUBPIXEL_PUYO_POWER_ON_SEED, &side, 1, &match.game)));
    const subpixel_puyo_placement placement{5, SUBPIXEL_PUYO_LEFT};
    std::array<subpixel_input, 200> keys{};
    size_t count = 0;
    ASSERT_TRUE(ok(subpixel_puyo_keys(&side.board, placement, nullptr, 0, keys.data(), keys.size(), &count)));
    ASSERT_TRUE(ok(subpixel_run(match, keys.data(), count + 25, nullptr)));
    subpixel_puyo_board after;
    ASSERT_TRUE(ok(subpixel_puyo_get_board(match, 0, &after)));
    EXPECT_EQ(text_of(after), text_of(board_of("....GR BB..YY")));
}

TEST(Puyo, WhatIsNoBoardPairOrPlacementIsRefused) {
    subpixel_puyo_board board{};
    int32_t cell = 0;
    ASSERT_TRUE(ok(subpixel_puyo_set_cell(&board, 5, 13, SUBPIXEL_PUYO_BLUE)));
    EXPECT_TRUE(ok(subpixel_puyo_get_cell(&board, 5, 13, &cell)) && cell == SUBPIXEL_PUYO_BLUE);
    EXPECT_TRUE(fails(subpixel_puyo_set_cell(&board, 6, 0, 0), SUBPIXEL_ERROR_INVALID));
    EXPECT_TRUE(fails(subpixel_puyo_set_cell(&board, 0, 0, 7), SUBPIXEL_ERROR_INVALID));
    EXPECT_TRUE(fails(subpixel_puyo_place(&board, {}, {}), SUBPIXEL_ERROR_INVALID, "coloured"));
    EXPECT_TRUE(fails(subpixel_puyo_place(&board, red_green, {0, SUBPIXEL_PUYO_LEFT}), SUBPIXEL_ERROR_INVALID));
    for (int i = 0; i < 7; ++i) ASSERT_TRUE(ok(subpixel_puyo_place(&board, red_green, {1, SUBPIXEL_PUYO_UP})));
    EXPECT_TRUE(fails(subpixel_puyo_place(&board, red_green, {1, SUBPIXEL_PUYO_UP}), SUBPIXEL_ERROR_INVALID, "room"));
    size_t count = 0;
    EXPECT_TRUE(fails(subpixel_puyo_keys(&board, {}, nullptr, 0, nullptr, 0, &count), SUBPIXEL_ERROR_INVALID, "reach"));
    board.planes[0][7] = 1;
    subpixel_puyo_chain chain;
    EXPECT_TRUE(fails(subpixel_puyo_resolve_batch(&board, 1, &chain), SUBPIXEL_ERROR_INVALID));
}
}  // namespace
}  // namespace subpixel::testing
