#include <fmt/core.h>
#include <stb_image_write.h>

#include "packed_cells.hpp"
#include "subpixel/formats/cell_map.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;
using testing::error_of;
using testing::packed;
using Cells = std::vector<std::uint32_t>;

class Tiled : public ::testing::Test {
protected:
    /// Tile 1 is a block and tile 2 has only its lower half, inside a margin of 1 and a spacing of 2, both opaque.
    Tiled() {
        write_image("sheet.png", 36, 18,
                    [](int x, int y) { return x >= 19 && x < 35 && y >= 1 && y < 9 ? 0 : 0xFF000000; });
    }

    void write_image(const std::string& name, int width, int height, std::uint32_t (*colour)(int, int)) {
        Cells pixels(static_cast<std::size_t>(width) * height);
        for (int n = 0; n < width * height; ++n) pixels[n] = colour(n % width, n / width);
        stbi_write_png(folder.write(name, "").c_str(), width, height, 4, pixels.data(), 0);
    }

    static constexpr std::string_view sheet =
        R"(<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" margin="1" spacing="2">
        <image source="sheet.png"/><tile id="1"><properties><property name="Angle" value="224"/></properties></tile></tileset>)";

    static std::string tmx(std::string_view body, std::string_view size = R"(width="2" height="2")",
                           std::string_view tilesets = sheet) {
        return fmt::format(R"(<map orientation="orthogonal" tilewidth="16" tileheight="16" {}>{}{}</map>)", size,
                           tilesets, body);
    }

    static std::string tmj(std::string_view layers) {
        return R"({"height":2,"layers":[)" + std::string(layers) +
               R"(],"orientation":"orthogonal","tileheight":16,"tilesets":[
            {"firstgid":1,"image":"sheet.png","margin":1,"spacing":2,"tileheight":16,"tilewidth":16}],"tilewidth":16,"type":"map","width":2})";
    }

    static std::string layer(std::string_view cells, std::string_view attributes = "",
                             std::string_view properties = "") {
        return fmt::format(
            R"(<layer name="ground" {}><properties>{}</properties><data encoding="csv">{}</data></layer>)", attributes,
            properties, cells);
    }

    TileMap read(std::string_view text) { return read_tile_map(folder.write("nivéau.tmx", text)); }
    CellMap level(std::string_view text) { return read_level_map(folder.write("nivéau.tmx", text)); }
    std::string refusal(std::string_view text) {
        return error_of([&] { level(text); });
    }

    testing::Scratch folder;
};

/// The box round what is solid in the first layer, as left, top, right and bottom, and the number of its pixels.
std::array<int, 5> solid_part(const CellMap& map) {
    std::array<int, 5> part{INT_MAX, INT_MAX, INT_MIN, INT_MIN, 0};
    for (int cell = 0; cell < map.width * map.height; ++cell) {
        for (int pixel = 0; pixel < 256; ++pixel) {
            if ((map.tiles[map.layers.at(0).cells[cell]].mask[pixel / 16] >> pixel % 16 & 1) == 0) continue;
            const int x = (map.first_column + cell % map.width) * 16 + pixel % 16;
            const int y = (map.first_row + cell / map.width) * 16 + pixel / 16;
            part = {std::min(part[0], x), std::min(part[1], y), std::max(part[2], x + 1), std::max(part[3], y + 1),
                    part[4] + 1};
        }
    }
    return part;
}

std::array<double, 4> box_of(const TileMap::Object& object) {
    const Extent box = extent_of(object.outline.points);
    return {box.left, box.top, box.right, box.bottom};
}

TEST_F(Tiled, AReferenceLevelHasItsLayersTilesAndObjects) {
    const TileMap map = read_tile_map("reference/levels/loop.tmj");
    EXPECT_EQ(std::pair(map.width, map.height), std::pair(192, 48));
    ASSERT_EQ(map.layers.size(), 4);
    EXPECT_EQ(map.layers[2].properties, (Properties{{"path", "b"}, {"solid", "all"}}));
    EXPECT_EQ(map.tiles.at(1)->properties.at("angle"), "255");
    EXPECT_EQ(map.objects.at(0).type, "path_swapper");
    EXPECT_EQ(box_of(map.objects[0]), (std::array{1024.0, 480.0, 1024.0, 480.0}));
    EXPECT_EQ(map.objects[0].properties.at("grounded_only"), "true");
    EXPECT_EQ(map.files, (std::vector<Path>{"reference/levels/loop.tmj", "reference/levels/loop.png"}));
}

