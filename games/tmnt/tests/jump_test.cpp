// The recordings prove the stock rules. These cover the rules that are ours, and figures that the manual quotes.
#include "subpixel/core/keys.hpp"
#include "subpixel/testing/support.hpp"
#include "subpixel/tmnt/tmnt.hpp"

namespace subpixel::tmnt {
namespace {
struct Jump {
    int rise = 0;  ///< In 1/256 pixel.
    int spinning_steps = 0;
    int boosts = 0;
    Events events;
};

Jump jump(std::string_view keys, const Rules& rules = {}, std::uint16_t floor = 0xFFFF) {
    Room room;
    room.solid[10] = floor;
    State state;
    state.x.set_pixel(40);
    state.y.set_pixel(140);
    Jump result;
    for (const Input input : parse_keys(keys)) {
        const Events events = step(state, input.pads[0], rules, room);
        result.rise = std::max(result.rise, 140 * 256 - state.y.raw);
        result.spinning_steps += state.spinning;
        result.boosts += events.any(event::boosted) ? 1 : 0;
        result.events |= events;
    }
    return result;
}

TEST(Tmnt, ThereAreThreeHeightsAndNoneBetween) {
    for (int held = 1; held <= 20; ++held) {
        EXPECT_EQ(jump("A*" + std::to_string(held) + " .*60").rise, held <= 4   ? 8280
                                                                    : held <= 8 ? 14820
                                                                                : 24756)
            << held;
    }
}

TEST(Tmnt, WithoutTheSpinTheHighJumpIsAsHigh) {
    EXPECT_GT(jump("A*60").spinning_steps, 0);
    const Jump plain = jump("A*60", {.spin = false});
    EXPECT_EQ(plain.spinning_steps, 0);
    EXPECT_EQ(plain.rise, jump("A*60").rise);
}

TEST(Tmnt, TheDoubleJumpHasOneHeightAndOneMorePressForEachLanding) {
    const Rules rules{.double_jump = true};
    for (const char* keys : {"A .*60", "A*6 .*60", "A*60"}) EXPECT_EQ(jump(keys, rules).rise, 14820) << keys;
    EXPECT_EQ(jump("A .*18 A .*80", rules).rise, 2 * 14820);
    EXPECT_EQ(jump("A .*5 A .*5 A .*80", rules).boosts, 1);
    EXPECT_EQ(jump("A .*5 A .*80 A .*5 A .*80", rules).boosts, 2);
}

TEST(Tmnt, FallingOutOfTheRoomEndsTheRunAndDoesNotWrapToTheTop) {
    const Jump fall = jump(".*200", {}, 0);
    EXPECT_TRUE(fall.events.any(player_lost));
    EXPECT_EQ(fall.rise, 0);
}
}  // namespace
}  // namespace subpixel::tmnt
