#include "subpixel/puyo/chain_job.hpp"

#include "subpixel/testing/support.hpp"

namespace subpixel::puyo {
namespace {
using testing::contains;
using testing::contents_of;
using testing::error_of;

/// Three reds on the floor, and whatever moves and goal follow.
std::string puzzle(std::string_view rest) { return "https://ishikawapuyo.net/simu/pn.html?980_" + std::string(rest); }

/// A fast drop leaves few routes to try.
ChainResult quickly(ChainRequest request, const Control& control = {}) {
    request.settings = {"drop_speed_0=0xC000"};
    return chain(request, control);
}

TEST(ChainJob, BlamesALinksOwnMoveAndCanSolveWithoutIt) {
    const ChainResult wrong = quickly({.board = puzzle("0a__200")});
    EXPECT_FALSE(wrong.found());
    EXPECT_TRUE(contains(to_text(wrong), "No solution follows the link's own move\n"));
    EXPECT_TRUE(contains(to_json(wrong).text(), R"("given_moves":1)"));
    EXPECT_TRUE(quickly({.board = puzzle("0a__200"), .restart = true}).found());
}

TEST(ChainJob, MarksTheMovesThatItAddsToALinks) {
    const ChainResult result = quickly({.board = puzzle("0a01")});
    EXPECT_TRUE(contains(to_text(result), "1     the link's  RR"));
    EXPECT_TRUE(contains(to_text(result), "2     ours        RR"));
    EXPECT_TRUE(contains(to_svg(result), "our move"));
    const std::string json = to_json(result).text();
    ASSERT_TRUE(contains(json, R"("ours":true)"));
    EXPECT_LT(json.find(R"("ours":false)"), json.find(R"("ours":true)"));
}

TEST(ChainJob, AGoalOfTheUsersReplacesOneThatCannotBeRead) {
    const std::string link = puzzle("01__Z02");
    EXPECT_TRUE(contains(error_of([&] { quickly({.board = link}); }), "--chains"));
    EXPECT_TRUE(quickly({.board = link, .chains = 1}).found());
    EXPECT_TRUE(quickly({.board = link, .all_clear = true}).found());
}

TEST(ChainJob, FinesseIsForTheBoardAfterALinksMovesAndStatesItsLimits) {
    const ChainResult result = quickly({.board = puzzle("0a"), .finesse = true});
    EXPECT_EQ(std::get<BoardFinesse>(result.answer).board, parse_board(".....R RRR..R"));
    EXPECT_TRUE(contains(to_text(result), "at drop speed 0xC000"));
    EXPECT_TRUE(contains(to_json(result).text(), R"("limited_to":{"drop_speed":49152,)"));
}

TEST(ChainJob, SavingReplacesKeysOnlyByForce) {
    testing::Scratch scratch;
    const std::string keys = scratch.write("plan.keys", "R*100\n");
    ChainRequest request{.board = "RRR...", .pairs = "RG", .save = scratch / "plan.toml"};
    EXPECT_TRUE(contains(error_of([&] { quickly(request); }), "plan.keys"));
    EXPECT_EQ(contents_of(keys), "R*100\n");
    EXPECT_FALSE(exists(*request.save));
    request.force = true;
    quickly(request);
    EXPECT_NE(contents_of(keys), "R*100\n");
    request.plot = request.save;
    EXPECT_TRUE(contains(error_of([&] { quickly(request); }), "plan.toml"));
}

TEST(ChainJob, CancellingGivesTheBestPlanSoFarButNoPartOfATable) {
    const std::atomic<bool> cancel = true;
    const ChainResult result = quickly({.board = "......", .pairs = "RG,BY,RB,GY,RR,GG,BB,YY"}, {.cancel = &cancel});
    EXPECT_TRUE(contains(to_text(result), "in 8 moves (the best so far)"));

    testing::Scratch scratch;
    const ChainRequest table{.board = "reference/puyo-chains.csv", .output = scratch / "out.csv"};
    EXPECT_THROW(chain(table, {.cancel = &cancel}), Cancelled);
    EXPECT_FALSE(exists(*table.output));
}

TEST(ChainJob, RefusesAnOptionThatWouldDoNothing) {
    EXPECT_TRUE(contains(error_of([] { chain({.board = "RRRR..", .time_limit = 1}); }), "--time-limit"));
    EXPECT_TRUE(contains(error_of([] { chain({.board = "RRRR..", .frames = true}); }), "--frames"));
    EXPECT_TRUE(contains(error_of([] { chain({.board = "RRRR..", .restart = true}); }), "--restart"));
}
}  // namespace
}  // namespace subpixel::puyo
