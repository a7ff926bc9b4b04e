#include "subpixel/puyo/coaching.hpp"

#include "tests/fixtures.hpp"

namespace subpixel::puyo {
namespace {
const Turn beside_tower{towers({0, 0, 0, 4, 0, 0})};

void expect_route_is_true(const Turn& turn, Placement placement, const Route& route) {
    constexpr Pair pair{Cell::red, Cell::green};
    Play play({.first = {.board = turn.board, .speed = turn.speed, .pairs = {pair}}});
    play.press(to_keys(route.keys));
    EXPECT_EQ(static_cast<int>(route.keys.size()) + play.until(Phase::scan) - 1, route.frames);
    Board expected = turn.board;
    ASSERT_TRUE(place(expected, pair, placement));
    EXPECT_EQ(play.player().board, expected) << to_keys(route.keys);
}

Review review_of(const Turn& turn, std::string_view keys, PadMemory before = {}) {
    std::vector<Pad> pads;
    for (const Input& input : parse_keys(keys)) pads.push_back(input.pads[0]);
    return review_keys(turn, pads, before).value();
}

TEST(QuickKeys, DoWhatTheySayOnAnyBoardAtAnySpeed) {
    std::mt19937 random(3);
    for (int tried = 0; tried < 100;) {
        const Turn turn{
            random_board(random), {}, std::array<std::uint16_t, 4>{0x1000, 0x1A00, 0x4000, 0xA000}[tried % 4]};
        const Placement placement = all_placements[random() % placement_count];
        const std::optional<Route> quick = quick_route(turn, placement);
        if (!quick) continue;
        ++tried;
        EXPECT_NE(reachable_mask(turn.board) >> index_of(placement) & 1, 0);
        const Route simplest = simplest_route(turn, placement, *quick);
        expect_route_is_true(turn, placement, *quick);
        expect_route_is_true(turn, placement, simplest);
        EXPECT_LE(simplest.frames, quick->frames + few_frames);
    }
}

TEST(QuickKeys, AreAsFastAsTheExhaustiveSearch) {
    const Turn turn{towers({9, 9, 10, 11, 10, 10})};
    for (std::size_t i = 0; i < placement_count; i += 5) {
        const Placement placement = all_placements[i];
        const int fewest = fastest_route(turn, placement).value().frames;
        EXPECT_EQ(quick_route(turn, placement).value().frames, fewest) << i;
    }
}

TEST(QuickKeys, ClaimAProofOnlyAtTheLowerBound) {
    EXPECT_TRUE(quick_route({towers({0, 0, 4, 0, 0, 0})}, {2, Rotation::right}).value().proved);
    EXPECT_FALSE(quick_route(beside_tower, {0, Rotation::up}).value().proved);
    EXPECT_FALSE(quick_route({towers({0, 13, 0, 0, 0, 0})}, {0, Rotation::up}));
}

TEST(SimplestKeys, SteerFirstUnlessACancelIsWorthMore) {
    const auto simplest = [](Placement placement) {
        return to_keys(simplest_route(beside_tower, placement, quick_route(beside_tower, placement).value()).keys);
    };
    EXPECT_EQ(simplest({0, Rotation::up}), "L . L D*25");
    EXPECT_EQ(simplest({2, Rotation::left}), "DA D*24");
    EXPECT_EQ(simplest({1, Rotation::right}), "LB D*25");
    EXPECT_EQ(simplest({3, Rotation::up}), "D*15 R D*2");
}

TEST(Review, TellsALandedCancelFromAnEarlyOrLateOne) {
    const Review landed = review_of(beside_tower, "D*15 R D*30");
    EXPECT_EQ(landed.cancel, Cancel::landed);
    EXPECT_EQ(landed.frames, 20);
    EXPECT_EQ(landed.frames_lost, 0);

    const Review early = review_of(beside_tower, "D*13 R D*30");
    EXPECT_EQ(early.cancel, Cancel::early);
    EXPECT_EQ(early.frames_off, 2);
    EXPECT_EQ(early.frames_lost, 13);

    const Review late = review_of(beside_tower, "D*18 . R*3 D*30");
    EXPECT_EQ(late.cancel, Cancel::late);
    EXPECT_EQ(late.frames_off, 3);
    EXPECT_EQ(late.placement, (Placement{2, Rotation::up}));

    EXPECT_EQ(review_of(beside_tower, "R D*30").cancel, Cancel::none);
}

TEST(Review, KnowsOfButtonsHeldBeforeAndOfUnfinishedMoves) {
    EXPECT_EQ(review_of({}, "B D*30").placement.rotation, Rotation::right);
    EXPECT_EQ(review_of({}, "B D*30", {button::b}).placement.rotation, Rotation::up);
    EXPECT_FALSE(review_keys({}, std::vector(5, button::down)));
}
}  // namespace
}  // namespace subpixel::puyo
