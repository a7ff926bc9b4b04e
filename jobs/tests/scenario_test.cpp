#include "subpixel/jobs/scenario.hpp"

#include "subpixel/core/keys.hpp"
#include "subpixel/jobs/run.hpp"
#include "subpixel/jobs/verify.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;

std::string hills_and(std::string_view lines) {
    const Path map = std::filesystem::absolute("reference/levels/hills.tmj");
    return "game = 'sonic2'\nlevel = '" + map.string() + "'\n" + std::string(lines);
}

TEST(Scenario, ASavedCopyKeepsSolidLayersTheSidekickTheCountersAndEachCharactersRules) {
    testing::Scratch scratch;
    const Path path = scratch.write("a.toml", hills_and("sidekick = 'tails'\n[start]\nx = 100\ny = 100\n"
                                                        "[engine]\nvint = 77\n[rules.tails]\njump_force = 1792\n"));
    const std::string layer = load_scenario(path).stage->layers().at(0).name;
    const Scenario scenario = load_scenario(path, {.settings = {"gravity=40"}, .solid = {layer}});
    const std::string toml = scenario_toml(scenario, scratch / "deeper/b.toml");
    for (const char* line : {"sidekick = ", "solid = [", "[engine]\nvint = 77", "[rules.tails]\njump_force = 1792"})
        EXPECT_TRUE(contains(toml, line));

    const Scenario saved = load_scenario(scratch.write("deeper/b.toml", toml));
    EXPECT_TRUE(saved.engine->rules() == scenario.engine->rules());
    EXPECT_EQ(saved.engine->rules().get("jump_force"), 1664);
    EXPECT_TRUE(saved.engine->start() == scenario.engine->start());
}

TEST(Scenario, AMapStandsForOneInAnyGameThatPlaysMaps) {
    EXPECT_EQ(load_scenario("examples/levels/starter.tmx").game().name, "sonic2");
    const Scenario mania = load_scenario("examples/levels/starter.tmx", {.game = "mania"});
    EXPECT_EQ(mania.game().name, "mania");
    EXPECT_EQ(run(mania, {.input = {.keys = "R*30"}}).lost, std::nullopt);
}

TEST(Scenario, RunsOnALargerStateWhenAColumnNeedsOne) {
    const Scenario scenario = load_scenario("reference/mania/drop-dash-cancel.toml");
    ASSERT_EQ(scenario.game().find_field("camera_x"), nullptr);
    const RunResult result = run(scenario, {.exports = {.columns = {"x,camera_x"}}});
    EXPECT_EQ(result.columns.at(1)->name, "camera_x");
}

TEST(Jobs, AMismatchInAnActNamesTheObjectThatHeWasAt) {
    const VerifyResult result =
        verify({{"reference/sonic-objects/monitor_from_above.toml"}, {.settings = {"gravity=57"}}, true});
    const auto names_monitor = [](const Mismatch& each) {
        return each.object && each.object->starts_with("monitor at");
    };
    EXPECT_TRUE(std::any_of(result.mismatches.begin(), result.mismatches.end(), names_monitor)) << to_text(result);
}

TEST(Jobs, NoLayerIsSolidAgainstItsWordInSilence) {
    testing::Scratch scratch;
    const auto notes_with = [&](const std::string& solid) {
        const std::string tileset = std::filesystem::absolute("examples/levels/starter.tsx").string();
        scratch.write("room.tmx", "<map width='1' height='1' tilewidth='16' tileheight='16'><tileset source='" +
                                      tileset + "'/><layer name='Sky'><properties><property name='solid' value='" +
                                      solid + "'/></properties><data encoding='csv'>1</data></layer></map>");
        return load_scenario(scratch.write("room.toml", "game = 'tmnt'\nlevel = 'room.tmx'\n[start]\nx = 90\ny = 90"))
            .notes;
    };
    for (const char* denial : {"none", "No", "0"})
        EXPECT_TRUE(contains(testing::error_of([&] { notes_with(denial); }), "no solid tiles"));
    EXPECT_TRUE(notes_with("all").empty());
    EXPECT_TRUE(contains(notes_with("top").at(0), "layer 'Sky' has solid = 'top'"));
}

TEST(Jobs, ALongRouteIsPlottedInStrips) {
    const testing::Scratch scratch;
    const auto plot_of = [&](const char* keys) {
        run(load_scenario("reference/levels/flat.tmj"), {.input = {keys}, .exports = {.plot = scratch / "run.svg"}});
        return testing::contents_of(scratch / "run.svg");
    };
    EXPECT_FALSE(contains(plot_of("R*100"), ">x = "));
    EXPECT_TRUE(contains(plot_of("R*600"), ">x = "));
}

TEST(Jobs, ACancelledOneWritesNothing) {
    const testing::Scratch scratch;
    const std::atomic<bool> cancel = true;
    EXPECT_THROW(run(load_scenario("examples/tmnt/gap.toml"), {.exports = {.trace = scratch / "a.csv"}}, {&cancel}),
                 Cancelled);
    EXPECT_THROW(verify({{"reference/tmnt"}}, {&cancel}), Cancelled);
    EXPECT_TRUE(std::filesystem::is_empty(scratch / ""));
}
}  // namespace
}  // namespace subpixel
