// solve, hunt, window and tune, as a user calls them.
#include <nlohmann/json.hpp>

#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
using nlohmann::json;

Outcome on_gap(const std::string& command, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {command, "problems/gap.toml", "--goal", "x >= 150", "--goal", "state <= 1",
                                         "--avoid", "y >= 125"});
    return run_subpixel(arguments);
}

TEST(SolveCommand, WritesKeysThatReplayToTheGoal) {
    const Scratch scratch;
    const Outcome solved =
        on_gap("solve", {"--buttons", "RA", "--json", "-o", scratch / "gap.keys", "--plot", scratch / "gap.svg"});
    ASSERT_EQ(solved.status, 0) << solved.err;
    const json answer = json::parse(solved.out);
    EXPECT_EQ(answer["frames"], 39);
    EXPECT_EQ(answer["optimal"], true);
    EXPECT_EQ(contents_of(scratch / "gap.keys"), answer["keys"].get<std::string>() + "\n");
    EXPECT_TRUE(contains(contents_of(scratch / "gap.svg"), "<svg"));
    EXPECT_TRUE(contains(on_gap("window", {"--input", scratch / "gap.keys"}).out, "succeeds on frame 39"));
}

TEST(SolveCommand, ContinuesARunAndCountsFromItsStart) {
    const json answer =
        json::parse(on_gap("solve", {"--buttons", "RA", "--keys", ".*5 L*30", "--at", "5", "--json"}).out);
    EXPECT_EQ(answer["frames"], 44);
    EXPECT_TRUE(answer["keys"].get<std::string>().starts_with(".*5 "));
    EXPECT_TRUE(contains(on_gap("solve", {"--keys", "R*3", "--at", "5"}).err, "only 3 frames"));
}

TEST(SolveCommand, SaysWhetherNoIsProved) {
    const Outcome proved = on_gap("solve", {"--buttons", "RA", "--max-frames", "38"});
    EXPECT_EQ(proved.status, 1);
    EXPECT_TRUE(contains(proved.out, "proved"));
    const Outcome unproved = on_gap("solve", {"--time-limit", "0"});
    EXPECT_EQ(unproved.status, 1);
    EXPECT_TRUE(contains(unproved.out, "not a proof"));
}

TEST(SolveCommand, SaysWhatAProofWasLimitedTo) {
    const std::vector<std::string> limits{"--buttons", "R", "--max-frames", "60", "--keys", ".*2"};
    EXPECT_TRUE(
        contains(on_gap("solve", limits).out,
                 "proved by exhaustive search. Limits: only the buttons R; the first 2 frames as given; at most "
                 "60 frames; never y >= 125.\n"));
    const json scope =
        json::parse(on_gap("solve", {"--buttons", "RA", "--max-frames", "40", "--json"}).out)["limited_to"];
    EXPECT_EQ(scope["buttons"], "RA");
    EXPECT_EQ(scope["max_frames"], 40);
    EXPECT_EQ(scope["without_opposites"], false);
    const json unlimited = json::parse(run_subpixel({"solve", "problems/gap.toml", "--goal", "x >= 72", "--json"}).out);
    EXPECT_EQ(unlimited["limited_to"]["buttons"], nullptr);
    EXPECT_EQ(unlimited["limited_to"]["without_opposites"], true);
}

TEST(SolveCommand, RefusesBadInputBeforeSearching) {
    const auto expect_refusal = [](const std::vector<std::string>& arguments, std::string_view part) {
        const Outcome outcome = on_gap("solve", arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(contains(outcome.err, part));
    };
    expect_refusal({"--goal", "speed > 2"}, "x_vel, y_vel");
    expect_refusal({"--buttons", "RQ"}, "unknown button");
    expect_refusal({"--allow", "x"}, "does not avoid x");
    expect_refusal({"--memory", "1M"}, "needs at least");
    expect_refusal({"--trace", "problems/gap.toml"}, "problems/gap.toml");
}

TEST(HuntCommand, ShowsBothEndings) {
    const Outcome hunted =
        run_subpixel({"hunt", "problems/gap.toml", "--against", "walk_speed=3.25px", "--apart", "x=4"});
    EXPECT_EQ(hunted.status, 0);
    EXPECT_TRUE(contains(hunted.out, "optimal"));
    EXPECT_TRUE(contains(hunted.out, "with walk_speed=3.25px"));
}

TEST(WindowCommand, CountsAttemptsAndDrawsThem) {
    const Scratch scratch;
    const json answer = json::parse(
        on_gap("window", {"--keys", "R*{0..20} RA*{1..12} R*60", "--json", "--plot", scratch / "w.svg"}).out);
    EXPECT_EQ(answer["successes"], 40);
    EXPECT_EQ(answer["aim"], json({12, 3}));
    EXPECT_TRUE(contains(contents_of(scratch / "w.svg"), "70.28%"));
    EXPECT_EQ(on_gap("window", {"--keys", "R*{0..90}"}).status, 1);
    EXPECT_TRUE(contains(on_gap("window", {"--keys", "R*15 RA*4 R*60"}).out, "frame-perfect"));
}

TEST(SearchCommands, TellOfObjectsThatAreLeftOut) {
    Scratch scratch;
    json map = json::parse(contents_of("reference/levels/flat.tmj"));
    map["layers"].push_back(json::parse(R"({"type": "objectgroup", "name": "things",
        "objects": [{"id": 90, "type": "cannon", "x": 130, "y": 368, "point": true}]})"));
    scratch.write("flat.png", contents_of("reference/levels/flat.png"));
    scratch.write("flat.tmj", map.dump());
    const std::string scenario =
        scratch.write("flat.toml", "game = 'sonic2'\nlevel = 'flat.tmj'\nstart = {x = 100, y = 364}");
    const auto answer = [&](const char* command, const char* option, const char* value) {
        return json::parse(run_subpixel({command, scenario, "--goal", "x >= 120", option, value, "--json"}).out);
    };
    const json solved = answer("solve", "--buttons", "R");
    EXPECT_EQ(solved["limited_to"]["objects_left_out"], 1);
    for (const json& result : {solved, answer("window", "--keys", "R*{50..60}"), answer("window", "--keys", "R*60")})
        EXPECT_TRUE(contains(result["cautions"].dump(), "cannon"));
}

TEST(TuneCommand, GivesCodesThatHaveTheChanceItClaims) {
    const json tuned =
        json::parse(run_subpixel({"tune", "problems/forgiving-jump.toml", "--trials", "200", "--json"}).out);
    EXPECT_EQ(tuned["exhaustive"], false);
    std::vector<std::string> arguments{"--keys", "R*{0..20} RA*{1..12} R*60", "--json"};
    for (const json& code : tuned["codes"]) arguments.insert(arguments.end(), {"--code", code});
    EXPECT_GT(tuned["chance"], 0.71);
    EXPECT_NEAR(json::parse(on_gap("window", arguments).out)["chance"], tuned["chance"], 1e-8);
}
}  // namespace
}  // namespace subpixel::testing
