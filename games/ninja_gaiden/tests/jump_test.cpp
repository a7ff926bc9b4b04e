// The recordings prove the rules. These cover what none of them reaches, and figures that the manual quotes.
#include "subpixel/core/keys.hpp"
#include "subpixel/ninja_gaiden/ninja_gaiden.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::ninja_gaiden {
namespace {
constexpr int floor_y = 224;

struct Flight {
    State last;
    int rise = 0;
    int landing_step = 0;
    Events events;
};

/// Plays from x = 100, with a wall of `wall` cells from x = 128.
Flight fly(std::string_view keys, Contact wall = 0, const Rules& rules = {}, Contact ground = contact::block) {
    Room room;
    for (auto& row : room.cells) row[8] = wall;
    room.cells[10].fill(ground);
    Flight flight;
    flight.last.x.set_pixel(100);
    flight.last.y = floor_y;
    int steps = 0;
    for (const Input input : parse_keys(keys)) {
        const Events events = step(flight.last, input.pads[0], rules, room);
        flight.rise = std::max(flight.rise, floor_y - flight.last.y);
        if (events.any(event::landed)) flight.landing_step = steps;
        flight.events |= events;
        ++steps;
    }
    return flight;
}

TEST(NinjaGaiden, TheJumpHasOneHeightHoweverLongAIsHeld) {
    for (const char* keys : {"A .*60", "A*8 .*60", "A*90"}) {
        EXPECT_EQ(fly(keys).rise, 48) << keys;
        EXPECT_EQ(fly(keys).landing_step, 43) << keys;
    }
}

TEST(NinjaGaiden, AnyFurtherButtonPreventsAWallJump) {
    for (const Pad further : {Pad{}, button::b, button::up, button::select}) {
        const std::array last{Input(button::left | button::a | further)};
        const Flight flight = fly("R RA R*20 " + to_keys(last), contact::block);
        EXPECT_TRUE(flight.events.any(event::grabbed));
        EXPECT_EQ(flight.events.any(event::wall_jumped), further.empty()) << to_keys(last);
    }
}

TEST(NinjaGaiden, AOneSidedWallLetsHimThroughFromBehind) {
    EXPECT_EQ(fly("R*40", contact::right_wall).last.x.pixel(), 124);
    EXPECT_EQ(fly("R*40", contact::left_wall).last.x.pixel(), 160);
}

TEST(NinjaGaiden, LeavingTheScreenEitherWayEndsTheRun) {
    const Flight fall = fly(".*200", 0, {}, 0);
    EXPECT_TRUE(fall.events.any(player_lost));
    EXPECT_EQ(fall.rise, 0);
    EXPECT_TRUE(fly("A .*60", 0, {.takeoff_speed = -8, .gravity = 0}).events.any(player_lost));
}
}  // namespace
}  // namespace subpixel::ninja_gaiden
