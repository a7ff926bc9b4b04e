// Mania in a game that brings its own objects: what the recordings cannot reach.
#include "subpixel/sonic/mania.hpp"

#include <cstring>
#include <random>

#include "flat_world.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::sonic::mania {
namespace {
class Mania : public ::testing::Test {
protected:
    Events keys(std::string_view text) {
        Events events;
        for (const Input input : parse_keys(text)) events |= step(sonic, input.pads[0], rules, world);
        return events;
    }

    Events keys_among(std::string_view text, const std::function<void(Contact&)>& objects) {
        Events events;
        for (const Input input : parse_keys(text)) {
            Contact frame = begin_frame(sonic, input.pads[0], rules, world);
            objects(frame);
            events |= frame.end_frame();
        }
        return events;
    }

    [[nodiscard]] int x() const { return sonic.x >> 16; }
    [[nodiscard]] int y() const { return sonic.y >> 16; }

    World world = flat_world();
    Rules rules;
    State sonic = start_at(500, flat_floor - 20);
    Memory memory;
};

TEST_F(Mania, KeepsHisFeetOnWhatHeWasLandedOn) {
    constexpr int top = 300;
    keys("A*40");
    land(sonic, top, rules);
    keys(".");
    EXPECT_EQ(y(), top - 20);
    for (int spindash = 0; spindash < 3; ++spindash) {
        keys("D*5 DA D .");
        EXPECT_EQ(y(), top - 15);
        sonic.ground_speed = 0;
        keys(".*3");
        EXPECT_EQ(y(), top - 20);
    }
}

TEST_F(Mania, MovingHimToWhereHeIsChangesNothing) {
    for (const auto& [pad, distance] : {std::pair{"R", 21}, {"L", -22}}) {
        sonic = start_at(500, flat_floor - 20);
        for (int frame = 0; frame < 30; ++frame) {
            keys(pad);
            move_to(sonic, x(), y());
        }
        EXPECT_EQ(x() - 500, distance);
    }
}

TEST_F(Mania, MovingADeadPlayerStartsANewLife) {
    move_to(sonic, 500, 600);
    EXPECT_TRUE(keys(".").any(player_lost));
    EXPECT_EQ(sonic.dead, 1);
    move_to(sonic, 100, flat_floor - 20);
    EXPECT_FALSE(keys("R*30").any(player_lost));
    EXPECT_EQ(x(), 121);
    EXPECT_EQ(y(), flat_floor - 20);
}

TEST_F(Mania, DetailChangesNoMovement) {
    std::mt19937 random(1);
    State detailed = sonic;
    Pad pad;
    for (int frame = 0; frame < 20'000; ++frame) {
        if (random() % 12 == 0) {
            const auto half = random();
            pad = Pad{static_cast<std::uint16_t>(half & random())};
        }
        ASSERT_EQ(step(sonic, pad, rules, world), begin_frame(detailed, pad, rules, world).end_frame()) << frame;
        ASSERT_EQ(std::memcmp(&sonic, &detailed, offsetof(State, action)), 0) << frame;
        ASSERT_EQ(pose_of(sonic, rules).hitbox, pose_of(detailed, rules).hitbox) << frame;
    }
    EXPECT_FALSE(sonic.detailed);
}

TEST_F(Mania, AStepRunsTheLevelsSpringsAndWater) {
    world = flat_world(std::array{Spring{.x = 500, .y = flat_floor - 8, .red = true}});
    move_to(sonic, 500, flat_floor - 36);
    EXPECT_TRUE(keys(".").any(event::sprung));
    EXPECT_EQ(sonic.y_vel, -16 * pixel);
    EXPECT_EQ(pose_of(sonic, rules).name, "spring");
    world.water_y = 0;
    EXPECT_TRUE(keys(".").any(event::splashed));
    world.water_y.reset();
    EXPECT_TRUE(keys(".").any(event::splashed));
    EXPECT_FALSE(sonic.underwater);
}

TEST_F(Mania, DropDashesOutOfARollOnlyIfTheRuleAllows) {
    const Body ledge(400, 100, 150, 16);
    for (const bool allowed : {false, true}) {
        rules.drop_dash_from_roll = allowed;
        sonic = start_at(500, 80);
        const Events events = keys_among("D*5 DA D .*12 A*60", [&](Contact& frame) { frame.box(ledge, memory); });
        EXPECT_EQ(events.any(event::drop_dashed), allowed);
        EXPECT_FALSE(events.any(event::jumped));
    }
}

TEST_F(Mania, FollowsASlopeUpAndDown) {
    std::vector<std::uint8_t> hill(200);
    for (int column = 0; column < 200; ++column) hill[column] = std::min(column, 200 - column);
    const Body body(600, flat_floor - 100, 400, 100);
    int highest = flat_floor;
    keys_among("R*160", [&](Contact& frame) {
        const Side side = frame.slope(body, hill, memory);
        highest = std::min(highest, frame.hitbox().bottom);
        EXPECT_FALSE(sonic.airborne) << x();
        if (x() < 610 || x() > 990) return;
        EXPECT_EQ(side, Side::top);
        EXPECT_EQ(frame.hitbox().bottom, flat_floor - hill.at((x() - 600) / 2));
    });
    EXPECT_LE(highest, flat_floor - 98);
    EXPECT_GT(x(), 1010);
}

TEST_F(Mania, GiftsLastTheirTime) {
    keys_among(".", [](Contact& frame) {
        frame.give_speed_shoes();
        frame.give_invincibility();
        frame.give_rings(5000);
    });
    EXPECT_EQ(sonic.rings, 999);
    keys(".*1259");
    EXPECT_EQ(sonic.invincibility, 1);
    EXPECT_EQ(sonic.speed_shoes, 61);
}

TEST_F(Mania, AirPutsOffDrowning) {
    world.water_y = 0;
    keys(".*1700");
    keys_among(".", [](Contact& frame) { frame.give_air(); });
    EXPECT_FALSE(keys(".*1799").any(player_lost));
    EXPECT_TRUE(keys(".").any(event::drowned));
}

TEST_F(Mania, BlinksOnlyAfterLandingFromAHit) {
    sonic.shield = Shield::blue;
    const Events events = keys_among(".", [](Contact& frame) { frame.hurt(Body(510, 350, 8, 8)); });
    EXPECT_EQ(events, event::hurt) << "the shield saves his rings";
    while (sonic.action == Action::hurt) {
        EXPECT_TRUE(pose_of(sonic, rules).visible);
        keys(".");
    }
    keys(".");
    EXPECT_FALSE(pose_of(sonic, rules).visible);
}

TEST_F(Mania, ProbesNeedNoPlayer) {
    EXPECT_EQ(probe(world, 100, flat_floor - 1, Direction::down).value().distance, 0);
    EXPECT_EQ(probe(world, 100, flat_floor - 11, Direction::down).value().distance, 10);
    EXPECT_EQ(probe(world, 100, flat_floor + 2, Direction::down).value().distance, -3);
    EXPECT_FALSE(probe(world, 100, flat_floor - 40, Direction::down));
    const Surface wall = probe(world, -5, flat_floor + 8, Direction::right).value();
    EXPECT_EQ(wall.distance, 4);
    EXPECT_EQ(wall.angle, 192);
    EXPECT_FALSE(probe(world, INT32_MAX, INT32_MIN, Direction::left));
}
}  // namespace
}  // namespace subpixel::sonic::mania