TEST_F(Tiled, EveryEncodingGivesTheSameCells) {
    const Cells cells{0, 2 | TileMap::flip_x | TileMap::flip_diagonal, 1, 1};
    std::vector<std::string> maps{
        tmx(layer("\r\n0,2684354562,\r\n1,1\r\n")),
        "\xEF\xBB\xBF" +
            tmx(R"(<layer><data><tile/><tile gid="2684354562"/><tile gid="1"/><tile gid="1"/></data></layer>)"),
        "\xEF\xBB\xBF" + tmj(R"({"data":[0,2684354562,1,1.0],"type":"tilelayer"})")};
    for (const char* compression : {"", "zlib", "gzip", "zstd"}) {
        const std::string data = packed(cells, compression);
        maps.push_back(tmx(
            fmt::format("<layer><data encoding='base64' compression='{}'>\n {}\n</data></layer>", compression, data)));
        maps.push_back(tmj(fmt::format(R"({{"compression":"{}","data":"{}","encoding":"base64","type":"tilelayer"}})",
                                       compression, data)));
    }
    for (const std::string& map : maps) EXPECT_EQ(read(map).layers.at(0).cells, cells) << map;
}

TEST_F(Tiled, MasksSkipTheMarginAndTheSpacing) {
    EXPECT_EQ(solid_part(level(tmx(layer("0,0,1,0")))), (std::array{0, 16, 16, 32, 256}));
    const CellMap map = level(tmx(layer("0,0,0,2")));
    EXPECT_EQ(solid_part(map), (std::array{16, 24, 32, 32, 128}));
    EXPECT_EQ(map.tiles.back().source->properties, (Properties{{"angle", "224"}}));
}

TEST_F(Tiled, TheImageSaysHowManyColumnsASheetHas) {
    const std::string stale = std::string(sheet).insert(sheet.find("margin"), "columns='1' ");
    EXPECT_EQ(solid_part(level(tmx(layer("0,0,0,2"), R"(width="2" height="2")", stale))),
              (std::array{16, 24, 32, 32, 128}));
}

TEST_F(Tiled, ATileOfAnySizeStandsOnTheBottomLeftOfItsCell) {
    write_image("post.png", 10, 50, [](int /*x*/, int y) { return y < 5 ? 0 : 0xFF000000; });
    const auto post = [&](std::uint32_t flips, std::string_view attributes = "", std::string_view offset = "") {
        return solid_part(
            level(fmt::format("<map orientation='orthogonal' width='2' height='2' tilewidth='35' "
                              "tileheight='21'><tileset firstgid='1' {}>{}"
                              "<tile id='0'><image source='post.png'/></tile></tileset>{}</map>",
                              attributes, offset, layer(fmt::format("0,0,0,{}", 1 | flips)))));
    };
    EXPECT_EQ(post(0), (std::array{35, -3, 45, 42, 450}));
    EXPECT_EQ(post(TileMap::flip_y), (std::array{35, -8, 45, 37, 450}));
    EXPECT_EQ(post(TileMap::flip_diagonal), (std::array{40, 32, 85, 42, 450}));
    EXPECT_EQ(post(TileMap::flip_diagonal | TileMap::flip_x, "", "<tileoffset x='1' y='2'/>"),
              (std::array{36, 34, 81, 44, 450}));
    EXPECT_EQ(post(0, "tilerendersize='grid'"), (std::array{35, 23, 70, 42, 35 * 19}));
}

TEST_F(Tiled, SmallTilesAndOffsetsShareCells) {
    write_image("dot.png", 8, 8, [](int /*x*/, int /*y*/) { return 0xFF000000; });
    const CellMap map = level(
        "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1' "
        "tilewidth='8' tileheight='8'><image source='dot.png'/></tileset>" +
        layer("0,1,1,1", "offsetx='3'") + "</map>");
    EXPECT_EQ(solid_part(map), (std::array{3, 0, 19, 16, 192}));
}

