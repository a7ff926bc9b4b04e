#include <nlohmann/json.hpp>

#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
constexpr const char* nineteen_chain = ".G.BRGGBRRYRRRYYBYRGYRBRYGYRBYYGBGYRGRBGYRBRBYBYRYYBYYBRBYBRBGBYRRYGBGBGRBGBGG";

nlohmann::json chain_json(std::vector<std::string> arguments, int status = 0) {
    arguments.insert(arguments.begin(), {"chain", "--json"});
    const Outcome outcome = run_subpixel(arguments);
    EXPECT_EQ(outcome.status, status) << outcome.err;
    return nlohmann::json::parse(outcome.out);
}

TEST(PuyoRecordings, AreAllExact) {
    const Outcome outcome = run_subpixel({"verify", "reference/puyo-pair", "reference/puyo-match", "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_EQ(nlohmann::json::parse(outcome.out)["cases"], 42);
}

TEST(PuyoScenario, ASeedAloneDealsTheRecordedPairs) {
    Scratch scratch;
    const std::string recorded = contents_of("reference/puyo-match/level-3.csv");
    // Garbage first falls later than this, and its order does not come from the seed.
    scratch.write("seed.csv", recorded.substr(0, recorded.find("\n700,") + 1));
    const Outcome outcome =
        run_subpixel({"verify", scratch.write("seed.toml", "game = 'puyo-tsu'\nseed = 0x73CF256D\n[p2]\n")});
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_TRUE(contains(outcome.out, "699 frames"));
}

TEST(PuyoScenario, FaultsAreNamedWithTheirLine) {
    Scratch scratch;
    for (const std::string line : {"pairs = ['RX']", "board = 'RRR'", "garbage_orders = [[0, 1, 2]]", "level = 7"}) {
        const std::string path = scratch.write("bad.toml", "game = 'puyo-tsu'\n[p1]\n" + line);
        const Outcome outcome = run_subpixel({"run", path, "--keys", "D"});
        EXPECT_EQ(outcome.status, 2) << line;
        EXPECT_TRUE(contains(outcome.err, "bad.toml:3"));
    }
}

TEST(ChainCommand, ResolvesABoardAndItsOwnLink) {
    const auto result = chain_json({nineteen_chain});
    EXPECT_EQ(result["chains"], 19);
    EXPECT_EQ(result["score"], 175080);
    EXPECT_EQ(result["links"].size(), 19);
    EXPECT_EQ(chain_json({result["link"]}), result);
}

TEST(ChainCommand, ShowsEachLinkInTextAndAsAPicture) {
    Scratch scratch;
    const Outcome outcome =
        run_subpixel({"chain", scratch.write("board.txt", "O.....\r\nRRRRR.\r\n"), "--plot", scratch / "chain.svg"});
    EXPECT_TRUE(contains(outcome.out, "[R][R][R][R][R] ."));
    EXPECT_TRUE(contains(outcome.out, "pops 5 + 1 O"));
    EXPECT_TRUE(contains(outcome.out, "1-chain, 100 points, 1 garbage, 58 frames"));
    EXPECT_TRUE(contains(contents_of(scratch / "chain.svg"), "All clear"));
}

TEST(ChainCommand, FloatingPuyosFallFirstWithANote) {
    const Outcome outcome = run_subpixel({"chain", "R...../....../.RRR..", "--json"});
    EXPECT_EQ(nlohmann::json::parse(outcome.out)["score"], 40);
    EXPECT_TRUE(contains(outcome.err, "floating"));
}

TEST(ChainCommand, ReproducesTheTables) {
    EXPECT_EQ(run_subpixel({"chain", "reference/puyo-chains.csv"}).out, contents_of("reference/puyo-chains.csv"));
    EXPECT_EQ(run_subpixel({"chain", "reference/puyo-chain-frames.csv", "--frames"}).out,
              contents_of("reference/puyo-chain-frames.csv"));
    const auto totals = chain_json({"reference/puyo-chains.csv"});
    EXPECT_EQ(totals["chains"], 8980);
    EXPECT_EQ(totals["score"], 41853420);
}

TEST(ChainCommand, ReadsASpreadsheetsTableAndNeverOverwritesIt) {
    Scratch scratch;
    const std::string text = "My boards\r\n\r\nName;Board\r\nfirst;rrrr..\r\n";
    const std::string path = scratch.write("boards.csv", text);
    EXPECT_TRUE(contains(run_subpixel({"chain", path}).out, "RRRR..,1,40,"));
    EXPECT_EQ(run_subpixel({"chain", path, "-o", path}).status, 2);
    EXPECT_EQ(contents_of(path), text);
}

TEST(ChainCommand, SavesAPlanThatRunReplays) {
    Scratch scratch;
    const auto plan = chain_json({"G...../R...../RGG...", "--pairs", "gb, RR", "--save", scratch / "plan.toml"});
    EXPECT_EQ(plan["chains"], 2);
    EXPECT_EQ(plan["score"], 360);
    const Outcome replay = run_subpixel({"run", scratch / "plan.toml", "--input", scratch / "plan.keys"});
    EXPECT_TRUE(contains(replay.out, plan["final_board"].get<std::string>()));
    EXPECT_EQ(chain_json({plan["link"]})["keys"], plan["keys"]);
}

TEST(ChainCommand, SolvesAPuzzleOrProvesThatItCannot) {
    const auto solution = chain_json({"https://ishikawapuyo.net/simu/pn.html?800F08J08A0EB_8161__270"});
    EXPECT_EQ(solution["final_board"], std::string(78, '.'));
    const auto none = chain_json({"RR....", "--pairs", "RR,GB", "--chains", "2"}, 1);
    EXPECT_EQ(none["found"], false);
    EXPECT_EQ(none["exhaustive"], true);
}

TEST(ChainCommand, CountsAPuzzlesSolutionsAndEachOnesLinkSolvesIt) {
    const auto all = chain_json({"https://ishikawapuyo.net/simu/pn.html?200300300300400340130390_G161__E02", "--all"});
    EXPECT_EQ(all["solutions"], 3);
    EXPECT_EQ(all["unique"], false);
    ASSERT_EQ(all["all_solutions"].size(), 3);
    const auto replay = chain_json({all["all_solutions"][2]["link"]});
    EXPECT_EQ(replay["goal"], "colours exactly 2");
    EXPECT_EQ(replay["moves"].back()["ours"], false);
}

TEST(ChainCommand, ListsFinesse) {
    std::string towers;
    for (int row = 0; row < 10; ++row) towers += row < 2 ? "...O.." : "OOOOOO";
    const auto placements = chain_json({towers, "--finesse"})["placements"];
    ASSERT_EQ(placements.size(), 22);
    const auto& on_the_tower = placements[11];
    EXPECT_EQ(on_the_tower["x"], 3);
    EXPECT_EQ(on_the_tower["motion_cancel"], true);
    EXPECT_GT(on_the_tower["saving"], 0);
}

TEST(ChainCommand, BadInputGetsItsCause) {
    Scratch scratch;
    const std::vector<std::pair<std::vector<std::string>, std::string>> causes{
        {{"chain", std::string(77, '.')}, "77 cells"},
        {{"chain", "RRRRX."}, "'X'"},
        {{"chain", "https://puyonexus.com/chainsim/?chain=C"}, "sun puyos"},
        {{"chain", "RR....", "--pairs", "RGB"}, "not a pair"},
        {{"chain", "RR....", "--all-clear"}, "--pairs"},
        {{"chain", scratch / "missing.csv"}, "missing.csv"},
        {{"chain", scratch.write("short.csv", "board\nRRRR..\nRR\n")}, "short.csv:3"},
    };
    for (const auto& [arguments, cause] : causes) {
        const Outcome outcome = run_subpixel(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments[1];
        EXPECT_TRUE(contains(outcome.err, cause));
    }
}

TEST(BoardBench, HasOneSignatureForBatchesAndSingleBoards) {
    const auto bench = [](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"bench", "--repeat", "2", "--json"});
        return nlohmann::json::parse(run_subpixel(arguments).out);
    };
    const auto batch = bench({"reference/puyo-chains.csv"});
    EXPECT_EQ(batch["items"], 2000);
    EXPECT_EQ(batch["signature"], bench({"reference/puyo-chains.csv", "--single"})["signature"]);
    EXPECT_NE(batch["signature"], bench({"reference/puyo-chain-frames.csv"})["signature"]);
}
}  // namespace
}  // namespace subpixel::testing
