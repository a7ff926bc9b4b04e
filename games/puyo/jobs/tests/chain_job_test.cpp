#include "subpixel/puyo/chain_job.hpp"

#include "subpixel/formats/csv.hpp"
#include "subpixel/puyo/links.hpp"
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
    EXPECT_TRUE(contains(to_text(result), taught_legend));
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
    EXPECT_TRUE(contains(error_of([] { chain({.board = "RRR...", .pairs = "RG", .all = true}); }), "--goal"));
    EXPECT_TRUE(contains(error_of([] { chain({.board = puzzle("01__200"), .list = 3}); }), "add --all"));
    EXPECT_TRUE(contains(error_of([] { chain({.board = "RRRR..", .games = 2}); }), "--solo"));
    EXPECT_TRUE(contains(error_of([] { chain({.pairs = "RG", .solo = 1}); }), "--pairs"));
    EXPECT_TRUE(contains(error_of([] { chain({}); }), "BOARD"));
}

TEST(ChainJob, CountsTheKnownPuzzlesOfUpToFivePairs) {
    const std::array<std::string_view, 6> names{"board", "pairs", "goal", "link", "solutions", "solution"};
    CsvReader csv("problems/nazo.csv", names);
    const auto cell = [&csv](std::string_view name) { return std::string(csv.cells()[*csv.column(name)]); };
    int checked = 0;
    while (csv.next_row()) {
        Position typed{parse_board(cell("board")), {}, parse_goal(cell("goal"))};
        set_pairs(typed, cell("pairs"));
        EXPECT_EQ(ishikawa_link(typed), cell("link"));
        if (typed.moves.size() > 5) continue;
        ++checked;
        const Solutions solutions = find_solutions(parse_position(cell("link")));
        EXPECT_EQ(std::to_string(solutions.count), cell("solutions")) << cell("link");
        const ChainResult result{{}, PositionPlan{typed, {}, solutions}};
        EXPECT_TRUE(contains(to_text(result), "  " + cell("solution") + '\n'));
    }
    EXPECT_EQ(checked, 15);
}

TEST(ChainJob, SaysWhetherASolutionIsUniqueAndWhatTheListLeavesOut) {
    const ChainResult many = quickly({.board = puzzle("01__200"), .all = true, .list = 2});
    EXPECT_TRUE(contains(to_text(many), "8 solutions: it is not unique\n  1:up\n  1:right\nThe list leaves out 6"));
    EXPECT_TRUE(contains(to_json(many).text(), R"("solutions":8,"unique":false,"all_solutions":[{"moves":"1:up",)"));
    EXPECT_TRUE(contains(to_text(quickly({.board = puzzle("00__200"), .all = true})), "it may not be unique"));
    const ChainResult one = quickly({.board = "RR..RR", .pairs = "RR", .goal = "group size exactly 6", .all = true});
    EXPECT_TRUE(contains(to_text(one), "1 solution: it is unique\n  3:right\n"));
}

TEST(ChainJob, ASavedPuzzleKeepsItsGoalAndItsRules) {
    testing::Scratch scratch;
    const std::string path = scratch / "puzzle.toml";
    const ChainResult first = quickly({.board = puzzle("0121__G15"), .all = true, .save = path});
    EXPECT_TRUE(contains(contents_of(path), "puyos exactly 5 of red"));
    EXPECT_EQ(to_json(chain({.board = path, .all = true})).text(), to_json(first).text());
}
}  // namespace
}  // namespace subpixel::puyo
