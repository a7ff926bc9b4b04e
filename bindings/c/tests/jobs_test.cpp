// The jobs of c/jobs.h: their reports, their callbacks and their growing structs.
#include "handle.hpp"

namespace subpixel::testing {
namespace {
class Jobs : public ::testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(ok(subpixel_load("problems/gap.toml", nullptr, &gap.game))); }
    void TearDown() override { subpixel_report_destroy(report); }

    /// Where the next report goes.
    subpixel_report** fresh() {
        subpixel_report_destroy(report);
        return &report;
    }

    Handle gap;
    const std::array<const char*, 2> goals{"x >= 150", "state <= 1"};
    const char* const avoid = "y >= 125";
    const subpixel_objective objective{goals.data(), goals.size(), &avoid, 1};
    subpixel_search_request search{
        .size = sizeof search, .objective = objective, .buttons = SUBPIXEL_RIGHT | SUBPIXEL_A};
    subpixel_report* report = nullptr;

    std::string heard;
    const subpixel_control impatient{
        sizeof impatient, &heard,
        [](void* user, const char* text, double /*done*/) -> int32_t {
            return !static_cast<std::string*>(user)->append(text).empty();
        },
        [](void* user, const char* text) { static_cast<std::string*>(user)->append(text); }};
};

TEST_F(Jobs, ASearchKeepsItsOpeningAndGivesARouteThatPlays) {
    const std::array<subpixel_input, 3> opening{0, 0, SUBPIXEL_LEFT};
    search.inputs = opening.data();
    search.input_count = opening.size();
    search.at = 2;
    ASSERT_TRUE(ok(subpixel_search(gap, &search, nullptr, fresh())));
    EXPECT_TRUE(report->yes);
    EXPECT_TRUE(contains(report->json, R"("frames":41,)"));
    EXPECT_TRUE(contains(report->text, "only the buttons RA"));
    ASSERT_TRUE(ok(subpixel_run(gap, static_cast<const subpixel_input*>(report->data), report->count, nullptr)));
    EXPECT_GE(gap["x"], 150);
}

TEST_F(Jobs, ProgressCanStopASearch) {
    const Handle sonic("sonic2");
    const char* never = "y_sub == 999";
    search = {.size = sizeof search, .objective = {&never, 1}, .time_limit = 1e6};
    ASSERT_TRUE(ok(subpixel_search(sonic, &search, &impatient, fresh())));
    EXPECT_FALSE(report->yes);
    EXPECT_TRUE(contains(report->json, "interrupted"));
    EXPECT_TRUE(contains(heard, "no route yet"));
}

TEST_F(Jobs, AHuntTellsHowBothGamesEnd) {
    search = {.size = sizeof search, .against = "walk_speed=3.3px", .apart = "x=4"};
    const subpixel_control notes{.size = sizeof notes, .user = &heard, .on_note = impatient.on_note};
    ASSERT_TRUE(ok(subpixel_hunt(gap, &search, &notes, fresh())));
    EXPECT_TRUE(contains(report->text, "with walk_speed=3.3px"));
    EXPECT_TRUE(contains(heard, "walk_speed"));
    EXPECT_TRUE(fails(subpixel_search(gap, &search, nullptr, fresh()), SUBPIXEL_ERROR_INVALID, "subpixel_hunt"));
    EXPECT_EQ(report, nullptr);
}

TEST_F(Jobs, WindowAndTuneGiveTheKnownAnswers) {
    const subpixel_window_request window{sizeof window, objective, "R*{0..20} RA*{1..12} R*60"};
    ASSERT_TRUE(ok(subpixel_report_window(gap, &window, nullptr, fresh())));
    EXPECT_TRUE(contains(report->text, "70.28%"));
    const subpixel_tune_request tune{.size = sizeof tune, .plan = "problems/forgiving-jump.toml", .trials = 20};
    ASSERT_TRUE(ok(subpixel_tune(&tune, nullptr, fresh())));
    EXPECT_TRUE(contains(report->text, "from 70.28%"));
    EXPECT_TRUE(contains(report->json, R"("tried":20,)"));
}

TEST_F(Jobs, VerifyNoticesAChangedRule) {
    const char* path = "reference/sonic2/slope_run.toml";
    subpixel_verify_request request{sizeof request, &path, 1};
    ASSERT_TRUE(ok(subpixel_verify(&request, nullptr, fresh())));
    EXPECT_TRUE(report->yes);
    request.settings = "slope_factor=33";
    ASSERT_TRUE(ok(subpixel_verify(&request, nullptr, fresh())));
    EXPECT_FALSE(report->yes);
    path = "reference/sonic2";
    EXPECT_TRUE(fails(subpixel_verify(&request, &impatient, fresh()), SUBPIXEL_ERROR_CANCELLED));
}

TEST_F(Jobs, DiffFindsTheFrame) {
    Scratch scratch;
    const std::string first = scratch.write("à.csv", "frame,x\n1,5\n2,6\n");
    const std::string second = scratch.write("b.csv", "frame,across\n1,5\n2,7\n");
    const char* name = "across=x";
    subpixel_diff_request request{sizeof request, first.c_str(), second.c_str(), &name, 1};
    ASSERT_TRUE(ok(subpixel_diff(&request, nullptr, fresh())));
    EXPECT_FALSE(report->yes);
    EXPECT_TRUE(contains(report->json, R"("frame":2)"));
    const double tolerance = 1;
    request.tolerance = &tolerance;
    ASSERT_TRUE(ok(subpixel_diff(&request, nullptr, fresh())));
    EXPECT_TRUE(report->yes);
}

TEST_F(Jobs, PatchGivesThePresentRulesAsCodesOrBytes) {
    ASSERT_TRUE(ok(subpixel_set_rules(gap, "short_tick=5 short_speed=-432")));
    subpixel_patch_request request{sizeof request};
    ASSERT_TRUE(ok(subpixel_patch(gap, &request, nullptr, fresh())));
    EXPECT_TRUE(contains(report->json, "IAOXIAGA"));
    request.format = "ips";
    ASSERT_TRUE(ok(subpixel_patch(gap, &request, nullptr, fresh())));
    EXPECT_TRUE(std::string_view(static_cast<const char*>(report->data), report->count).starts_with("PATCH"));
}

TEST_F(Jobs, ARequestMayBeOfAnOlderOrANewerVersion) {
    search.opposites = search.threads = -1;
    search.size = offsetof(subpixel_search_request, opposites);
    EXPECT_TRUE(ok(subpixel_search(gap, &search, nullptr, fresh())));

    struct {
        subpixel_search_request known;
        size_t unknown;
    } newer{{.size = sizeof newer, .objective = objective, .max_frames = 5}, 0};
    EXPECT_TRUE(ok(subpixel_search(gap, &newer.known, nullptr, fresh())));
    newer.unknown = 1;
    EXPECT_TRUE(fails(subpixel_search(gap, &newer.known, nullptr, fresh()), SUBPIXEL_ERROR_SIZE, "does not have"));
    search.size = 0;
    EXPECT_TRUE(fails(subpixel_search(gap, &search, nullptr, fresh()), SUBPIXEL_ERROR_SIZE, "sizeof"));
    EXPECT_TRUE(fails(subpixel_search(gap, nullptr, nullptr, fresh()), SUBPIXEL_ERROR_NULL));
}
}  // namespace
}  // namespace subpixel::testing
