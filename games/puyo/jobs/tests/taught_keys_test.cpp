#include "subpixel/puyo/taught_keys.hpp"

#include <gtest/gtest.h>

#include "subpixel/puyo/coaching.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
TaughtKeys taught_beside_tower(Placement placement) {
    const Turn turn{parse_board("...O.. ...O.. ...O.. ...O..")};
    return teach_keys(RuleSet(*games().front()), turn, placement, quick_route(turn, placement).value());
}

TEST(TaughtKeys, TapsAndDownCannotBeMistimed) {
    const TaughtKeys taught = taught_beside_tower({0, Rotation::up});
    EXPECT_EQ(taught_cells(taught).at(1), "L . L D*25");
    EXPECT_EQ(taught.of_simplest.chance, 1);
    EXPECT_LT(taught.of_fastest.chance, 0.5);
}

TEST(TaughtKeys, ACancelHasOneFrame) {
    // A normal error of 3.6 frames is within half a frame 11% of the time.
    EXPECT_NEAR(taught_beside_tower({3, Rotation::up}).of_simplest.chance, 0.11, 0.005);
}
}  // namespace
}  // namespace subpixel::puyo
