// The C++ interface, used as a game with no files would use it.
#include <fstream>
#include <random>
#include <sstream>

#include "subpixel/core/keys.hpp"
#include "subpixel/sonic/games.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::sonic {
namespace {
using testing::contains;
using testing::error_of;

constexpr int floor_y = 160;
constexpr int standing_y = floor_y - 20;

Mask mask_where(const std::function<bool(int x, int y)>& is_solid) {
    Mask mask{};
    for (int y = 0; y < tile_size; ++y) {
        for (int x = 0; x < tile_size; ++x) mask[y] |= (is_solid(x, y) ? 1 : 0) << x;
    }
    return mask;
}

/// A floor of full blocks, to which a test may add.
struct Plan {
    static constexpr int columns = 128, rows = 16;
    std::vector<Shape> shapes{shape_of(mask_where([](int, int) { return true; }))};
    std::vector<Cell> cells = std::vector<Cell>(static_cast<std::size_t>(columns) * rows);

    Plan() { std::fill_n(&cells[floor_y / tile_size * columns], columns, Cell{0, Solid::all}); }
    [[nodiscard]] Level level() const { return {columns, rows, shapes, {{cells}}}; }
    [[nodiscard]] World world() const { return World(std::make_shared<Terrain>(level())); }
};

template <class State, class Rules>
Events play(State& state, std::string_view keys, const Rules& rules, const World& world) {
    Events events;
    for (const Input input : parse_keys(keys)) events |= step(state, input.pads[0], rules, world);
    return events;
}

TEST(Shape, TakesItsAngleFromItsSurface) {
    const auto angle = [](auto is_solid) { return int{shape_of(mask_where(is_solid)).angle}; };
    EXPECT_EQ(angle([](int x, int y) { return x + y >= 15; }), 224);
    EXPECT_EQ(angle([](int x, int y) { return y >= x; }), 32);
    EXPECT_EQ(angle([](int x, int y) { return x + y <= 15; }), 96);
    EXPECT_EQ(angle([](int x, int y) { return y <= x; }), 160);
    EXPECT_EQ(angle([](int x, int y) { return y >= 15 - x / 2; }), 238);
    EXPECT_EQ(angle([](int x, int y) { return x >= 15 - y / 2; }), 210);
    EXPECT_EQ(angle([](int x, int y) { return x <= y / 2; }), 46);
    EXPECT_EQ(angle([](int, int y) { return y >= 8; }), square_angle);
    EXPECT_EQ(angle([](int x, int y) { return y >= (x < 8 ? 14 : 2); }), square_angle) << "a step is no slope";
}

TEST(Shape, CoversAMaskThatTouchesNoEdge) {
    const Shape shape = shape_of(mask_where([](int x, int y) { return x >= 2 && x < 6 && y >= 4 && y < 8; }), 0);
    EXPECT_EQ(shape.heights[1], 0);
    EXPECT_EQ(shape.heights[2], 12);
    EXPECT_EQ(shape.widths[3], 0);
    EXPECT_EQ(shape.widths[4], -6);
}

TEST(Terrain, UnitesOverlappingLayersAndKeepsTheirSolidity) {
    const std::array shapes{shape_of(mask_where([](int x, int) { return x < 4; })),
                            shape_of(mask_where([](int, int y) { return y >= 12; }))};
    const std::array wall{Cell{0, Solid::all}}, ledge{Cell{1, Solid::top}};
    const Terrain terrain({1, 1, shapes, {{wall}, {ledge, Paths::a}}});
    EXPECT_TRUE(terrain.is_solid(Terrain::plane(false, Solid::top), 0, 0));
    EXPECT_TRUE(terrain.is_solid(Terrain::plane(false, Solid::top), 10, 14));
    EXPECT_FALSE(terrain.is_solid(Terrain::plane(false, Solid::sides), 10, 14));
    EXPECT_FALSE(terrain.is_solid(Terrain::plane(true, Solid::top), 10, 14));
}

TEST(Terrain, IsEmptyOutsideUnlessItRepeats) {
    const Plan plan;
    Level level = plan.level();
    EXPECT_FALSE(Terrain(level).is_solid(0, -1, floor_y));
    level.repeats = true;
    EXPECT_TRUE(Terrain(level).is_solid(0, -1, floor_y - Plan::rows * tile_size));
}

TEST(Terrain, MayReachLeftOfAndAboveZero) {
    const Plan plan;
    Level level = plan.level();
    level.first_column = -100;
    level.first_row = -20;
    const World moved(std::make_shared<Terrain>(level));
    genesis::State here = genesis::start_at(100, standing_y), there = genesis::start_at(100 - 1600, standing_y - 320);
    play(here, "R*60 RA*70 L*200", genesis::sonic2_rules, plan.world());
    play(there, "R*60 RA*70 L*200", genesis::sonic2_rules, moved);
    EXPECT_EQ(here.x, 16);
    EXPECT_EQ(there.x, here.x - 1600);
    EXPECT_EQ(there.y, here.y - 320);
}

TEST(Terrain, RefusesBadArrays) {
    const auto error = [](auto spoil) {
        Plan plan;
        Level level = plan.level();
        spoil(plan, level);
        return error_of([&] { const Terrain terrain(level); });
    };
    const std::array far{Spring{.x = 1 << 20}};
    EXPECT_TRUE(contains(error([](Plan&, Level& level) { level.columns = 2049; }), "32768 px"));
    EXPECT_TRUE(contains(error([](Plan&, Level& level) { level.rows = 3; }), "columns x rows"));
    EXPECT_TRUE(contains(error([](Plan& plan, Level&) { plan.cells[5] = {1, Solid::all}; }), "shape 1 of 1"));
    EXPECT_TRUE(contains(error([](Plan& plan, Level&) { plan.shapes[0].widths[3] = 17; }), "-16 to 16"));
    EXPECT_TRUE(contains(error([&](Plan&, Level& level) { level.springs = far; }), "a spring must"));
}

TEST(DropDash, LaunchesAsRecordedInBothNumberFormats) {
    std::ifstream table("reference/mania-drop-dash-landings.csv");
    std::string line;
    std::getline(table, line);
    int rows = 0;
    for (; std::getline(table, line); ++rows) {
        std::replace(line.begin(), line.end(), ',', ' ');
        std::istringstream cells(line);
        DropDashLanding landing;
        DropDashLaunch recorded;
        bool super = false;
        int angle = 0;
        cells >> landing.left_held >> landing.right_held >> landing.facing_left >> super >> landing.x_vel >>
            landing.ground_speed >> angle >> recorded.facing_left >> recorded.ground_speed;
        landing.angle = static_cast<std::uint8_t>(angle);

        const DropDashLaunch fine =
            launch_drop_dash(landing, (super ? mania::stock_rules.super : mania::stock_rules.normal).drop);
        EXPECT_EQ(fine.ground_speed, recorded.ground_speed) << line;
        EXPECT_EQ(fine.facing_left, recorded.facing_left) << line;

        landing.ground_speed >>= 8;
        const DropDashLaunch coarse =
            launch_drop_dash(landing, super ? genesis::sonic2_rules.super_drop : genesis::sonic2_rules.drop);
        EXPECT_EQ(coarse.ground_speed, recorded.ground_speed >> 8) << line;
    }
    EXPECT_EQ(rows, 512);
}

/// Sonic 2 with the Drop Dash, standing on a floor.
class GenesisDropDash : public ::testing::Test {
protected:
    GenesisDropDash() { rules.drop_dash = true; }
    Events keys(std::string_view text) { return play(sonic, text, rules, world); }
    void until_landed(std::string_view held) {
        for (int frame = 0; frame < 200 && sonic.airborne; ++frame) keys(held);
    }

