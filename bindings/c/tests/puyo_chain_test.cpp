// The `chain` job of c/puyo.h.
#include "handle.hpp"

namespace subpixel::testing {
namespace {
class PuyoChainJob : public ::testing::Test {
protected:
    void TearDown() override { subpixel_report_destroy(report); }

    subpixel_status run(subpixel_puyo_chain_request request, const subpixel_control* control = nullptr) {
        request.size = sizeof request;
        subpixel_report_destroy(report);
        return subpixel_puyo_report_chain(&request, control, &report);
    }

    subpixel_report* report = nullptr;
};

TEST_F(PuyoChainJob, CountsAPuzzleAndSavesItWithKeysThatPlay) {
    Scratch scratch;
    const std::string path = scratch / "puzzle.toml";
    ASSERT_TRUE(ok(run({.board = "RR..RR",
                        .settings = "drop_speed_0=0xC000",
                        .pairs = "RR",
                        .goal = "group size exactly 6",
                        .save = path.c_str(),
                        .all = 1,
                        .list = -1})));
    EXPECT_TRUE(report->yes);
    EXPECT_TRUE(contains(report->json, R"("solutions":1,"unique":true,"all_solutions":[])"));
    Handle saved;
    ASSERT_TRUE(ok(subpixel_load(path.c_str(), nullptr, &saved.game)));
    ASSERT_TRUE(ok(subpixel_run(saved, static_cast<const subpixel_input*>(report->data), report->count, nullptr)));
    EXPECT_GT(saved["score"], 2100);
}

TEST_F(PuyoChainJob, ResolvesAdvisesAndPlaysAlone) {
    ASSERT_TRUE(ok(run({.board = "reference/puyo-chains.csv"})));
    EXPECT_TRUE(contains(report->json, R"("chains":8980,)"));
    ASSERT_TRUE(ok(run({.board = "RRR...", .pairs = "RG,BY", .build = 1, .width = 2, .depth = 3, .guesses = 1})));
    EXPECT_TRUE(contains(report->text, "column"));
    const uint32_t seed = 0;
    ASSERT_TRUE(ok(run({.solo = &seed, .threads = 1, .width = 1, .depth = 2, .guesses = 1})));
    EXPECT_TRUE(contains(report->json, R"("seed":0,)"));
}

TEST_F(PuyoChainJob, CanBeStoppedAndRefusesBadRequests) {
    const subpixel_control stop{sizeof stop, nullptr, [](void*, const char*, double) -> int32_t { return 1; }};
    ASSERT_TRUE(
        ok(run({.board = "......", .pairs = "RG,BY,RG,BY,RG,BY,RG,BY,RG,BY", .time_limit = 1e6, .chains = 4, .all = 1},
               &stop)));
    EXPECT_TRUE(contains(report->json, R"("exhaustive":false)"));
    EXPECT_TRUE(fails(run({}), SUBPIXEL_ERROR_INVALID, "BOARD"));
    EXPECT_TRUE(fails(run({.board = "RRR...", .pairs = "RG", .time_limit = -1}), SUBPIXEL_ERROR_INVALID, "time_limit"));
    EXPECT_TRUE(fails(run({.board = "RRR...", .pairs = "RG", .goal = "win"}), SUBPIXEL_ERROR_INVALID, "not a goal"));
}
}  // namespace
}  // namespace subpixel::testing
