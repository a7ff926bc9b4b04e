// What the Genesis games tell a search of the way to a goal.
#include "search/heuristic.hpp"

#include <gtest/gtest.h>

#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic::genesis {
namespace {
/// `#` is solid, and `b` is solid on path a alone.
World world_of(const std::vector<std::string_view>& rows, std::span<const Swapper> swappers = {}) {
    Mask full;
    full.fill(0xFFFF);
    const std::array shapes{shape_of(full)};
    std::vector<Cell> both, only_a;
    for (const std::string_view row : rows) {
        for (const char cell : row) {
            both.push_back({0, cell == '#' ? Solid::all : Solid::none});
            only_a.push_back({0, cell == 'b' ? Solid::all : Solid::none});
        }
    }
    return World(std::make_shared<Terrain>(Level{.columns = static_cast<int>(rows[0].size()),
                                                 .rows = static_cast<int>(rows.size()),
                                                 .shapes = shapes,
                                                 .layers = {{both, Paths::both}, {only_a, Paths::a}},
                                                 .swappers = swappers}));
}

TEST(DistanceField, LeadsBackOutOfADeadEnd) {
    const DistanceField field(world_of({"............",  //
                                        "..#######...",  //
                                        "........#...",  //
                                        "############"}),
                              {.left = 176});
    EXPECT_EQ(field.at(8, 8, false).distance, 11 * 16);
    EXPECT_EQ(field.at(8, 8, false).right, 16);
    EXPECT_GT(field.at(120, 40, false).distance, field.at(24, 40, false).distance);
    EXPECT_EQ(field.at(120, 40, false).right, -16);
}

TEST(DistanceField, GoesThroughTheSwapperThatOpensAWall) {
    const std::array swappers{Swapper{.x = 32, .y = 16, .radius = 32, .b_before = true, .b_after = true}};
    const DistanceField field(world_of({"......b...", "......b..."}, swappers), {.left = 144});
    EXPECT_EQ(field.at(72, 8, true).distance, 5 * 16);
    EXPECT_EQ(field.at(72, 8, false).distance, (3 + 8) * 16);
}

class Estimates : public ::testing::Test {
protected:
    [[nodiscard]] std::shared_ptr<const Heuristic> towards(Target goal, const Rules& rules = {}) const {
        return make_heuristic({{&goal, 1}}, rules, world_);
    }

    static float of(const Heuristic& heuristic, const Player& player) {
        const auto* const state = reinterpret_cast<const std::byte*>(&player);
        float distance = 0;
        heuristic.estimate({&state, 1}, 80, &distance);
        return distance;
    }

    const std::string row_ = std::string(200, '.');
    const World world_ = world_of({row_, row_});
    const Target far_right_{&sonic2.field("x"), 3000, INT64_MAX};
};

TEST_F(Estimates, AChargedSpindashBeatsAJogButNotASprint) {
    const auto heuristic = towards(far_right_);
    const Player charged{.x = 100, .spindash = true, .spindash_charge = 0x800};
    const Player jogging{.x = 150, .x_vel = 0x600, .ground_speed = 0x600};
    const Player sprinting{.x = 150, .x_vel = 0xC00, .ground_speed = 0xC00};
    EXPECT_LT(of(*heuristic, charged), of(*heuristic, jogging));
    EXPECT_GT(of(*heuristic, charged), of(*heuristic, sprinting));
    const auto without_spindash = towards(far_right_, {.spindash = false});
    EXPECT_GT(of(*without_spindash, Player{.x = 150}), of(*without_spindash, jogging));
}

TEST_F(Estimates, AreOnlyForGoalsThatHaveAPlace) {
    EXPECT_EQ(towards({&sonic2.field("x_vel"), 0, 5}), nullptr);
    EXPECT_TRUE(towards(far_right_)->covers(sonic2.field("x")));
    EXPECT_EQ(of(*towards(far_right_), Player{.x = 3020}), 0);
}
}  // namespace
}  // namespace subpixel::sonic::genesis