TEST_F(Tiled, CollisionShapesComeBeforeAlphaAndFlipWithTheTile) {
    const auto shaped = [&](std::string_view shapes, std::uint32_t flips = 0) {
        const std::string set = std::string(sheet).insert(
            sheet.find("<tile "), fmt::format("<tile id='0'><objectgroup>{}</objectgroup></tile>", shapes));
        return solid_part(level(tmx(layer(fmt::format("{},0,0,0", 1 | flips)), R"(width="2" height="2")", set)));
    };
    EXPECT_EQ(shaped("<object x='2' y='10' width='4' height='6'/>", TileMap::flip_x), (std::array{10, 10, 14, 16, 24}));
    const std::string ramp = "<object x='0' y='16'><polygon points='0,0 16,-16 16,0'/></object>";
    EXPECT_EQ(shaped(ramp), (std::array{0, 0, 16, 16, 136}));
    EXPECT_EQ(shaped(ramp, TileMap::flip_x), shaped(ramp));
    EXPECT_EQ(shaped("<object width='16' height='16'><ellipse/></object>"), (std::array{0, 0, 16, 16, 208}));
    EXPECT_EQ(shaped("<object x='3' y='3'><point/></object>")[4], 256);
}

TEST_F(Tiled, AnObjectLayerIsSolidOnlyIfItSaysSo) {
    const std::string shapes =
        R"("type":"objectgroup","objects":[{"x":-5,"y":0,"polygon":[{"x":0,"y":0},{"x":0,"y":9},{"x":4,"y":9},{"x":4,"y":0}]},
        {"x":40,"y":10,"width":20,"height":2,"rotation":90},{"x":1,"y":1,"width":9,"height":9,"text":{"text":"hi"}}]})";
    const std::string solid = R"({"properties":[{"name":"solid","value":true}],)";
    EXPECT_EQ(solid_part(level(tmj(solid + shapes))), (std::array{-5, 0, 40, 30, 76}));
    EXPECT_TRUE(contains(refusal(tmj("{" + shapes)), "no solid tiles"));
    EXPECT_TRUE(contains(refusal(tmj(solid + R"("type":"group","layers":[{)" + shapes + "]}")), "no solid tiles"));
}

TEST_F(Tiled, LayersAreChosenByTheirNamesOrTheirGroups) {
    const TileMap map =
        read(tmx("<group name='Rock'>" + layer("0,0,1,1") + "<objectgroup name='rock'/></group>" + layer("0,0,1,1")));
    const auto chosen = [&](const std::string& name) { return solid_by_name(map, std::array{name}); };
    EXPECT_EQ(chosen("Rock"), (std::vector{true, false, false}));
    EXPECT_EQ(chosen("rock"), (std::vector{false, true, false}));
    EXPECT_EQ(chosen("GROUND"), (std::vector{true, false, true}));
    EXPECT_TRUE(contains(error_of([&] { chosen("grund"); }), "'ground'"));
}

TEST_F(Tiled, TheNearestProjectThatHasTheMapGivesClassesAndEnumerations) {
    const std::string types =
        R"("propertyTypes":[{"name":"Way","type":"enum","storageType":"int","values":["up","left"]},
        {"name":"spring","type":"class","members":[{"name":"Direction","propertyType":"Way","value":1},
        {"name":"colour","value":"red"},{"name":"note","value":""}]}]})";
    const Path map =
        folder.write("maps/one.tmx", tmx(R"(<objectgroup><object type="spring"/><object type="spring"><properties>
        <property name="direction" propertytype="Way" value="0"/></properties></object></objectgroup>)"));
    folder.write("a.tiled-project", R"({"folders":["art"],)" + types);
    EXPECT_EQ(read_tile_map(map).objects.at(0).properties, Properties{});
    folder.write("b.tiled-project", R"({"folders":["art","."],)" + types);
    EXPECT_EQ(read_tile_map(map).objects.at(0).properties, (Properties{{"colour", "red"}, {"direction", "left"}}));
    EXPECT_EQ(read_tile_map(map).objects.at(1).properties.at("direction"), "up");
    folder.write("maps/old.tiled-project", R"({"objectTypesFile":"types.xml"})");
    folder.write(
        "maps/types.xml",
        "<objecttypes><objecttype name='spring'><property name='colour' default='yellow'/></objecttype></objecttypes>");
    EXPECT_EQ(read_tile_map(map).objects.at(0).properties, (Properties{{"colour", "yellow"}}));
}

