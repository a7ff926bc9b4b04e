// games, run, verify, diff, compare and bench, as a user calls them.
#include <nlohmann/json.hpp>

#include <sstream>
#include <utility>

#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
using nlohmann::json;
using Rows = std::vector<std::vector<std::string>>;

Rows rows_of(const std::string& path) {
    Rows rows;
    std::istringstream lines(contents_of(path));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line + ",");
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(cell);
    }
    return rows;
}

std::string csv_of(const Rows& rows) {
    std::string csv;
    for (const auto& row : rows) {
        for (const std::string& cell : row) csv += cell + (&cell == &row.back() ? "\n" : ",");
    }
    return csv;
}

void renumber(Rows& rows) {
    for (std::size_t frame = 1; frame < rows.size(); ++frame) rows[frame][0] = std::to_string(frame);
}

::testing::AssertionResult refused(const std::vector<std::string>& arguments, std::string_view reason) {
    const Outcome outcome = run_subpixel(arguments);
    if (outcome.status != 2) return ::testing::AssertionFailure() << "exit " << outcome.status << ": " << outcome.err;
    return contains(outcome.err, reason);
}

class Replay : public ::testing::Test {
protected:
    Scratch scratch;
    const std::string recording = "reference/tmnt/retune-every-rule.csv";
    const std::string scenario = scratch.write("case.toml", contents_of("reference/tmnt/retune-every-rule.toml"));
    Rows rows = rows_of(recording);
    static constexpr std::size_t x = 2, x_sub = 3, y = 4, y_sub = 5, y_vel = 7;

    std::string save_rows() { return scratch.write("case.csv", csv_of(rows)); }
};

