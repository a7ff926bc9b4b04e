// Maps with plain objects, as a user would draw them.
#include <fmt/format.h>

#include "loading.hpp"
#include "subpixel/analysis/solve.hpp"
#include "subpixel/sonic/plain.hpp"

namespace subpixel::sonic {
namespace {
class PlainMap : public LevelTest {
protected:
    static std::string object(std::string_view type, Rect rect, std::string_view properties = "") {
        return fmt::format(R"(<object id="7" type="{}" x="{}" y="{}" width="{}" height="{}">
                              <properties>{}</properties></object>)",
                           type, rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top, properties);
    }

    static std::string moving(std::string_view dx, int frames) {
        return fmt::format(R"(<property name="dx" value="{}"/><property name="frames" value="{}"/>)", dx, frames);
    }

    /// A map of 1024 x 512 px with one tile. He starts on a box that reaches from x = 0 to 200, with its top at y =
    /// 400.
    Scenario load_with(const std::string& objects, std::string_view game = "mania", std::string_view start = "") {
        scratch.write(
            "map.tmx",
            fmt::format(R"(<map orientation="orthogonal" width="64" height="32" tilewidth="16" tileheight="16">
                          <tileset firstgid="1" source="{}"/><layer name="ground" width="64" height="32"><data encoding="csv">{},1</data></layer>
                          <objectgroup>{}{}</objectgroup></map>)",
                        std::filesystem::absolute("examples/levels/starter.tsx").generic_string(),
                        fmt::join(std::vector(64 * 32 - 1, 0), ","), object("box", {0, 400, 200, 432}), objects));
        return load(fmt::format("game = '{}'\nlevel = 'map.tmx'\n[start]\nx = 100\ny = 380\n{}", game, start));
    }
};

TEST_F(PlainMap, NamesTheObjectThatIsWrong) {
    const auto error = [&](const std::string& objects) { return error_of([&] { load_with(objects); }); };
    EXPECT_TRUE(contains(error(object("box", {8, 8, 8, 40})), "object 7: an object's width is 0"));
    EXPECT_TRUE(contains(error(object("hazard", {32'760, 8, 32'800, 40})), "range"));
    EXPECT_TRUE(contains(error(object("platform", {8, 8, 40, 40}, moving("1", 0))), "needs frames"));
    EXPECT_TRUE(contains(error(object("enemy", {8, 8, 40, 40}, moving("1e9", 5))), "dx is too fast"));
    EXPECT_TRUE(contains(error(object("enemy", {8, 8, 40, 40}, moving("1000", 500))), "moves out of range"));
}

TEST_F(PlainMap, LeavesOutAnotherGamesMarkers) {
    const Scenario scenario = load_with(object("enemy", {100, 380, 100, 380}));
    EXPECT_TRUE(contains(fmt::format("{}", fmt::join(scenario.notes, " ")), "enemy"));
    EXPECT_EQ(after(scenario, ".*5", "dead"), 0);
}

TEST_F(PlainMap, InvincibleIsACountOfFramesOrTrue) {
    const std::string hazard = object("hazard", {90, 370, 110, 390});
    for (const char* for_good : {"invincible = true", "invincible = 1"})
        EXPECT_EQ(after(load_with(hazard, "mania", for_good), ".*5000", "dead"), 0);
    EXPECT_EQ(after(load_with(hazard, "mania", "invincible = false"), ".", "dead"), 1);
    const Scenario brief = load_with(hazard, "mania", "invincible = 10");
    EXPECT_EQ(after(brief, ".*9", "dead"), 0);
    EXPECT_EQ(after(brief, ".*10", "dead"), 1);
}

TEST_F(PlainMap, RingsAtTheStartTakeAHitInEitherEngine) {
    for (const char* game : {"mania", "sonic2"}) {
        const Scenario scenario = load_with(object("hazard", {90, 370, 110, 390}), game, "rings = 3");
        EXPECT_EQ(after(scenario, ".*2", "hurt"), 1) << game;
        EXPECT_EQ(after(scenario, ".*2", "rings"), 0) << game;
    }
}

TEST_F(PlainMap, SolveFindsARing) {
    for (const char* game : {"mania", "sonic1", "sonic2", "sonic3k"}) {
        const Scenario scenario = load_with(object("ring", {100, 330, 100, 330}), game);
        const Solution route = solve(*scenario.engine, {.goals = {parse_condition(scenario.game(), "rings == 1")}},
                                     {.allowed = {button::a}});
        EXPECT_EQ(after(scenario, to_keys(route.inputs), "rings"), 1) << game;
    }
}
}  // namespace
}  // namespace subpixel::sonic
