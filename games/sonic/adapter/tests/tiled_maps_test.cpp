// Maps as people draw them, played as they are.
#include <fmt/core.h>

#include "loading.hpp"
#include "subpixel/sonic/maps.hpp"

namespace subpixel::sonic {
namespace {
/// The maps are 16 x 8 tiles of 32 px. Tile 1 is a block, and tile 2 climbs to the right at 45 degrees.
class TiledMaps : public LevelTest {
protected:
    TiledMaps() {
        std::string targa("\0\0\2\0\0\0\0\0\0\0\0\0\x40\0\x20\0\x20\x28", 18);
        for (int pixel = 0; pixel < 64 * 32; ++pixel)
            targa.append(4, pixel % 64 < 32 || pixel % 64 + pixel / 64 >= 63 ? '\xFF' : '\0');
        targa[18] = 0;  // One pixel of another colour makes it art, and no mere mask.
        scratch.write("rock.tga", targa);
    }

    /// Rows from `first_row` down are blocks, but for one cell.
    static std::string layer(std::string_view name, int first_row, std::string_view attributes = "", int cell = -1,
                             int gid = 0) {
        std::string cells;
        for (int n = 0; n < 128; ++n) cells += fmt::format("{},", n == cell ? gid : n / 16 >= first_row ? 1 : 0);
        return fmt::format("<layer name='{}' {}><data encoding='csv'>{}</data></layer>", name, attributes, cells);
    }
    static std::string with(std::string_view name, std::string_view value) {
        return fmt::format("<properties><property name='{}' value='{}'/></properties>", name, value);
    }