    genesis::Rules rules;
    World world = Plan().world();
    genesis::State sonic = genesis::start_at(1000, standing_y);
};

TEST_F(GenesisDropDash, ChargesInTwentyFramesAndLaunchesAFrameAfterTouchdown) {
    EXPECT_FALSE(keys("A*15 . A A*19").any(event::drop_dash_charged));
    EXPECT_TRUE(keys("A").any(event::drop_dash_charged));
    until_landed("A");
    EXPECT_TRUE(sonic.rolling && sonic.drop_dash);
    EXPECT_EQ(sonic.ground_speed, 0);
    EXPECT_TRUE(keys("L").any(event::drop_dashed));
    EXPECT_EQ(sonic.ground_speed, -0x800);
    EXPECT_EQ(sonic.x, 992);
    EXPECT_EQ(sonic.y, standing_y + 5);
}

TEST_F(GenesisDropDash, PausesBeforeItIsChargedAndCancelsAfter) {
    keys("A*15 . A*10 .*3");
    EXPECT_EQ(sonic.jump_ability, 11);
    EXPECT_TRUE(keys("A*11").any(event::drop_dash_charged));
    EXPECT_TRUE(keys(".").any(event::drop_dash_cancelled));
    until_landed("A");
    EXPECT_FALSE(sonic.rolling);
}

TEST_F(GenesisDropDash, KeepsHisFeetOnTheFloorAfterAJumpOutOfARoll) {
    keys("R*30 D A*15 . A");
    until_landed("A");
    EXPECT_EQ(sonic.y + genesis::radii(sonic, rules).height, floor_y - 1);
    const int speed = sonic.ground_speed;
    keys(".");
    EXPECT_EQ(sonic.ground_speed, speed / 4 + 0x800);
}

TEST_F(GenesisDropDash, AsPostedLaunchesOnTouchdownAndAnyReleaseCancels) {
    rules.drop_dash = false;
    rules.drop_dash_as_posted = true;
    keys("A*15 . A*25");
    until_landed("LRA");
    EXPECT_EQ(sonic.ground_speed, -0x800) << "left wins";
    keys("R*90 .*120 A*15 . A*5 . A*25");
    EXPECT_TRUE(sonic.airborne);
    EXPECT_EQ(sonic.jump_ability, 0);
}

template <class State, class Rules, class Land>
void expect_to_be_pushed(State sonic, const Rules& rules, int pixel, Land land_at) {
    const World world = Plan().world();
    const auto height = [&] { return pixel == 256 ? sonic.y : sonic.y / pixel; };
    launch(sonic, 0, -6 * pixel);
    play(sonic, ".*30", rules, world);
    EXPECT_LT(height(), standing_y - 75) << "no jump button is held, yet the rise is not cut";

    EXPECT_TRUE(land_at(sonic, 100, world).any(event::landed));
    play(sonic, "R*20", rules, world);
    EXPECT_FALSE(sonic.airborne);
    EXPECT_EQ(height(), 80);

    play(sonic, "A .*120", rules, world);
    EXPECT_EQ(height(), standing_y);
    move_to(sonic, 50, 1000);
    EXPECT_TRUE(play(sonic, ".*2", rules, world).any(player_lost));
}

TEST(Pushing, LaunchesLandsAndMovesHimInBothEngines) {
    expect_to_be_pushed(
        genesis::start_at(100, standing_y), genesis::sonic2_rules, 256,
        [](genesis::State& s, int y, const World& world) { return land(s, y, genesis::sonic2_rules, world); });
    expect_to_be_pushed(mania::start_at(100, standing_y), mania::stock_rules, mania::pixel,
                        [](mania::State& s, int y, const World& /*world*/) { return land(s, y, mania::stock_rules); });
}

TEST(Pushing, SpeedShoesLastTheirTime) {
    const World world = Plan().world();
    genesis::State sonic = genesis::start_at(100, standing_y);
    give_speed_shoes(sonic, genesis::sonic2_rules);
    play(sonic, "R*130", genesis::sonic2_rules, world);
    EXPECT_EQ(sonic.ground_speed, 0xC00);
    EXPECT_EQ(sonic.speed_shoes, 1070);
}

TEST(Bounds, AStepBelowZeroWrapsToTheRightUnlessSwitchedOff) {
    const World world = Plan().world();
    for (const bool wraps : {true, false}) {
        genesis::Rules rules;
        rules.level_wrap = wraps;
        genesis::State sonic = genesis::start_at(16, standing_y);
        sonic.ground_speed = -0x1800;
        play(sonic, "L", rules, world);
        EXPECT_EQ(sonic.x, wraps ? world.right + 40 : 16);
    }
}

TEST(Springs, CanCancelDriftAndChangeThePath) {
    const Plan plan;
    const std::array springs{Spring{.x = 100, .y = floor_y - 8, .cancels_drift = true, .path_b = true}};
    Level level = plan.level();
    level.springs = springs;
    genesis::State sonic = genesis::start_at(95, 110);
    launch(sonic, 0x40, 0x200);
    EXPECT_TRUE(play(sonic, ".*12", genesis::sonic2_rules, World(std::make_shared<Terrain>(level))).any(event::sprung));
    EXPECT_EQ(sonic.x_vel, 0);
    EXPECT_TRUE(sonic.path_b);
}

TEST(Engines, AllFourPlayFromTheSameArraysEvenIfTheyAreNoise) {
    std::mt19937 random(1);
    Plan plan;
    for (int i = 0; i < 40; ++i) {
        Shape& shape = plan.shapes.emplace_back(Shape{.angle = static_cast<std::uint8_t>(random())});
        for (auto* runs : {&shape.heights, &shape.widths}) {
            for (std::int8_t& run : *runs) run = static_cast<std::int8_t>(static_cast<int>(random() % 33) - 16);
        }
    }
    for (int i = 0; i < 500; ++i) {
        plan.cells[random() % plan.cells.size()] = {static_cast<std::uint16_t>(random() % plan.shapes.size()),
                                                    static_cast<Solid>(random() % 4), static_cast<Flip>(random() % 4)};
    }
    const auto world = std::make_shared<World>(plan.world());
    for (const GameInfo* game : games()) {
        for (Value x = 0; x < 2000; x += 50) {
            const std::array start{std::pair{&game->field("x"), x}, std::pair{&game->field("y"), Value{40}}};
            const auto engine = make_engine(RuleSet(*game), world, start);
            Snapshot state = engine->start();
            for (int run = 0; run < 40; ++run) {
                const std::vector<Input> held(random() % 20, Pad{static_cast<std::uint16_t>(random() % 128)});
                engine->run(state.data(), held, nullptr, nullptr);
            }
            ASSERT_TRUE(engine->is_valid(state.data())) << game->name << " from " << x;
        }
    }
}
}  // namespace
}  // namespace subpixel::sonic
