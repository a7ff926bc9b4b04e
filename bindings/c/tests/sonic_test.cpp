#include <sstream>

#include "handle.hpp"

namespace subpixel::testing {
namespace {
/// 512 x 256 px, with a floor at y = 192 and a one-way platform of one cell at 64, 128.
class OwnLevel : public ::testing::Test {
protected:
    static constexpr int columns = 32, rows = 16;

    void SetUp() override {
        const std::vector<uint16_t> full(SUBPIXEL_SONIC_TILE_SIZE, 0xFFFF);
        ASSERT_TRUE(ok(subpixel_sonic_shape_of(Unaligned(full), full.size(), SUBPIXEL_SONIC_ANGLE_FROM_MASK, &block)));
        std::fill(cells.begin() + 12 * columns, cells.end(), subpixel_sonic_cell{.solid = SUBPIXEL_SONIC_SOLID});
        cells[8 * columns + 4].solid = SUBPIXEL_SONIC_TOP;
    }

    subpixel_status create(const char* name = "sonic2") {
        Unaligned odd_cells(cells);
        layer.cells = odd_cells;
        Unaligned odd_layer(std::vector{layer});
        level.layers = odd_layer;
        return subpixel_sonic_create(name, nullptr, Unaligned(std::vector{level}), 100, 172, &game.game);
    }