TEST_F(Tiled, ExternalCollectionsHaveColourKeysAndPartsOfImages) {
    write_image("art/keyed.png", 32, 16, [](int x, int /*y*/) { return x < 20 ? 0xFFFF00FF : 0x01000000U; });
    folder.write(
        "sets/a.tsx",
        R"(<tileset><tile id="7" x="16" width="16"><image source="..\art\keyed.png" trans="ff00ff"/></tile></tileset>)");
    folder.write("sets/b.tsj",
                 R"({"image":"../art/keyed.png","tilewidth":16,"tileheight":16,"transparentcolor":"#ff00ff"})");
    const CellMap map = level(tmx(
        layer("8,10,11,0"), R"(width="2" height="2")",
        R"(<tileset firstgid="1" source="sets\a.tsx"/><tileset firstgid="10" source="sets/b.tsj"/><tileset firstgid="99" source="unused.tsx"/>)"));
    EXPECT_EQ(map.tiles[map.layers[0].cells[0]].mask[0], 0xFFF0);
    EXPECT_EQ(map.tiles[map.layers[0].cells[1]].mask[0], 0);
    EXPECT_EQ(map.tiles[map.layers[0].cells[2]].mask[15], 0xFFF0);
}

TEST_F(Tiled, TheJsonOfTiledOnePointOneHasItsPropertiesAndShapes) {
    const CellMap map = level(R"({"orientation":"orthogonal","width":1,"height":1,"tilewidth":16,"tileheight":16,
        "layers":[{"type":"tilelayer","data":[2],"properties":{"solid":"top"},"propertytypes":{"solid":"string"}}],
        "tilesets":[{"firstgid":1,"image":"sheet.png","tilewidth":16,"tileheight":16,"tileproperties":{"1":{"angle":2}},
        "tiles":{"1":{"objectgroup":{"objects":[{"x":0,"y":13,"width":16,"height":3}]}}}}]})");
    EXPECT_EQ(solid_part(map), (std::array{0, 13, 16, 16, 48}));
    EXPECT_EQ(map.layers[0].properties, (Properties{{"solid", "top"}}));
    EXPECT_EQ(map.tiles.back().source->properties, (Properties{{"angle", "2"}}));
}

TEST_F(Tiled, GroupsPassOnPropertiesAndOffsets) {
    const TileMap map = read(tmx(
        R"(<group offsetx="16" visible="0"><properties><property name="solid" value="top"/><property name="path" value="a"/></properties>)" +
        layer("1,0,0,2", R"(offsety="-16")", R"(<property name="path">b</property>)") +
        R"(<objectgroup offsetx="0.5"><object class="spring" x="1" y="2"><point/></object></objectgroup></group>)"));
    EXPECT_EQ(map.layers.at(0).properties, (Properties{{"path", "b"}, {"solid", "top"}}));
    EXPECT_EQ(solid_part(read_level_map(map.files[0])), (std::array{16, -16, 48, 16, 384}));
    EXPECT_EQ(map.objects.at(0).type, "spring");
    EXPECT_EQ(box_of(map.objects[0]), (std::array{17.5, 2.0, 17.5, 2.0}));
}

TEST_F(Tiled, AnInfiniteMapReachesAsFarAsItsTilesAndNotItsChunks) {
    const CellMap map =
        level(tmx(R"(<layer><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
        <chunk x="0" y="0" width="2" height="2">2,0,0,0</chunk></data></layer><layer><data encoding="csv"/></layer>)",
                  R"(width="1" height="1" infinite="1")"));
    EXPECT_EQ(solid_part(map), (std::array{-16, -16, 16, 16, 384}));
    EXPECT_EQ(map.layers.at(1).cells, Cells(4));
    EXPECT_EQ(std::pair(map.first_column, map.first_row), std::pair(-1, -1));
}

TEST_F(Tiled, SceneryIsLeftOutHoweverItIsDrawn) {
    const std::string scenery = layer("9,9,9,9", R"(offsetx="3")", R"(<property name="solid" value="None"/>)") +
                                layer("9,9,9,9", R"(parallaxx="0.5")");
    EXPECT_EQ(level(tmx(scenery + layer("0,0,1,1"))).layers.size(), 1);
    EXPECT_TRUE(contains(refusal(tmx(scenery)), "no solid tiles"));
}

