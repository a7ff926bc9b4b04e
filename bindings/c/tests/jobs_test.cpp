// The jobs of c/jobs.h: their options, their reports, their callbacks and their slices.
#include "handle.hpp"

namespace subpixel::testing {
namespace {
const std::string over_the_gap = R"("goal": ["x >= 150", "state <= 1"], "avoid": "y >= 125")";

class Jobs : public ::testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(ok(subpixel_load("problems/gap.toml", nullptr, &gap.game))); }
    void TearDown() override {
        subpixel_report_destroy(report);
        subpixel_job_destroy(task);
    }

    /// `options` are without their braces.
    subpixel_status job(const char* name, const std::string& options, const subpixel_game* game = nullptr,
                        const subpixel_control* control = nullptr) {
        subpixel_report_destroy(report);
        return subpixel_job(name, ("{" + options + "}").c_str(), game, control, &report);
    }

    void play_route(const Handle& game) const {
        EXPECT_TRUE(ok(subpixel_run(game, static_cast<const subpixel_input*>(report->data), report->count, nullptr)));
    }

    Handle gap;
    subpixel_report* report = nullptr;
    subpixel_task* task = nullptr;

    std::string heard;
    const subpixel_control impatient{
        sizeof impatient, &heard,
        [](void* user, const char* text, double /*done*/) -> int32_t {
            return !static_cast<std::string*>(user)->append(text).empty();
        },
        [](void* user, const char* text) { static_cast<std::string*>(user)->append(text); }};
};

