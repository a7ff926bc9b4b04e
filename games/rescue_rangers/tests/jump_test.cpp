#include "subpixel/core/keys.hpp"
#include "subpixel/core/replay.hpp"
#include "subpixel/rescue_rangers/rescue_rangers.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::rescue_rangers {
namespace {
struct Arc {
    int rise = 0;  ///< In 1/256 pixel.
    int fastest_fall = 0;
    std::size_t landing_frame = 0;
};

Arc arc_of(std::string_view keys, const RuleSet& rules = RuleSet(*games()[0])) {
    Arc arc;
    replay(*make_engine(rules, {}), parse_keys(keys), [&](const Moment& moment) {
        const State& state = *static_cast<const State*>(moment.state);
        arc.rise = std::max(arc.rise, Ground{}.y * 256 - state.y);
        arc.fastest_fall = std::max<int>(arc.fastest_fall, state.y_vel);
        if (moment.events.any(event::landed)) arc.landing_frame = moment.frame;
    });
    return arc;
}

TEST(RescueRangers, ATapRises34PixelsAndLasts20Frames) {
    const Arc arc = arc_of("A .*60");
    EXPECT_EQ(arc.rise / 256, 34);
    EXPECT_EQ(arc.landing_frame, 20U);
}

TEST(RescueRangers, AHeldJumpRises67PixelsAndDoesNotRepeat) {
    const Arc arc = arc_of("A*120");
    EXPECT_NEAR(arc.rise / 256.0, 67.5, 0.05);
    EXPECT_EQ(arc.landing_frame, 41U);
}

TEST(RescueRangers, ALongFallGoesFromSevenPixelsStraightToEight) {
    RuleSet rules(*games()[0]);
    rules.assign("takeoff_speed=-12px");
    EXPECT_EQ(arc_of("A*120", rules).fastest_fall, 8 * 256);
}
}  // namespace
}  // namespace subpixel::rescue_rangers