    std::string write(const std::string& layers, const std::string& objects = "", const std::string& tiles = "") {
        return scratch.write(
            "map.tmx",
            fmt::format("<map orientation='orthogonal' width='16' height='8' tilewidth='32' tileheight='32'>"
                        "<tileset firstgid='1' name='rock' tilewidth='32' tileheight='32'><image source='rock.tga'/>"
                        "{}</tileset>{}<objectgroup name='Things'>{}</objectgroup></map>",
                        tiles, layers, objects));
    }
    Scenario play(std::string_view more = "") {
        return load(fmt::format("game = 'sonic2'\nlevel = 'map.tmx'\n{}", more));
    }
    std::string notes_for(const std::string& angle) {
        write(layer("ground", 6, "", 88, 2), "", "<tile id='1'>" + with("angle", angle) + "</tile>");
        const Scenario scenario = play("[start]\nx = 40\ny = 172");
        return scenario.notes.empty() ? "" : scenario.notes[0];
    }
};

TEST_F(TiledMaps, WithNoStartHeStandsOnTheFirstFloor) {
    const Scenario scenario = subpixel::load_scenario(write(layer("ground", 6)));
    EXPECT_EQ(after(scenario, ".*9", "x"), 24);
    EXPECT_EQ(after(scenario, ".", "y"), 172);
    EXPECT_EQ(after(scenario, ".", "airborne"), 0);
    EXPECT_TRUE(contains(scenario.notes.at(0), "(24, 172), the first place to stand"));
    EXPECT_TRUE(contains(error_of([&] { play("[start]\nx = 3"); }), "y"));
    EXPECT_EQ(read_map(write(layer("all rock", 0))).start, (std::array{24, -20}));
}

TEST_F(TiledMaps, AStartObjectOnTheFloorPutsHisFeetThere) {
    write(
        layer("ground", 6),
        "<object type='spawn' name='potion' x='9' y='9'/><object name='Spawn Point' x='200' y='192'><point/></object>");
    const Scenario scenario = play();
    EXPECT_EQ(after(scenario, ".", "x"), 200);
    EXPECT_EQ(after(scenario, ".", "y"), 172);
    EXPECT_EQ(scenario.notes, std::vector<std::string>{"objects left out: 1 x 'spawn'"});
    EXPECT_EQ(after(play("[start]\nx = 90"), ".", "x"), 90);
}

TEST_F(TiledMaps, PassingAnUnknownObjectIsNotedUnlessItIsDecoration) {
    const auto caution_beside = [&](const std::string& attributes) {
        write(layer("ground", 6), "<object " + attributes + " x='100' y='172'><point/></object>");
        const Scenario scenario = play("[start]\nx = 100\ny = 172");
        return scenario.stage->caution(scenario.engine->start().data()).value_or("");
    };
    EXPECT_TRUE(contains(caution_beside("type='saw'"), "near 'saw' at (100, 172)"));
    EXPECT_EQ(caution_beside(""), "");
}

TEST_F(TiledMaps, ABackdropIsRefusedWithTheLineThatCuresIt) {
    write(layer("Daylight", 0) + layer("Rocks", 6));
    for (const char* start : {"", "[start]\nx = 100\ny = 172"}) {
        EXPECT_THROW(play(start), SolidLayersUnknown);
        EXPECT_TRUE(contains(error_of([&] { play(start); }), "inside 'Daylight'"));
        EXPECT_TRUE(contains(error_of([&] { play(start); }), "solid = [\"Rocks\"]"));
    }
    const Scenario scenario = play("solid = ['rocks']");
    EXPECT_EQ(after(scenario, "R*30", "y"), 172);
    ASSERT_EQ(scenario.stage->layers().size(), 2U);
    EXPECT_TRUE(!scenario.stage->layers()[0].solid && scenario.stage->layers()[1].solid);
    EXPECT_TRUE(contains(error_of([&] { play("solid = ['Rock']"); }), "'Rocks'"));

    // With one layer there is nothing to choose, and people start inside walls to study zips.
    write(layer("Daylight", 0));
    EXPECT_NO_THROW(play("[start]\nx = 100\ny = 172"));
}

TEST_F(TiledMaps, ShapesAreGroundOnlyInALayerThatIsDeclaredSolid) {
    write("",
          "<object x='0' y='200' width='512' height='9'/><object type='platform' x='0' y='160'><polyline points='0,0 "
          "99,0'/></object>"
          "<object type='spring' x='400' y='184' width='32' height='16'/>");
    EXPECT_TRUE(contains(error_of([&] { play(); }), "solid = [\"Things\"]"));
    const Scenario scenario = play("solid = ['Things']\n[start]\nx = 40\ny = 180");
    EXPECT_EQ(after(scenario, ".*5", "y"), 180);
    EXPECT_EQ(after(scenario, "A*30 .*60", "y"), 140);
    const Map map = read_map(scratch / "map.tmx", {{"Things"}});
    ASSERT_EQ(map.objects.size(), 1U);
    EXPECT_FALSE(map.terrain->is_solid(0, 410, 190));
}

TEST_F(TiledMaps, AnAngleThatCannotBeMeantIsReportedWithItsTile) {
    EXPECT_EQ(notes_for("224"), "");
    EXPECT_EQ(notes_for("255"), "");
    EXPECT_TRUE(contains(notes_for("45"), "tile 1 of tileset 'rock' has angle = 45, but its shape has about 224"));
    EXPECT_TRUE(contains(notes_for("225"), "tile 1 of tileset 'rock' has angle = 225, and an odd angle snaps"));
    EXPECT_TRUE(contains(error_of([&] { notes_for("315"); }), "tile 1 of tileset 'rock'"));
}

TEST_F(TiledMaps, ALargeTilesAngleIsFlippedWithIt) {
    const auto terrain = read_terrain(write(
        layer("ground", 6, "", 88, 2) + "<layer><data encoding='csv'>" +
            [] {
                std::string cells = std::to_string(2 | 1U << 31);
                for (int n = 1; n < 128; ++n) cells += ",0";
                return cells;
            }() +
            "</data></layer>",
        "", "<tile id='1'>" + with("angle", "222") + "</tile>"));
    const auto angle = [&](int column, int row) { return terrain->tiles()[terrain->cell(column, row).tile(0)].angle; };
    EXPECT_EQ(angle(16, 11), 222);
    EXPECT_EQ(angle(17, 10), 222);
    EXPECT_EQ(angle(0, 0), 34);
}

TEST_F(TiledMaps, ALayerCanTakeEachAngleFromItsTileAlone) {
    const auto corner_angle = [&](const std::string& property) {
        const std::string sliver = "<object y='192'><polygon points='0,0 68,-17 68,0'/></object>";
        const auto terrain =
            read_map(write("<objectgroup name='ramp'>" + property + sliver + "</objectgroup>"), {{"ramp"}}).terrain;
        return terrain->tiles()[terrain->cell(4, 10).tile(0)].angle;
    };
    EXPECT_EQ(corner_angle(""), 246);
    EXPECT_EQ(corner_angle(with("angles", "tile")), square_angle);
}

TEST_F(TiledMaps, SpringsPointWhereTiledShowsThem) {
    const auto aim = [&](std::string_view attributes, std::string_view direction) {
        const std::string spring =
            fmt::format("<object type='spring' x='99' y='99' {}>{}</object>", attributes, with("direction", direction));
        return read_terrain(write(layer("ground", 6), spring))->springs()[0].aim;
    };
    using enum Spring::Aim;
    EXPECT_EQ(aim("gid='2147483649'", "right"), left);
    EXPECT_EQ(aim("gid='1073741825'", "up_left"), down_left);
    EXPECT_EQ(aim("rotation='-90'", "up"), left);
    EXPECT_EQ(aim("gid='2147483649' rotation='45'", "right"), up_left);
}

TEST_F(TiledMaps, ASwapperIsAsLongAsItIsDrawn) {
    const auto swapper = [&](std::string_view attributes, std::string_view inside = "") {
        const std::string object = fmt::format("<object type='path_swapper' x='100' y='40' {}>{}{}{}</object>",
                                               attributes, with("path_before", "a"), with("path_after", "b"), inside);
        const Swapper made = read_terrain(write(layer("ground", 6), object))->swappers()[0];
        return std::tuple(made.x, made.y, made.radius, made.horizontal);
    };
    EXPECT_EQ(swapper(""), std::tuple(100, 40, 32, false));
    EXPECT_EQ(swapper("", "<polyline points='0,0 90,0'/>"), std::tuple(145, 40, 45, true));
    EXPECT_EQ(swapper("width='8' height='200'"), std::tuple(104, 140, 100, false));
    EXPECT_EQ(swapper("width='8' height='200'", with("radius", "7")), std::tuple(104, 140, 7, false));
    EXPECT_EQ(swapper("width='8' height='200' rotation='90'", with("orientation", "vertical")),
              std::tuple(0, 44, 100, true));
    EXPECT_EQ(swapper("gid='1'"), std::tuple(116, 24, 32, false));
}

TEST_F(TiledMaps, AGameReadsItsOwnObjects) {
    const Map map = read_map(
        write(layer("ground", 6), "<object id='4' type='Lava Pit' name='first' x='10' y='20' width='30' height='6'>" +
                                      with("Heat", "2.5") + "</object>"));
    const MapObject& pit = map.objects.at(0);
    EXPECT_EQ(std::tuple(pit.type, pit.name, pit.left, pit.top, pit.width, pit.height),
              std::tuple("lava_pit", "first", 10, 20, 30, 6));
    EXPECT_EQ(pit.number("heat"), 2.5);
    EXPECT_EQ(pit.value("depth", on_off), std::nullopt);
    EXPECT_TRUE(
        contains(error_of([&] { static_cast<void>(pit.value("heat", on_off)); }), "map.tmx: object 4: property heat"));
}

TEST_F(TiledMaps, TheArtIsWhatTheViewShowsOfTheVisibleLayers) {
    write(layer("far", 7, "parallaxx='0.5' opacity='0.5'", 113, 99) + layer("hidden", 6, "visible='0'") +
              layer("near", 8, "", 97, 2),
          "<object gid='2' x='50' y='230'/><object gid='2' x='5000' y='230'/>");
    const auto art = play().stage->art({40, 200, 20, 50});
    ASSERT_TRUE(art);
    ASSERT_EQ(art->sprites.size(), 3U);
    const auto shown = [&](int n) {
        const draw::Sprite& sprite = art->sprites[n];
        return std::tuple(sprite.source.x, sprite.corners[0].x, sprite.corners[0].y, sprite.corners[2].x,
                          sprite.tint.alpha);
    };
    EXPECT_EQ(shown(0), std::tuple(0, 25, 224, 57, 127));
    EXPECT_EQ(shown(1), std::tuple(32, 32, 192, 64, 255));
    EXPECT_EQ(shown(2), std::tuple(32, 50, 198, 82, 255));
    EXPECT_FALSE(subpixel::load_scenario("reference/levels/hills.tmj").stage->art({0, 0, 320, 224}));
}
}  // namespace
}  // namespace subpixel::sonic