    subpixel_sonic_shape block{};
    std::vector<subpixel_sonic_cell> cells{size_t{columns} * rows};
    subpixel_sonic_layer layer{.cell_count = cells.size()};
    subpixel_sonic_level level{.columns = columns, .rows = rows, .shapes = &block, .shape_count = 1, .layer_count = 1};
    Handle game;
};

TEST_F(OwnLevel, HeRunsOnItUpToItsBounds) {
    level.bounds.left = 64;
    ASSERT_TRUE(ok(create()));
    EXPECT_NE(game.play("L*60") & game.event("hit_bound"), 0U);
    EXPECT_EQ(game["x"], 64 + 16);
    EXPECT_EQ(game["y"], 172);
}

TEST_F(OwnLevel, ItCanBeReadBack) {
    ASSERT_TRUE(ok(create("mania")));
    std::array<uint8_t, size_t{2} * 65> pixels{};
    ASSERT_TRUE(ok(subpixel_sonic_read_terrain(game, 63, 128, 2, 65, pixels.data(), pixels.size())));
    EXPECT_EQ(pixels[0], SUBPIXEL_SONIC_EMPTY);
    EXPECT_EQ(pixels[1], SUBPIXEL_SONIC_TOP);
    EXPECT_EQ(pixels[127], SUBPIXEL_SONIC_EMPTY);
    EXPECT_EQ(pixels[128], SUBPIXEL_SONIC_SOLID);
    EXPECT_TRUE(
        fails(subpixel_sonic_read_terrain(game, 0, 0, 2, 66, pixels.data(), pixels.size()), SUBPIXEL_ERROR_SIZE));
}

TEST_F(OwnLevel, MistakesAreRefused) {
    EXPECT_TRUE(fails(create("tmnt"), SUBPIXEL_ERROR_GAME));
    level.rows = -1;
    EXPECT_TRUE(fails(create(), SUBPIXEL_ERROR_SIZE, "cell_count"));
    level.rows = rows;
    level.spring_count = 1;
    EXPECT_TRUE(fails(create(), SUBPIXEL_ERROR_NULL, "springs"));
    level.spring_count = 0;
    layer.paths = 3;
    EXPECT_TRUE(fails(create(), SUBPIXEL_ERROR_INVALID, "paths"));
    layer.paths = 0;
    cells.back().shape = 1;
    EXPECT_TRUE(fails(create(), SUBPIXEL_ERROR_INVALID, "shape 1"));
}

class EverySonic : public ::testing::TestWithParam<const char*> {
protected:
    const Handle game{GetParam(), "drop_dash=true"};
    const int pixel = GetParam() == std::string_view("mania") ? 65536 : 256;
};

TEST_P(EverySonic, HeStartsAtRestOnTheSandboxFloor) {
    EXPECT_EQ(game["y"], 364);
    EXPECT_EQ(game.play(".*5"), 0U);
    EXPECT_EQ(game["y"], 364);
}

TEST_P(EverySonic, GameCodeCanPushHim) {
    ASSERT_TRUE(ok(subpixel_sonic_move_to(game, 1000, 364)));
    ASSERT_TRUE(ok(subpixel_set(game, "ground_speed", 4 * pixel)));
    game.play("R");
    EXPECT_EQ(game["x"], 1004);

    ASSERT_TRUE(ok(subpixel_sonic_launch(game, 0, -8 * pixel)));
    game.play(".*20");
    EXPECT_LT(game["y"], 250);

    subpixel_events events = 0;
    ASSERT_TRUE(ok(subpixel_sonic_land(game, 260, &events)));
    EXPECT_NE(events & game.event("landed"), 0U);
    game.play(".*30");
    EXPECT_EQ(game["y"], 240);

    ASSERT_TRUE(ok(subpixel_sonic_leave_object(game)));
    game.play(".*60");
    EXPECT_EQ(game["y"], 364);
    EXPECT_TRUE(fails(subpixel_sonic_launch(game, INT32_MAX, 0), SUBPIXEL_ERROR_INVALID, "x_vel"));
    EXPECT_TRUE(fails(subpixel_sonic_land(game, INT32_MIN, nullptr), SUBPIXEL_ERROR_INVALID));
}

TEST_P(EverySonic, ADropDashFiresOnAnObject) {
    EXPECT_NE(game.play("A*14 . A*25") & game.event("drop_dash_charged"), 0U);
    subpixel_events events = 0;
    ASSERT_TRUE(ok(subpixel_sonic_land(game, 330, &events)));
    EXPECT_NE((events | game.play("A")) & game.event("drop_dashed"), 0U);
    EXPECT_GT(game["ground_speed"], 7 * pixel);
}

INSTANTIATE_TEST_SUITE_P(Sonic, EverySonic, ::testing::Values("sonic1", "sonic2", "sonic3k", "mania"));

TEST(Sonic, RulesChangeInMidRun) {
    const Handle game("sonic2");
    game.play("R*200");
    EXPECT_EQ(game["ground_speed"], 0x600);
    ASSERT_TRUE(ok(subpixel_set_rules(game, "top_speed=7px, acceleration=0x100")));
    game.play("R");
    EXPECT_EQ(game["ground_speed"], 0x700);
    ASSERT_TRUE(ok(subpixel_sonic_give_speed_shoes(game)));
    game.play("R*200");
    EXPECT_EQ(game["ground_speed"], 0xC00);
    ASSERT_TRUE(ok(subpixel_set_start(game, "x", 500)));
    EXPECT_EQ(game["x"], 500);
    EXPECT_EQ(game["ground_speed"], 0);
}

TEST(DropDashAlone, ChargesTwentyFramesAfterThePress) {
    uint8_t counter = SUBPIXEL_DROP_DASH_READY;
    int32_t charged = 0;
    int frame = 0;
    for (; charged == 0 && frame < 99; ++frame) {
        ASSERT_TRUE(ok(subpixel_drop_dash_charge(&counter, frame == 0, 1, SUBPIXEL_DROP_DASH_FRAMES, &charged)));
    }
    EXPECT_EQ(frame, 1 + 20);
}

TEST(DropDashAlone, LaunchesAsRecorded) {
    std::istringstream rows(contents_of("reference/mania-drop-dash-landings.csv"));
    std::string row;
    std::getline(rows, row);
    int count = 0;
    for (; std::getline(rows, row); ++count) {
        std::replace(row.begin(), row.end(), ',', ' ');
        bool left{}, right{}, facing_left{}, super{}, then_facing_left{};
        int32_t x_vel{}, speed{}, angle{}, then_speed{};
        std::istringstream(row) >> left >> right >> facing_left >> super >> x_vel >> speed >> angle >>
            then_facing_left >> then_speed;
        subpixel_drop_dash_landing landing{speed, x_vel, static_cast<uint8_t>(angle), facing_left, left, right};
        ASSERT_TRUE(ok(subpixel_drop_dash_launch(&landing, (super ? 12 : 8) << 16, (super ? 13 : 12) << 16)));
        ASSERT_EQ(landing.ground_speed, then_speed) << row;
        ASSERT_EQ(landing.facing_left, then_facing_left) << row;
    }
    EXPECT_GT(count, 100);
}
}  // namespace
}  // namespace subpixel::testing
