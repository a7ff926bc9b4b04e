// Scenarios and Tiled maps on their way in, and how they are drawn.
#include <fmt/format.h>

#include "loading.hpp"
#include "subpixel/sonic/games.hpp"
#include "subpixel/sonic/maps.hpp"

namespace subpixel::sonic {
namespace {
std::string level_path(std::string_view file) {
    return std::filesystem::absolute(Path("reference/levels") / file).string();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

class Loading : public LevelTest {
protected:
    using LevelTest::load;

    Scenario load(std::string_view game, std::string_view map, std::string_view top = "", std::string_view start = "") {
        return load(fmt::format("game = '{}'\nlevel = '{}'\n{}\n[start]\nx = 100\ny = 364\n{}", game, level_path(map),
                                top, start));
    }

    /// A map three cells square of the tiles in hills.png, with no properties. Its tile 2 is a slope.
    std::string small_map(std::string_view cells, std::string_view more = "", std::string_view objects = "") {
        return scratch.write("map.tmj", fmt::format(R"({{"orientation": "orthogonal", "width": 3, "height": 3,
            "tilewidth": 16, "tileheight": 16, "layers": [{{"type": "tilelayer", "name": "rock", "width": 3, "height": 3,
            "data": [{}] {}}}, {{"type": "objectgroup", "objects": [{}]}}], "tilesets": [{{"firstgid": 1, "image": "{}",
            "columns": 16, "tilecount": 112, "tilewidth": 16, "tileheight": 16}}]}})",
                                                    cells, more, objects, level_path("hills.png")));
    }
};

TEST_F(Loading, RefusesByNameWhatAGameDoesNotHave) {
    const auto error = [&](auto... parts) { return error_of([&] { load(parts...); }); };
    EXPECT_TRUE(contains(error("mania", "flat.tmj", "character = 'knuckles'"), "knuckles"));
    EXPECT_TRUE(contains(error("sonic3k", "flat.tmj", "character = 'tails'\n[rules]\ndrop_dash = true"), "drop_dash"));
    EXPECT_TRUE(contains(error("sonic2", "flat.tmj", "[world]\nleft = 5000"), "left must be less"));
    EXPECT_EQ(error("mania", "flat.tmj", "character = 'sonic'"), "no error");
}

TEST_F(Loading, ASwitchLiftsEachRefusal) {
    struct Refusal {
        const char *game, *map, *top, *start, *rule;
    };
    for (const Refusal& each : {
             Refusal{"sonic1", "flat.tmj", "character = 'tails'", "", "tails_playable"},
             Refusal{"sonic2", "flat.tmj", "character = 'knuckles'", "", "knuckles_playable"},
             Refusal{"sonic1", "flat.tmj", "", "super = 1", "super_form"},
             Refusal{"sonic1", "loop.tmj", "", "", "path_swappers"},
         }) {
        EXPECT_TRUE(contains(error_of([&] { load(each.game, each.map, each.top, each.start); }), each.rule));
        const std::string lifted = fmt::format("{}\n[rules]\n{} = true", each.top, each.rule);
        EXPECT_EQ(error_of([&] { load(each.game, each.map, lifted, each.start); }), "no error");
    }
}

TEST_F(Loading, AStartCanBeInMidPlay) {
    EXPECT_EQ(after(load("sonic2", "flat.tmj", "", "jump_buttons = 1"), "A", "airborne"), 0);
    EXPECT_EQ(after(load("sonic2", "flat.tmj", "", "ducking = 1"), "A", "spindash"), 1);
    EXPECT_EQ(after(load("sonic2", "flat.tmj", "", "waited = 175"), "R*3", "ground_speed"), 0);
    EXPECT_EQ(after(load("sonic2", "flat.tmj", "", "waited = 174"), "R*3", "ground_speed"), 36);
}