TEST_F(Jobs, ASearchOfAFileKeepsItsOpeningAndGivesARouteThatPlays) {
    ASSERT_TRUE(ok(job("solve", over_the_gap + R"(, "scenario": "problems/gap.toml", "keys": ". . L", "at": 2,
        "buttons": "RA", "threads": null, "opposites": false)")));
    EXPECT_TRUE(report->yes);
    EXPECT_TRUE(contains(report->json, R"("frames":41,)"));
    EXPECT_TRUE(contains(report->text, "only the buttons RA"));
    play_route(gap);
    EXPECT_GE(gap["x"], 150);
}

TEST_F(Jobs, AJobOnAGameBeginsInItsPresentStateAndLeavesItAlone) {
    const Scratch scratch;
    gap.play("L*5");
    const std::string before = gap.saved();
    ASSERT_TRUE(ok(job("run", R"("keys": ".", "plot": ")" + std::string(scratch / "run.svg") + '"', gap)));
    Handle twin;
    ASSERT_TRUE(ok(subpixel_clone(gap, &twin.game)));
    twin.play(".");
    EXPECT_TRUE(contains(report->json, R"("x":)" + std::to_string(twin["x"]) + ","));
    ASSERT_TRUE(ok(job("solve", over_the_gap + R"(, "buttons": "RA")", gap)));
    EXPECT_GT(report->count, 39U);
    EXPECT_EQ(gap.saved(), before);
    play_route(gap);
    EXPECT_GE(gap["x"], 150);
}

TEST_F(Jobs, AGameRefusesWhatOnlyAScenarioCanGive) {
    const Handle sonic("sonic2");
    EXPECT_TRUE(fails(job("run", R"("keys": "R")", sonic), SUBPIXEL_ERROR_INVALID, "loaded from a scenario"));
    EXPECT_TRUE(fails(job("solve", R"("goal": "x > 0", "plot": "a.svg")", sonic), SUBPIXEL_ERROR_INVALID, "loaded"));
    EXPECT_TRUE(fails(job("solve", R"("goal": "rings > 0")", sonic), SUBPIXEL_ERROR_INVALID, "`fields`"));
    EXPECT_TRUE(fails(job("run", R"("rom": "a.bin")", gap), SUBPIXEL_ERROR_INVALID, "when you load it"));
    EXPECT_TRUE(fails(job("run", R"("scenario": "a.toml")", gap), SUBPIXEL_ERROR_INVALID, "both"));
    EXPECT_TRUE(fails(job("verify", R"("path": "reference")", gap), SUBPIXEL_ERROR_INVALID, "running game"));
}

TEST_F(Jobs, EachBadOptionIsNamed) {
    for (const auto& [options, words] : std::initializer_list<std::pair<const char*, const char*>>{
             {"", "needs the option goal"},
             {R"("goal": [])", "needs the option goal"},
             {R"("time_limt": 1)", "time_limit"},
             {R"("goal": 5)", "goal must be text"},
             {R"("goal": "x\u0000")", "NUL"},
             {R"("threads": "2")", "threads must be a whole number"},
             {R"("threads": 1.5)", "from 1 to 1024"},
             {R"("force": 1)", "true or false"},
             {R"("set": {"gravity": []})", "names with a value each"},
             {R"("goal": [[[[[]]]]])", "nested"},
             {"goal", "JSON object"}}) {
        EXPECT_TRUE(fails(job("solve", options, gap), SUBPIXEL_ERROR_INVALID, words)) << options;
        EXPECT_EQ(report, nullptr);
    }
    EXPECT_TRUE(fails(job("slove", ""), SUBPIXEL_ERROR_INVALID, "solve"));
    EXPECT_TRUE(fails(job(nullptr, ""), SUBPIXEL_ERROR_NULL));
}

TEST_F(Jobs, ProgressStopsAJobWhichGivesItsBestSoFarIfItHasOne) {
    ASSERT_TRUE(ok(job("solve", R"("goal": "y_sub == 999", "time_limit": 1e6)", Handle("sonic2"), &impatient)));
    EXPECT_FALSE(report->yes);
    EXPECT_TRUE(contains(report->json, "interrupted"));
    EXPECT_TRUE(contains(heard, "no route yet"));
    EXPECT_TRUE(fails(job("verify", R"("path": "reference/sonic2")", nullptr, &impatient), SUBPIXEL_ERROR_CANCELLED));
}

TEST_F(Jobs, ALongReplayOrTimingReportsProgressAndSoCanBeStopped) {
    EXPECT_TRUE(fails(job("run", R"("keys": ".*1000000")", gap, &impatient), SUBPIXEL_ERROR_CANCELLED));
    EXPECT_TRUE(contains(heard, " of 1000000"));
    EXPECT_TRUE(fails(job("bench", R"("path": "reference/tmnt", "repeat": 1000000000)", nullptr, &impatient),
                      SUBPIXEL_ERROR_CANCELLED));
}

TEST_F(Jobs, ACaseThatCannotBeReadIsAnErrorBesideTheRest) {
    ASSERT_TRUE(ok(job("verify", R"("path": "reference/tmnt")")));
    EXPECT_STREQ(report->errors, "");
    ASSERT_TRUE(
        ok(job("verify", R"("path": ["reference/sonic2/loop.toml", "reference/tmnt"], "set": "short_tick=5")")));
    EXPECT_TRUE(contains(report->errors, "loop.toml"));
    EXPECT_TRUE(contains(report->text, "cases"));
}

TEST_F(Jobs, SlicesGiveTheSameAnswerOnce) {
    const std::string options = "{" + over_the_gap + R"(, "keys": "R*{0..20} RA*{1..12} R*60"})";
    ASSERT_TRUE(ok(subpixel_job_start("window", options.c_str(), gap, nullptr, &task)));
    subpixel_destroy(std::exchange(gap.game, nullptr));
    int32_t done = 0;
    while (done == 0) ASSERT_TRUE(ok(subpixel_job_advance(task, 0.001, &done)));
    ASSERT_TRUE(ok(subpixel_job_finish(task, &report)));
    EXPECT_TRUE(contains(report->text, "70.28%"));
    EXPECT_TRUE(fails(subpixel_job_advance(task, 1, &done), SUBPIXEL_ERROR_INVALID, "finished"));
}

TEST_F(Jobs, FinishingEarlyStopsAJobThatCannotBeSliced) {
    ASSERT_TRUE(ok(subpixel_job_start("verify", R"({"path": "reference"})", nullptr, nullptr, &task)));
    EXPECT_TRUE(fails(subpixel_job_finish(task, &report), SUBPIXEL_ERROR_CANCELLED));
}

TEST_F(Jobs, AHuntTakesPairsAndPassesOnItsNotes) {
    const subpixel_control notes{.size = sizeof notes, .user = &heard, .on_note = impatient.on_note};
    ASSERT_TRUE(ok(job("hunt", R"("against": {"walk_speed": "3.3px"}, "apart": "x=4")", gap, &notes)));
    EXPECT_TRUE(contains(report->text, "with walk_speed=3.3px"));
    EXPECT_TRUE(contains(heard, "walk_speed"));
}

TEST_F(Jobs, PatchGivesThePresentRulesAsCodesOrBytes) {
    ASSERT_TRUE(ok(subpixel_set_rules(gap, "short_speed=-432")));
    ASSERT_TRUE(ok(job("patch", R"("set": {"short_tick": 5})", gap)));
    EXPECT_TRUE(contains(report->json, "IAOXIAGA"));
    ASSERT_TRUE(ok(job("patch", R"("format": "ips")", gap)));
    EXPECT_TRUE(std::string_view(static_cast<const char*>(report->data), report->count).starts_with("PATCH"));
}

TEST_F(Jobs, ChainSavesAPuzzleWithKeysThatPlayAndTotalsATable) {
    const Scratch scratch;
    const std::string path = scratch / "puzzlé.toml";
    ASSERT_TRUE(ok(
        job("chain", R"("board": "RR..RR", "pairs": "RR", "goal": "group size exactly 6", "save": ")" + path + '"')));
    Handle saved;
    ASSERT_TRUE(ok(subpixel_load_with(path.c_str(), R"({"fields": "score"})", nullptr, &saved.game)));
    play_route(saved);
    EXPECT_GT(saved["score"], 2100);
    ASSERT_TRUE(ok(job("chain", R"("board": "reference/puyo-chains.csv")")));
    EXPECT_TRUE(contains(report->json, R"("chains":8980,)"));
}

TEST_F(Jobs, AControlMayBeOfAnOlderOrANewerVersion) {
    struct {
        subpixel_control known;
        size_t unknown;
    } newer{{.size = sizeof newer}, 0};
    EXPECT_TRUE(ok(job("jobs", "", nullptr, &newer.known)));
    EXPECT_TRUE(contains(report->json, R"("name":"time_limit")"));
    newer.unknown = 1;
    EXPECT_TRUE(fails(job("jobs", "", nullptr, &newer.known), SUBPIXEL_ERROR_SIZE, "does not have"));
    newer.known.size = offsetof(subpixel_control, on_note);
    EXPECT_TRUE(ok(job("jobs", "", nullptr, &newer.known)));
    newer.known.size = 0;
    EXPECT_TRUE(fails(job("jobs", "", nullptr, &newer.known), SUBPIXEL_ERROR_SIZE, "sizeof"));
}
}  // namespace
}  // namespace subpixel::testing