TEST_F(Tiled, AnObjectFallsBackOnItsTemplateAndThenItsTile) {
    folder.write("things.tsx",
                 R"(<tileset><tile id="0" type="spring"><properties><property name="colour" value="yellow"/>
        <property name="direction" value="up"/><property name="kept" value="1"/></properties></tile></tileset>)");
    folder.write("templates/red.tx",
                 R"(<template><tileset firstgid="1" source="../things.tsx"/><object gid="1" width="32" height="16">
        <properties><property name="colour" value="red"/></properties></object></template>)");
    const TileMap map =
        read(tmx(layer("0,0,1,1") + R"(<objectgroup><object template="templates/red.tx" x="100" y="50" rotation="90">
        <properties><property name="direction" value="right"/></properties></object><object x="10" y="10" width="4" height="8"/><object gid="2" x="1" y="20"/></objectgroup>)"));
    EXPECT_EQ(map.objects.at(0).type, "spring");
    EXPECT_EQ(map.objects[0].properties, (Properties{{"colour", "red"}, {"direction", "right"}, {"kept", "1"}}));
    EXPECT_EQ(box_of(map.objects[0]), (std::array{100.0, 50.0, 116.0, 82.0}));
    EXPECT_EQ(box_of(map.objects.at(1)), (std::array{10.0, 10.0, 14.0, 18.0}));
    EXPECT_EQ(box_of(map.objects.at(2)), (std::array{1.0, 4.0, 17.0, 20.0}));
}

TEST_F(Tiled, ErrorsNameTheFileThePlaceAndTheCause) {
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1"))), "nivéau.tmx: layer 'ground': it has 3 cells"));
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,x"))), "'x' is not a tile number"));
    EXPECT_TRUE(contains(refusal(tmj(R"({"data":[0,0,1,-1],"type":"tilelayer"})")), "'-1' is not a tile number"));
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,3"))), "tile 2 of tileset 'sheet': it lies outside"));
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,1"), R"(width="2" height="2")", "")), "in no tileset"));
    EXPECT_TRUE(contains(refusal(R"(<map orientation="isometric"/>)"), "orthogonal"));
    EXPECT_TRUE(contains(refusal(sheet), "not a Tiled map"));
    EXPECT_TRUE(contains(refusal("{\n\"a\":\n"), "nivéau.tmx:3"));
    folder.write("sheet.png", "not a picture");
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,1"))), "sheet.png: the image is damaged"));
    std::filesystem::remove(folder / "sheet.png");
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,1"))), "cannot read"));
}

TEST_F(Tiled, AMapCutShortAnywhereIsRefused) {
    for (const std::string& whole : {tmx(layer("0,0,1,1")), tmj(R"({"data":[0,0,1,1],"type":"tilelayer"})")}) {
        for (std::size_t size = 0; size < whole.size(); ++size) EXPECT_NE(refusal(whole.substr(0, size)), "no error");
    }
}

TEST_F(Tiled, LimitsHold) {
    const auto repeated = [](std::string_view part, int times) {
        std::string text;
        while (times-- > 0) text += part;
        return text;
    };
    EXPECT_TRUE(contains(refusal(tmx("", R"(width="2049" height="1")")), "32,768"));
    EXPECT_TRUE(contains(refusal(tmx("", R"(width="1e30" height="1")")), "32,768"));
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,1", R"(offsetx="32768")"))), "32,768"));
    EXPECT_TRUE(contains(refusal(tmx(repeated("<group>", 64) + repeated("</group>", 64))), "limit of 64"));
    EXPECT_TRUE(contains(refusal("{\"a\":" + repeated("[", 100'000)), "limit of 64"));
    const std::string slab = "<object width='32768' height='32768'/>";
    const std::string solid = "<objectgroup><properties><property name='solid' value='all'/></properties>";
    EXPECT_TRUE(contains(refusal(tmx(solid + repeated(slab, 100) + "</objectgroup>")), "overlap too much"));
    EXPECT_TRUE(contains(refusal(tmx(solid + "<object width='1e8' height='1'/></objectgroup>")), "32,768"));
    const std::string speck = layer("1", R"(width="1" height="1")");
    EXPECT_TRUE(contains(refusal(tmx(repeated(speck, 17), R"(width="2048" height="2048")")), "256 MiB"));
    for (const char* compression : {"zlib", "zstd"}) {
        const std::string bomb = packed(Cells(1'000'000, 1), compression);
        EXPECT_TRUE(
            contains(refusal(tmx(fmt::format("<layer><data encoding='base64' compression='{}'>{}</data></layer>",
                                             compression, bomb))),
                     "not the 4 cells"));
    }
    std::string png = testing::contents_of(folder / "sheet.png");
    folder.write("sheet.png", png.replace(16, 8, std::string("\0\0\x30\0\0\0\x30\0", 8)));
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,1"))), "256 MiB"));
}
}  // namespace
}  // namespace subpixel