TEST_F(Loading, APlainMapGetsAnglesCloseToTheTrueOnes) {
    const std::string plain = replaced(testing::contents_of(level_path("hills.tmj")), "\"angle\"", "\"other\"");
    const auto derived =
        read_terrain(scratch.write("plain.tmj", replaced(plain, "hills.png", level_path("hills.png"))));
    const auto given = read_terrain(level_path("hills.tmj"));
    int slopes = 0;
    int total_error = 0;
    for (int row = 0; row < given->rows(); ++row) {
        for (int column = 0; column < given->columns(); ++column) {
            const Tile& truth = given->tiles()[given->cell(column, row).tile(0)];
            const Tile& tile = derived->tiles()[derived->cell(column, row).tile(0)];
            ASSERT_EQ(tile.runs, truth.runs);
            const auto& heights = truth.runs[0];
            if (std::all_of(heights.begin(), heights.end(), [](int height) { return height % tile_size == 0; }))
                continue;
            ++slopes;
            total_error += std::abs(
                static_cast<std::int8_t>(derived->faces()[derived->cell(column, row).tile(0)].angles[0] - truth.angle));
        }
    }
    EXPECT_GT(slopes, 200);
    EXPECT_LT(total_error, 2 * slopes);
}

TEST_F(Loading, TheDiagonalFlipTransposesATile) {
    const auto terrain = read_terrain(small_map(fmt::format("1,1,0, 2,{},0, 0,0,0", 2 + (1U << 29))));
    const Tile& upright = terrain->tiles()[terrain->cell(0, 1).tile(0)];
    const Tile& turned = terrain->tiles()[terrain->cell(1, 1).tile(0)];
    EXPECT_EQ(turned.shape().widths, upright.shape().heights);
    EXPECT_EQ(turned.angle, static_cast<std::uint8_t>(192 - upright.angle));
}

TEST_F(Loading, APlainTileThatHangsInTheOpenIsAFloor) {
    small_map(fmt::format("0,0,0, 0,0,0, {0},{0},{0}", 2 + (1U << 30)));
    const Scenario scenario = load("game = 'sonic2'\nlevel = 'map.tmj'\n[start]\nx = 22\ny = 12");
    EXPECT_EQ(after(scenario, ".", "airborne"), 0);
    EXPECT_TRUE(contains(scenario.notes.at(0), "thin floors"));
}

TEST_F(Loading, BadPropertiesAreNamedAndOtherObjectsNoted) {
    const std::string cells = "0,0,0, 0,0,0, 1,1,1";
    const auto error = [&](std::string_view more, std::string_view objects) {
        return error_of([&] { read_terrain(small_map(cells, more, objects)); });
    };
    EXPECT_TRUE(
        contains(error(R"(, "properties": [{"name": "solid", "value": "tpo"}])", ""), "layer 'rock': property solid"));
    EXPECT_TRUE(contains(error("", R"({"id": 7, "type": "path_swapper", "x": 1, "y": 1})"),
                         "object 7: it needs the property path_before"));

    small_map(cells, "", R"({"id": 1, "type": "coin", "x": 30, "y": 8})");
    const Scenario scenario = load("game = 'sonic2'\nlevel = 'map.tmj'\n[start]\nx = 22\ny = 12");
    EXPECT_TRUE(contains(scenario.notes.at(0), "1 x 'coin'"));
}

TEST_F(Loading, TheGroundIsDrawnPixelTrueAndOnlyAsFarAsTheView) {
    const Scenario scenario = load("sonic2", "hills.tmj");
    const auto terrain = read_terrain(level_path("hills.tmj"));
    const draw::Box view{1100, 340, 160, 160};
    draw::Picture picture;
    scenario.stage->draw_level(picture, view, {});
    EXPECT_LT(picture.size(), 600U);
    std::erase_if(picture, [](const draw::Shape& shape) {
        const auto* rect = std::get_if<draw::Rect>(&shape);
        return rect == nullptr || rect->style.stroke.alpha == 0;  // Only the ground has outlines.
    });
    int solid = 0;
    for (int y = 340; y < 500; y += 3) {
        for (int x = 1100; x < 1260; x += 7) {
            const bool painted = std::any_of(picture.begin(), picture.end(), [&](const draw::Shape& shape) {
                const draw::Box box = std::get<draw::Rect>(shape).box;
                return x >= box.x && x < box.right() && y >= box.y && y < box.bottom();
            });
            ASSERT_EQ(painted, terrain->is_solid(0, x, y)) << x << ", " << y;
            solid += painted ? 1 : 0;
        }
    }
    EXPECT_GT(solid, 100);
}
}  // namespace
}  // namespace subpixel::sonic
