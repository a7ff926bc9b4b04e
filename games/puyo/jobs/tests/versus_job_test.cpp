#include "subpixel/puyo/versus_job.hpp"

#include "subpixel/jobs/run.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel::puyo {
namespace {
TEST(Versus, ItsTraceIsOrdinaryInput) {
    const testing::Scratch folder;
    const Scenario scenario = load_scenario("examples/puyo/match.toml");
    const VersusResult result =
        versus(scenario,
               {.strengths = {{{}, "greedy"}}, .input = {.keys = "D*600"}, .exports = {.trace = folder / "match.csv"}});
    EXPECT_EQ(result.wins(1), 1);
    const RunResult replayed = run(scenario, {.input = {.file = folder / "match.csv"}});
    EXPECT_EQ(replayed.lost, result.matches.at(0).frames);
    EXPECT_EQ(scenario.game().field("score2").access.get(replayed.state.data()), result.matches[0].scores[1]);
}

TEST(Versus, EachMatchHasTheNextSeed) {
    const VersusResult result = versus(load_scenario("examples/puyo/match.toml"),
                                       {.strengths = {"greedy", "greedy"}, .matches = 2, .max_frames = 900});
    ASSERT_EQ(result.matches.size(), 2);
    EXPECT_EQ(result.matches[1].seed, result.matches[0].seed + 1);
    EXPECT_NE(result.matches[1].scores, result.matches[0].scores);
    EXPECT_EQ(result.matches[1].frames, 900);
    EXPECT_FALSE(result.matches[1].winner);
}

TEST(Versus, SaysWhatIsMissing) {
    const auto refuses = [](const char* scenario, const VersusRequest& request, std::string_view words) {
        return testing::contains(testing::error_of([&] { versus(load_scenario(scenario), request); }), words);
    };
    EXPECT_TRUE(refuses("examples/puyo/match.toml", {}, "--p2 hard"));
    EXPECT_TRUE(refuses("examples/puyo/match.toml", {.strengths = {"best", "hard"}}, "greedy"));
    EXPECT_TRUE(refuses("examples/puyo/motion-cancel.toml", {.strengths = {"easy", "hard"}}, "[p2]"));
}
}  // namespace
}  // namespace subpixel::puyo
