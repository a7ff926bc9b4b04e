// Other people's Tiled maps, which are not part of the project.
#include "subpixel/formats/cell_map.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
/// Tile layers, filled cells, the sum of their gids, and objects.
std::array<std::size_t, 4> counts_in(const TileMap& map) {
    std::array<std::size_t, 4> counts{0, 0, 0, map.objects.size()};
    for (const TileMap::Layer& layer : map.layers) {
        counts[0] += layer.kind == TileMap::Layer::Kind::tiles ? 1 : 0;
        for (const std::uint32_t cell : layer.cells) {
            counts[1] += cell != 0 ? 1 : 0;
            counts[2] += cell & TileMap::gid_mask;
        }
    }
    return counts;
}

TEST(MapSamples, HaveTheCountsThatTiledGivesAndLoadIfTheyHaveTiles) {
    const Path folder = "../shared/samples/tiled";
    if (!std::filesystem::exists(folder)) GTEST_SKIP() << "no samples at " << folder;
    const std::map<std::string, std::array<std::size_t, 4>> expected{
        {"desert/desert.tmx", {1, 1600, 47054, 0}},
        {"desert/desert.tmj", {1, 1600, 47054, 0}},
        {"tests/data/mapobject.tmx", {1, 0, 0, 1}},
        {"tests/automapping/infinite-target-map/map.tmx", {1, 24, 48, 0}},
        {"tests/automapping/infinite-target-map/map.tmj", {1, 24, 48, 0}},
        {"sticker-knight/sandbox.tmx", {0, 0, 0, 114}},
        {"rs-tiled/tiled_base64_gzip.tmx", {1, 161, 5963, 4}},
        {"rs-tiled/tiled_base64_zstandard.tmx", {1, 161, 5963, 4}},
        {"rs-tiled/tiled_group_layers.tmx", {3, 27, 945, 0}},
        {"rs-tiled/tiled_group_layers.tmj", {3, 27, 945, 0}},
        {"rs-tiled/tiled_flipped.tmx", {1, 4, 12, 0}},
    };
    for (const auto& [name, counts] : expected) {
        const Path path = folder / name;
        EXPECT_EQ(counts_in(read_tile_map(path)), counts) << name;
        EXPECT_TRUE(testing::contains(testing::error_of([&] { read_level_map(path); }),
                                      counts[1] > 0 ? "no error" : "no solid tiles"));
    }
}
}  // namespace
}  // namespace subpixel
