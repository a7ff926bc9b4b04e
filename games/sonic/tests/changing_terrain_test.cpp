// Cells that are broken and placed while a game runs.
#include <gtest/gtest.h>

#include <random>

#include "subpixel/core/error.hpp"
#include "subpixel/sonic/terrain.hpp"

namespace subpixel::sonic {
namespace {
constexpr int side = 16;

Shape step_of(int height, std::uint8_t angle) {
    Mask mask{};
    std::fill(mask.end() - height, mask.end(), 0xFFFF);
    return shape_of(mask, angle);
}

/// The cells of each path, from which a terrain can be built afresh.
struct Plan {
    std::vector<Shape> shapes{step_of(16, 255), step_of(5, 0), step_of(9, 254)};
    std::vector<Cell> a = std::vector<Cell>(side * side);
    std::vector<Cell> b = a;
    bool repeats = false;

    [[nodiscard]] Level level() const {
        return {.columns = side,
                .rows = side,
                .shapes = shapes,
                .layers = {{a, Paths::a}, {b, Paths::b}},
                .repeats = repeats,
                .first_column = -3,
                .first_row = 2};
    }
};

template <Direction Facing>
bool look_alike(const Terrain& one, const Terrain& other, int x, int y) {
    for (int ahead = -1; ahead <= 1; ++ahead) {
        for (int plane = 0; plane < Terrain::planes; ++plane) {
            const std::size_t first = one.sight<Facing>(plane, x, y).tile(ahead);
            const std::size_t second = other.sight<Facing>(plane, x, y).tile(ahead);
            if (one.tiles()[first].shape() != other.tiles()[second].shape() ||
                one.faces()[first].gaps != other.faces()[second].gaps) {
                return false;
            }
        }
    }
    return true;
}

void expect_alike(const Terrain& changed, const Terrain& built) {
    for (int y = -16; y < (side + 6) * tile_size; y += tile_size) {
        for (int x = -96; x < (side + 1) * tile_size; x += tile_size) {
            for (const int height : {0, 16, 17, 32, 33})
                ASSERT_EQ(changed.is_open(x, y, height), built.is_open(x, y, height)) << x << ", " << y;
            for (const bool path_b : {false, true}) {
                ASSERT_EQ(changed.footholds(path_b, x, y).genesis, built.footholds(path_b, x, y).genesis);
                ASSERT_EQ(changed.footholds(path_b, x, y).mania, built.footholds(path_b, x, y).mania);
            }
            ASSERT_TRUE(look_alike<Direction::down>(changed, built, x, y)) << x << ", " << y;
            ASSERT_TRUE(look_alike<Direction::left>(changed, built, x, y)) << x << ", " << y;
        }
    }
}

TEST(ChangingTerrain, IsAlwaysAsIfBuiltAfresh) {
    std::mt19937 random(15);
    for (const bool repeats : {false, true}) {
        Plan plan{.repeats = repeats};
        Terrain terrain(plan.level());
        std::vector<int> touched;
        for (int change = 0; change < 40; ++change) {
            const bool breaks = change % 2 == 1;
            const int index = breaks ? touched[random() % touched.size()] : touched.emplace_back(random() % 256);
            const auto paths = static_cast<Paths>(1 + random() % 3);
            const Cell cell{static_cast<std::uint16_t>(random() % 3), static_cast<Solid>(breaks ? 0 : random() % 4)};
            if (paths != Paths::b) plan.a[index] = cell;
            if (paths != Paths::a) plan.b[index] = cell;
            if (breaks) terrain.break_cell(index % side - 3, index / side + 2, paths);
            if (!breaks)
                terrain.place_cell(index % side - 3, index / side + 2, plan.shapes[cell.shape], cell.solid, paths);
            ASSERT_NO_FATAL_FAILURE(expect_alike(terrain, Terrain(plan.level())));
        }
        EXPECT_LE(terrain.tiles().size(), 1 + plan.shapes.size());
    }
}

TEST(ChangingTerrain, PutsBackACellAndLeavesACopyAlone) {
    Plan plan;
    plan.a[5 * side + 8] = {1, Solid::top};
    Terrain terrain(plan.level());
    const auto before = terrain.copy();
    const Terrain::Contents ledge = terrain.cell(5, 7);
    terrain.break_cell(5, 7);
    EXPECT_TRUE(terrain.is_open(85, 125));
    EXPECT_TRUE(before->is_solid(0, 85, 125));
    terrain.set_cell(5, 7, ledge);
    expect_alike(terrain, *before);
}

TEST(ChangingTerrain, SkipsNoSensorsOnceAnAngleCanBeMistakenForNoTile) {
    Terrain terrain(Plan().level());
    terrain.place_cell(-3, 2, step_of(4, 3));
    terrain.break_cell(5, 9);
    EXPECT_FALSE(terrain.is_open(85, 150));
}

TEST(ChangingTerrain, RefusesWhatIsOutOfRange) {
    Terrain terrain(Plan().level());
    const auto other = terrain.copy();
    other->place_cell(0, 2, step_of(4, 0));
    EXPECT_THROW(terrain.break_cell(13, 2), Error);
    EXPECT_THROW(terrain.break_cell(0, 1), Error);
    EXPECT_THROW(terrain.break_cell(0, 2, Paths{}), Error);
    EXPECT_THROW(terrain.place_cell(0, 2, Shape{.heights = {17}}), Error);
    EXPECT_THROW(terrain.set_cell(0, 2, other->cell(0, 2)), Error);
}
}  // namespace
}  // namespace subpixel::sonic
