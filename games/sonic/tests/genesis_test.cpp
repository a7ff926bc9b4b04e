// The Genesis player as an outside game uses him.
#include "subpixel/sonic/genesis.hpp"

#include "flat_world.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::sonic::genesis {
namespace {
class Genesis : public ::testing::Test {
protected:
    static constexpr int standing_y = flat_floor - 20;

    Events keys(std::string_view text, Player& player) {
        Events events;
        for (const Input input : parse_keys(text)) events |= step(player, input.pads[0], rules, world);
        return events;
    }
    Events keys(std::string_view text) { return keys(text, sonic); }

    Rules rules;
    World world = flat_world();
    Player sonic = start_at(100, standing_y);
};

TEST_F(Genesis, TwoCharactersShareALevelAndItsRules) {
    Player tails = start_at(100, standing_y + 4);
    tails.character = Character::tails;
    keys("R*30");
    keys("R*30", tails);
    EXPECT_EQ(tails.x, sonic.x);
    EXPECT_EQ(tails.y, sonic.y + 4);
    EXPECT_EQ(radii(tails, rules).height, radii(sonic, rules).height - 4);
}

TEST_F(Genesis, ARollOffTheGroundChargesADropDashOnlyWithItsSwitch) {
    rules.drop_dash = true;
    for (const bool on : {false, true}) {
        rules.drop_dash_from_roll = on;
        sonic = start_at(100, standing_y);
        keys("R*30 D*2");
        move_to(sonic, 300, 100);
        EXPECT_EQ(keys(".*2 A*25").any(event::drop_dash_charged), on);
    }
}

TEST_F(Genesis, ShoesWorkAfterWaterOnlyWithTheFix) {
    for (const bool on : {false, true}) {
        rules.shoes_water_fix = on;
        sonic = start_at(100, standing_y);
        give_speed_shoes(sonic, rules);
        world.water_y = 0;
        keys(".");
        world.water_y = flat_floor + 100;
        keys(". R");
        EXPECT_EQ(sonic.ground_speed, (on ? rules.shoes : rules.dry).acceleration);
    }
}

TEST_F(Genesis, ShoesThatEndUnderWaterLeaveHimSlowOnlyWithTheFix) {
    world.water_y = 0;
    rules.shoes_duration = 5;
    for (const bool on : {false, true}) {
        rules.shoes_water_fix = on;
        sonic = start_at(100, standing_y);
        give_speed_shoes(sonic, rules);
        keys(".*10 R");
        EXPECT_EQ(sonic.ground_speed, (on ? rules.wet : rules.dry).acceleration);
    }
}

TEST_F(Genesis, ThePoseFollowsWhatHeDoes) {
    const auto pose_after = [&](std::string_view text) {
        keys(text);
        return pose_of(sonic, rules);
    };
    EXPECT_EQ(pose_after(".").name, "idle");
    EXPECT_EQ(pose_after("R*20").name, "walk");
    EXPECT_EQ(pose_after("R*120").name, "run");
    EXPECT_EQ(pose_after("L*2").name, "skid");
    const Rect standing = pose_of(sonic, rules).hitbox;
    const Pose ball = pose_after("A");
    EXPECT_EQ(ball.name, "ball");
    EXPECT_EQ(ball.hitbox.bottom - ball.hitbox.top, standing.bottom - standing.top - 10);
}

TEST_F(Genesis, ABallTurnsRoundOnlyWithItsNextPicture) {
    const auto faces_left_after = [&](Pad pad) {
        begin_frame(sonic, pad, rules, world).end_frame();
        return pose_of(sonic, rules).facing_left;
    };
    EXPECT_FALSE(faces_left_after(button::a));
    for (int frame = 0; frame < 4; ++frame) EXPECT_FALSE(faces_left_after(button::a | button::left));
    EXPECT_TRUE(faces_left_after(button::a | button::left));
}

TEST_F(Genesis, ProbesNeedNoPlayer) {
    EXPECT_EQ(probe(world, 500, flat_floor - 6, Direction::down).value().distance, 5);
    EXPECT_EQ(probe(world, 500, flat_floor + 2, Direction::down).value().distance, -3);
    EXPECT_FALSE(probe(world, 500, 100, Direction::down));
    EXPECT_FALSE(probe(world, 500, flat_floor - 6, Direction::right));
}
}  // namespace
}  // namespace subpixel::sonic::genesis
