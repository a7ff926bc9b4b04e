// What the terrain has ready for each engine's feet, against what the sensors find by looking.
#include <gtest/gtest.h>

#include <random>

#include "genesis/sensors.hpp"
#include "mania/ground_collision.hpp"

namespace subpixel::sonic {
namespace {
/// Half of its cells are empty. The others have any angle, and columns that are empty, full, standing or hanging.
World rubble(int side, int kinds, bool repeats, std::mt19937& random) {
    std::vector<Shape> shapes(kinds);
    for (Shape& shape : shapes) {
        shape.angle = byte(random() % 2 == 0 ? random() : random() % 24 - 12);
        for (auto* runs : {&shape.heights, &shape.widths}) {
            for (std::int8_t& run : *runs)
                run = static_cast<std::int8_t>(std::clamp(static_cast<int>(random() % 32) - 6, -6, 16));
        }
    }
    std::array<std::vector<Cell>, 2> paths;
    for (std::vector<Cell>& cells : paths) {
        for (int i = 0; i < side * side; ++i)
            cells.push_back({static_cast<std::uint16_t>(random() % kinds), static_cast<Solid>(random() % 4)});
    }
    return World(std::make_shared<Terrain>(Level{.columns = side,
                                                 .rows = side,
                                                 .shapes = shapes,
                                                 .layers = {{paths[0], Paths::a}, {paths[1], Paths::b}},
                                                 .repeats = repeats}));
}

void expect_feet_agree(const World& world, std::mt19937& random) {
    const auto any_place = [&] { return static_cast<int>(random() % (world.right + 160)) - 80; };
    for (int trial = 0; trial < 20'000; ++trial) {
        const int x = any_place(), y = any_place();
        const bool path_b = random() % 2 == 0;

        genesis::Player quick{.x = word(x), .y = word(y), .path_b = path_b}, slow = quick;
        genesis::Cues cues;
        genesis::Frame of_quick{quick, genesis::sonic2_rules, *world.terrain, world, cues};
        genesis::Frame of_slow{slow, genesis::sonic2_rules, *world.terrain, world, cues};
        const genesis::Reading ready = genesis::sense_floor(of_quick);
        const genesis::Reading sensed = genesis::sense_feet<Direction::down>(of_slow);
        ASSERT_EQ(std::tie(ready.distance, ready.other_distance, ready.angle, quick.sensed),
                  std::tie(sensed.distance, sensed.other_distance, sensed.angle, slow.sensed))
            << x << ", " << y;

        const mania::Tiles tiles(*world.terrain, path_b);
        const mania::Grip<Direction::down> grip{byte(random() % 80 - 40), trial % 2 == 0 ? 8 : mania::widest_tolerance};
        const mania::Edge known = mania::find_floor(tiles, {x, y}, 9, grip);
        const mania::Edge found = mania::find_footing(tiles, {x, y}, 9, grip);
        ASSERT_EQ(std::pair(known.at(), known.angle()), std::pair(found.at(), found.angle())) << x << ", " << y;
    }
}

TEST(Footholds, AreWhatTheSensorsWouldFind) {
    std::mt19937 random(22);
    for (const bool repeats : {false, true}) expect_feet_agree(rubble(16, 12, repeats, random), random);
}

TEST(Footholds, LeaveTheRestToTheSensorsInALevelWithTooManyKinds) {
    std::mt19937 random(23);
    const World world = rubble(160, 400, false, random);
    const auto is_unknown = [&](int column) {
        return world.terrain->footholds(false, column * tile_size, world.bottom - 20).mania[0] == Footholds::unknown;
    };
    EXPECT_TRUE(is_unknown(1) || is_unknown(2) || is_unknown(3) || is_unknown(4));
    expect_feet_agree(world, random);
}

template <Direction Facing>
void expect_inside_where_negative(const World& world) {
    genesis::Player player;
    genesis::Cues cues;
    const genesis::Frame f{player, genesis::sonic2_rules, *world.terrain, world, cues};
    for (int y = -tile_size; y < world.bottom + tile_size; ++y) {
        for (int x = -tile_size; x < world.right + tile_size; ++x) {
            std::uint8_t angle = 0;
            ASSERT_EQ(genesis::is_inside<Facing>(f, Solid::sides, x, y),
                      genesis::sense<Facing>(f, Solid::sides, x, y, angle) < 0)
                << x << ", " << y;
        }
    }
}

TEST(Sensor, IsInsideExactlyWhereItsDistanceIsNegative) {
    std::mt19937 random(25);
    const World world = rubble(8, 12, false, random);
    expect_inside_where_negative<Direction::down>(world);
    expect_inside_where_negative<Direction::left>(world);
    expect_inside_where_negative<Direction::up>(world);
    expect_inside_where_negative<Direction::right>(world);
}

TEST(Probe, SeesNothingFarOutsideALevelUnlessItRepeats) {
    std::mt19937 random(24);
    const World alone = rubble(16, 12, false, random), repeating = rubble(16, 12, true, random);
    constexpr int far = 2 * Terrain::sensor_range;
    for (int place = 0; place < alone.right; ++place) {
        EXPECT_FALSE(genesis::probe(alone, place + far, place, Direction::down));
        EXPECT_FALSE(mania::probe(alone, place, place - far, Direction::down));
        const auto distance_at = [&](int x) {
            return genesis::probe(repeating, x, place, Direction::down).value_or(Surface{99}).distance;
        };
        EXPECT_EQ(distance_at(place + far), distance_at(place));
    }
}
}  // namespace
}  // namespace subpixel::sonic
