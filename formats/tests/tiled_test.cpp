#include <fmt/core.h>
#include <stb_image_write.h>

#include "packed_cells.hpp"
#include "subpixel/formats/tile_map.hpp"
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

    TileMap level(std::string_view text) { return read_level_map(folder.write("nivéau.tmx", text)); }
    std::string refusal(std::string_view text) {
        return error_of([&] { level(text); });
    }

    testing::Scratch folder;
};

TEST_F(Tiled, AReferenceLevelHasItsLayersTilesAndObjects) {
    const TileMap map = read_level_map("reference/levels/loop.tmj");
    EXPECT_EQ(std::pair(map.width, map.height), std::pair(192, 48));
    ASSERT_EQ(map.layers.size(), 3);
    EXPECT_EQ(map.layers[2].properties, (Properties{{"path", "b"}, {"solid", "all"}}));
    EXPECT_EQ(map.tiles.at(1).properties.at("angle"), "255");
    EXPECT_EQ(map.objects.at(0).type, "path_swapper");
    EXPECT_EQ(std::pair(map.objects[0].x, map.objects[0].y), std::pair(1024.0, 480.0));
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
    for (const std::string& map : maps) EXPECT_EQ(level(map).layers.at(0).cells, cells) << map;
}

TEST_F(Tiled, MasksSkipTheMarginAndTheSpacing) {
    const TileMap map = level(tmx(layer("0,0,1,2")));
    for (int row = 0; row < 16; ++row) {
        EXPECT_EQ(map.tiles.at(1).mask[row], 0xFFFF);
        EXPECT_EQ(map.tiles.at(2).mask[row], row < 8 ? 0 : 0xFFFF);
    }
    EXPECT_EQ(map.tiles.at(2).properties, (Properties{{"angle", "224"}}));
}

TEST_F(Tiled, ExternalCollectionsHaveColourKeysAndPartsOfImages) {
    write_image("art/keyed.png", 32, 16, [](int x, int /*y*/) { return x < 20 ? 0xFFFF00FF : 0x01000000U; });
    folder.write(
        "sets/a.tsx",
        R"(<tileset><tile id="7" x="16" width="16"><image source="..\art\keyed.png" trans="ff00ff"/></tile></tileset>)");
    folder.write("sets/b.tsj",
                 R"({"image":"../art/keyed.png","tilewidth":16,"tileheight":16,"transparentcolor":"#ff00ff"})");
    const TileMap map = level(tmx(
        layer("8,10,11,0"), R"(width="2" height="2")",
        R"(<tileset firstgid="1" source="sets\a.tsx"/><tileset firstgid="10" source="sets/b.tsj"/><tileset firstgid="99" source="unused.tsx"/>)"));
    EXPECT_EQ(map.tiles.at(8).mask[0], 0xFFF0);
    EXPECT_EQ(map.tiles.at(10).mask[0], 0);
    EXPECT_EQ(map.tiles.at(11).mask[15], 0xFFF0);
}

TEST_F(Tiled, GroupsPassOnPropertiesAndOffsets) {
    const TileMap map = level(tmx(
        R"(<group offsetx="16" visible="0"><properties><property name="solid" value="top"/><property name="path" value="a"/></properties>)" +
        layer("1,0,0,2", R"(offsety="-16")", R"(<property name="path">b</property>)") +
        R"(<objectgroup offsetx="0.5"><object class="spring" x="1" y="2"><point/></object></objectgroup></group>)"));
    EXPECT_EQ(map.layers.at(0).properties, (Properties{{"path", "b"}, {"solid", "top"}}));
    EXPECT_EQ(map.layers[0].cells, (Cells{0, 1, 0, 0, 0, 2, 0, 0, 0}));
    EXPECT_EQ(std::pair(map.origin_x, map.origin_y), std::pair(0, -16));
    EXPECT_EQ(map.objects.at(0).type, "spring");
    EXPECT_EQ(std::pair(map.objects[0].x, map.objects[0].y), std::pair(17.5, 18.0));
}

TEST_F(Tiled, AnInfiniteMapReachesAsFarAsItsTilesAndNotItsChunks) {
    const TileMap map =
        level(tmx(R"(<layer><data encoding="csv"><chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>
        <chunk x="0" y="0" width="2" height="2">2,0,0,0</chunk></data></layer><layer><data encoding="csv"/></layer>)",
                  R"(width="1" height="1" infinite="1")"));
    EXPECT_EQ(map.layers.at(0).cells, (Cells{1, 0, 0, 2}));
    EXPECT_EQ(map.layers.at(1).cells, Cells(4));
    EXPECT_EQ(std::pair(map.origin_x, map.origin_y), std::pair(-16, -16));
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
        level(tmx(layer("0,0,1,1") + R"(<objectgroup><object template="templates/red.tx" x="100" y="50" rotation="90">
        <properties><property name="direction" value="right"/></properties></object><object x="10" y="10" width="4" height="8"/></objectgroup>)"));
    EXPECT_EQ(map.objects.at(0).type, "spring");
    EXPECT_EQ(map.objects[0].properties, (Properties{{"colour", "red"}, {"direction", "right"}, {"kept", "1"}}));
    EXPECT_EQ(std::pair(map.objects[0].x, map.objects[0].y), std::pair(108.0, 66.0));
    EXPECT_EQ(std::pair(map.objects.at(1).x, map.objects[1].y), std::pair(12.0, 14.0));
}

TEST_F(Tiled, ErrorsNameTheFileThePlaceAndTheCause) {
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1"))), "nivéau.tmx: layer 'ground': it has 3 cells"));
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,x"))), "'x' is not a tile number"));
    EXPECT_TRUE(contains(refusal(tmj(R"({"data":[0,0,1,-1],"type":"tilelayer"})")), "'-1' is not a tile number"));
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,3"))), "tile 2 of tileset 'sheet': it lies outside"));
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,1", R"(offsetx="8")"))), "off the grid"));
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,1"), R"(width="2" height="2")", "")), "in no tileset"));
    EXPECT_TRUE(contains(refusal(R"(<map orientation="isometric"/>)"), "orthogonal"));
    const std::string shifted = std::string(sheet).insert(sheet.find("<image"), R"(<tileoffset x="0" y="4"/>)");
    EXPECT_TRUE(contains(refusal(tmx(layer("0,0,1,1"), R"(width="2" height="2")", shifted)), "drawing offset"));
    EXPECT_TRUE(contains(refusal(sheet), "not a Tiled map"));
    EXPECT_TRUE(contains(refusal("{\n\"a\":\n"), "nivéau.tmx:3"));
    EXPECT_TRUE(contains(refusal(R"({"tilesets":[{"tileproperties":{}}]})"), "Tiled 1.1"));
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