TEST(Recordings, AreAllExact) {
    const Outcome outcome = run_subpixel({"verify", "reference", "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    const json counts = json::parse(outcome.out);
    EXPECT_EQ(counts["cases"], 571);
    EXPECT_EQ(counts["failed"], 0);
    EXPECT_EQ(counts["skipped"], 13);
    EXPECT_TRUE(contains(outcome.err, "skipped 13 cases"));
}

TEST(Recordings, AreWrittenAgainByteForByte) {
    for (const std::string name : {"sonic2/zip_loop", "mania/drop-dash-cancel", "tmnt/fall-cap",
                                   "puyo-pair/motion-cancel", "puyo-match/margin"}) {
        const Outcome outcome = run_subpixel({"run", "reference/" + name + ".toml", "--trace", "-"});
        EXPECT_TRUE(outcome.out == contents_of("reference/" + name + ".csv")) << name << outcome.err;
    }
}

TEST_F(Replay, VerifyNamesACorruptedCellInAnyColumn) {
    for (std::size_t column = x; column < rows[0].size(); ++column) {
        const std::string kept = std::exchange(rows[20][column], rows[20][column] == "1" ? "0" : "1");
        save_rows();
        const Outcome outcome = run_subpixel({"verify", scenario});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(contains(outcome.out, "frame 20: " + rows[0][column] + " is "));
        rows[20][column] = kept;
    }
}

TEST_F(Replay, AnEmptyBoardCellMeansUnchangedAndOtherEmptyCellsAreNotCompared) {
    rows[20][x] = "";
    save_rows();
    EXPECT_EQ(run_subpixel({"verify", scenario}).status, 0);

    scratch.write("case.toml", contents_of("reference/puyo-pair/motion-cancel.toml"));
    rows = rows_of("reference/puyo-pair/motion-cancel.csv");
    rows[20].back() = "";
    save_rows();
    EXPECT_TRUE(contains(run_subpixel({"verify", scenario}).out, "frame 20: board"));
}

TEST_F(Replay, VerifyNeverPassesOnNothing) {
    EXPECT_TRUE(refused({"verify", scratch / ""}, "found no case"));
    EXPECT_TRUE(refused({"verify", "reference/real-levels"}, "nothing was verified"));
    scratch.write("case.csv", "frame,input\n1,R\n");
    EXPECT_TRUE(refused({"verify", scenario}, "nothing to compare"));
    scratch.write("case.csv", "frame,input,x\n");
    EXPECT_TRUE(refused({"verify", scenario}, "no rows"));
    scratch.write("case.csv", "frame,input,x_vell\n1,R,0\n");
    EXPECT_TRUE(refused({"verify", scenario}, "case.csv:1: unknown column 'x_vell'; did you mean 'x_vel'?"));
}

TEST_F(Replay, ResyncListsEachPlaceWhereSomethingElseMovedHim) {
    for (const std::size_t push : {10U, 30U}) {
        for (std::size_t frame = push; frame < rows.size(); ++frame)
            rows[frame][x] = std::to_string(std::stoi(rows[frame][x]) + 3);
    }
    save_rows();
    const json mismatches = json::parse(run_subpixel({"verify", scenario, "--resync", "--json"}).out)["mismatches"];
    ASSERT_EQ(mismatches.size(), 2U);
    EXPECT_EQ(mismatches[0]["frame"], 10);
    EXPECT_EQ(mismatches[1]["frame"], 30);

    for (std::size_t frame = 31; frame <= 35; ++frame) rows[frame][x] = rows[30][x];
    save_rows();
    EXPECT_TRUE(contains(run_subpixel({"verify", scenario, "--resync"}).out, "differs until frame 36"));
}

TEST_F(Replay, RunTakesRulesInHexPixelsAndCodes) {
    const auto y_vel_with = [](const std::string& option, const std::string& value) {
        return json::parse(run_subpixel({"run", "examples/tmnt/jumps.toml", "--keys", "A*9", "--json", option, value})
                               .out)["state"]["y_vel"];
    };
    EXPECT_EQ(y_vel_with("--set", "high_speed=-$800"), -2048);
    EXPECT_EQ(y_vel_with("--set", "High_Speed = -8px"), -2048);
    EXPECT_EQ(y_vel_with("--code", "EYKZGEXN"), -2048);
    EXPECT_TRUE(contains(run_subpixel({"run", "examples/tmnt/jumps.toml", "--set", "short_speed=-2.44px"}).err,
                         "short_speed = -625"));
}

TEST_F(Replay, OptionsMayComeBeforeTheFile) {
    const Outcome before = run_subpixel({"run", "--set", "gravity=9", "--set", "spin=0", scenario, "--keys", "A*20"});
    EXPECT_EQ(before.status, 0) << before.err;
    EXPECT_EQ(before.out, run_subpixel({"run", scenario, "--set", "gravity=9", "spin=0", "--keys", "A*20"}).out);
    EXPECT_TRUE(refused({"run", "--set", "gravity=9"}, "SCENARIO is required"));
}

TEST_F(Replay, BadArgumentsSayWhatWouldBeRight) {
    const std::string trace = save_rows();
    EXPECT_TRUE(refused({"run", scenario, "--set", "gravty=1"}, "did you mean 'gravity'?"));
    EXPECT_TRUE(refused({"run", scenario, "--set", "short_tick=300"}, "use 0 to 255"));
    EXPECT_TRUE(refused({"run", scenario, "--keys", "RC*3"}, "unknown button 'C'"));
    EXPECT_TRUE(refused({"run", scenario, "--trcae", "x"}, "did you mean '--trace'?"));
    EXPECT_TRUE(refused({"verfy", scenario}, "did you mean 'verify'?"));
    EXPECT_TRUE(refused({"run", scratch / "none.toml"}, "none.toml: cannot read it"));
    EXPECT_TRUE(refused({"run", scenario, "--trace", trace}, "one of this job's inputs"));
    EXPECT_EQ(contents_of(trace), contents_of(recording));
}

TEST_F(Replay, BadScenariosNameTheLine) {
    const std::string good = contents_of(scenario);
    const std::vector<std::array<std::string, 3>> faults{
        {"\"tmnt\"", "\"tmtn\"", "case.toml:2: unknown game 'tmtn'; did you mean 'tmnt'?"},
        {"game =", "gaem =", "case.toml:2: unknown key 'gaem'"},
        {"turtle = 0", "turtel = 0", "case.toml:7: unknown [start] key 'turtel'; did you mean 'turtle'?"},
        {"x = 40", "x = 400", "case.toml:5: x = 400 is out of range; use 0 to 255"},
        {"gravity =", "gravvity =", "case.toml:13: unknown tmnt rule 'gravvity'"},
        {"[rules]", "[rulez]", "case.toml:9: unknown key 'rulez'; did you mean 'rules'?"},
        {"\"....", "\"...", "case.toml:22: '...............' is not 16 cells"},
    };
    for (const auto& [from, to, message] : faults) {
        scratch.write("case.toml", std::string(good).replace(good.find(from), from.size(), to));
        EXPECT_TRUE(refused({"run", scenario, "--keys", "R"}, message));
    }
}

TEST_F(Replay, DiffFindsTheFrameAndFieldByName) {
    EXPECT_EQ(run_subpixel({"diff", recording, recording}).status, 0);
    rows[30][y_vel] = "7";
    for (auto& row : rows) std::swap(row[x], row[y]);
    const Outcome outcome = run_subpixel({"diff", recording, save_rows(), "--json", "--plot", scratch / "diff.svg"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(json::parse(outcome.out),
              json::parse(R"({"frame":30,"field":"y_vel","fields":["y_vel"],"shift":0,"lag":false})"));
    EXPECT_TRUE(contains(contents_of(scratch / "diff.svg"), "frame 30: y_vel"));
}

TEST_F(Replay, DiffSpotsALagFrameAShiftAndAnEarlyEnd) {
    const Rows whole = rows;
    rows.insert(rows.begin() + 20, whole[19]);
    renumber(rows);
    EXPECT_TRUE(contains(run_subpixel({"diff", recording, save_rows()}).out, "case.csv has 1 lag frame"));
    rows = whole;
    rows.erase(rows.begin() + 1, rows.begin() + 3);
    renumber(rows);
    EXPECT_EQ(json::parse(run_subpixel({"diff", recording, save_rows(), "--json"}).out)["shift"], -2);
    rows.assign(whole.begin(), whole.begin() + 11);
    EXPECT_TRUE(contains(run_subpixel({"diff", recording, save_rows()}).out, "case.csv ends, after frame 10"));
}

TEST_F(Replay, DiffReadsAFangamesDecimalPixels) {
    std::string log = "Tick;Pos X;Pos Y\n";
    for (std::size_t frame = 1; frame < rows.size(); ++frame) {
        const auto pixels = [&](std::size_t whole, std::size_t fraction) {
            const int error = frame >= 40 && whole == y ? 5 : 0;
            return std::to_string(std::stoi(rows[frame][whole]) + error) + "," +
                   std::to_string(std::stoi(rows[frame][fraction]) * 10 / 256);
        };
        log += std::to_string(frame) + ";" + pixels(x, x_sub) + ";" + pixels(y, y_sub) + "\n";
    }
    std::vector<std::string> diff{"diff",    recording, scratch.write("log.csv", log), "--json", "--map", "tick=frame",
                                  "Pos X=x", "pos_y=y"};
    EXPECT_TRUE(refused(diff, "--tolerance"));
    diff.insert(diff.end(), {"--tolerance", "0.1"});
    const json result = json::parse(run_subpixel(diff).out);
    EXPECT_EQ(result["frame"], 40);
    EXPECT_EQ(result["field"], "y");
}

TEST(Compare, MeasuresJumpsOfDifferentGamesInRealTime) {
    const json runs = json::parse(run_subpixel({"compare", "examples/tmnt/jumps.toml",
                                                "examples/rescue-rangers/jump.toml", "--keys", "A*60", "--json"})
                                      .out)["runs"];
    EXPECT_NEAR(runs[0]["rise"].get<double>(), 96.70, 0.01);
    EXPECT_NEAR(runs[0]["air_seconds"].get<double>(), 1.73, 0.01);
    EXPECT_NEAR(runs[1]["air_seconds"].get<double>(), 0.68, 0.01);
}

TEST(Bench, TheSignatureFollowsTheMechanicsAndNotTheTiming) {
    const auto bench = [](std::vector<std::string> more) {
        more.insert(more.begin(), {"bench", "reference/tmnt", "--json"});
        return json::parse(run_subpixel(more).out);
    };
    const json plain = bench({"--repeat", "1"});
    EXPECT_EQ(plain["items"], 4904);
    EXPECT_EQ(plain["signature"], bench({"--single"})["signature"]);
    EXPECT_NE(plain["signature"], bench({"--set", "gravity=85"})["signature"]);
}

TEST(Games, ListsEachGameAndItsTables) {
    EXPECT_TRUE(contains(run_subpixel({"games"}).out, "rescue-rangers"));
    const json rule = json::parse(run_subpixel({"games", "TMNT", "--json"}).out)["rules"][3];
    EXPECT_EQ(rule["name"], "gravity");
    EXPECT_EQ(rule["stock"], 84);
    EXPECT_EQ(rule["addresses"][0], 0xA5F5);
}
}  // namespace
}  // namespace subpixel::testing
