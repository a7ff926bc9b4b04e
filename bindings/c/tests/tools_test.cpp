#include "handle.hpp"

namespace subpixel::testing {
namespace {
/// The answers are those of problems/README.md.
class Gap : public ::testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(ok(subpixel_load("problems/gap.toml", nullptr, &game.game))); }

    Handle game;
    const std::array<const char*, 2> goals{"x >= 150", "state <= 1"};
    const char* const avoid = "y >= 125";
    const subpixel_objective objective{goals.data(), goals.size(), &avoid, 1};
};

TEST_F(Gap, SolveStartsFromThePresentState) {
    const subpixel_search_options options{.buttons = SUBPIXEL_RIGHT | SUBPIXEL_A, .threads = 1};
    for (const size_t frames : {39U, 38U}) {
        subpixel_solution* solution = nullptr;
        ASSERT_TRUE(ok(subpixel_solve(game, &objective, &options, &solution)));
        EXPECT_TRUE(solution->found && solution->optimal);
        ASSERT_EQ(solution->frames, frames);
        subpixel_run(game, solution->inputs, frames == 39 ? 1 : frames, nullptr);
        subpixel_solution_destroy(solution);
    }
    EXPECT_GE(game["x"], 150);
}

TEST_F(Gap, TheWindowFollowsTheRules) {
    const char* pattern = "R*{0..20} RA*{1..12} R*60";
    subpixel_window window;
    std::array<size_t, 2> aim{};
    ASSERT_TRUE(ok(subpixel_measure_window(game, pattern, &objective, 60, &window, aim.data(), aim.size())));
    EXPECT_EQ(window.attempts, 252U);
    EXPECT_EQ(window.successes, 40U);
    EXPECT_NEAR(window.chance, 0.7028, 0.0001);
    EXPECT_GT(aim[1], 0U);
    ASSERT_TRUE(ok(subpixel_set_rule(game, "short_tick", 6)));
    ASSERT_TRUE(ok(subpixel_measure_window(game, pattern, &objective, 60, &window, nullptr, 0)));
    EXPECT_EQ(window.successes, 18U);
    EXPECT_TRUE(
        fails(subpixel_measure_window(game, pattern, &objective, -1, &window, nullptr, 0), SUBPIXEL_ERROR_INVALID));
}

TEST_F(Gap, KeyFilesComeBackAsTheyWereTyped) {
    Scratch scratch;
    std::array<subpixel_input, 8> inputs{};
    std::array<char, 16> keys{};
    size_t count = 0;
    const std::string path = scratch.write("hop.keys", "r*3 ar*2\r\n");
    ASSERT_TRUE(ok(subpixel_load_inputs(game, path.c_str(), inputs.data(), inputs.size(), &count)));
    ASSERT_TRUE(ok(subpixel_format_keys(inputs.data(), count, keys.data(), keys.size(), nullptr)));
    EXPECT_STREQ(keys.data(), "R*3 RA*2");
}

TEST(Keys, CarryTheirLag) {
    std::array<subpixel_input, 4> inputs{};
    std::array<char, 32> keys{};
    size_t count = 0;
    ASSERT_TRUE(ok(subpixel_parse_keys("R RA~2 L~63", inputs.data(), inputs.size(), &count)));
    EXPECT_EQ(inputs[1], SUBPIXEL_RIGHT | SUBPIXEL_A | SUBPIXEL_LAG(2));
    EXPECT_EQ(SUBPIXEL_LAG_OF(inputs[2]), 63U);
    ASSERT_TRUE(ok(subpixel_format_keys(inputs.data(), count, keys.data(), keys.size(), nullptr)));
    EXPECT_STREQ(keys.data(), "R RA~2 L~63");
    EXPECT_TRUE(fails(subpixel_parse_keys("R~64", inputs.data(), inputs.size(), &count), SUBPIXEL_ERROR_INVALID, "63"));
}

TEST(Scenarios, TextFindsItsLevelInTheFolder) {
    const char* toml = "game = 'mania'\nlevel = 'flat.tmj'\n[start]\nx = 200\ny = 364\n";
    Handle game;
    EXPECT_TRUE(fails(subpixel_load_text(toml, nullptr, nullptr, &game.game), SUBPIXEL_ERROR_INVALID, "flat.tmj"));
    ASSERT_TRUE(ok(subpixel_load_text(toml, "reference/levels", "top_speed=1px", &game.game)));
    game.play("R*60");
    EXPECT_NEAR(static_cast<double>(game["ground_speed"]), 0x10000, 0x1000);
    uint8_t floor = 0;
    ASSERT_TRUE(ok(subpixel_sonic_read_terrain(game, 200, 384, 1, 1, &floor, 1)));
    EXPECT_EQ(floor, SUBPIXEL_SONIC_SOLID);
}
}  // namespace
}  // namespace subpixel::testing
