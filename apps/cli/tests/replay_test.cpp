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
    EXPECT_EQ(counts["failed"], 0);
    EXPECT_EQ(counts["exact_frames"], counts["frames"]);

    // Only a real act may be skipped, and none is if the user has put a disassembly where they look for it.
    int recordings = 0;
    int real_acts = 0;
    for (std::filesystem::path path : std::filesystem::recursive_directory_iterator("reference")) {
        if (path.extension() != ".csv" || !exists(path.replace_extension(".toml"))) continue;
        ++recordings;
        real_acts += contains(contents_of(path), "disassembly =") ? 1 : 0;
    }
    EXPECT_GE(recordings, 584);
    EXPECT_EQ(counts["cases"].get<int>() + counts["skipped"].get<int>(), recordings);
    EXPECT_LE(counts["skipped"], real_acts);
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
    scratch.write("acts/act.csv", "frame,input,x\n1,R,96\n");
    scratch.write("acts/act.toml", "game = 'sonic2'\n[level]\ndisassembly = 'absent'\nzone = 'EHZ'\n");
    EXPECT_TRUE(refused({"verify", scratch / "acts"}, "nothing was verified"));
    scratch.write("case.csv", "frame,input,x,y\n1,R,,\n2,R,,\n");
    EXPECT_TRUE(refused({"verify", scenario}, "every field is blank"));
    scratch.write("case.csv", "frame,input\n1,R\n");
    EXPECT_TRUE(refused({"verify", scenario}, "nothing to compare"));
    scratch.write("case.csv", "frame,input,x\n");
    EXPECT_TRUE(refused({"verify", scenario}, "no rows"));
    scratch.write("case.csv", "frame,input,x_vell\n1,R,0\n");
    EXPECT_TRUE(refused({"verify", scenario}, "case.csv:1: unknown column 'x_vell'; did you mean 'x_vel'?"));
}

TEST_F(Replay, VerifyGoesOnPastACaseThatCannotBeLoaded) {
    save_rows();
    scratch.write("broken.csv", csv_of(rows));
    scratch.write("broken.toml", "game = 'tmtn'\n");
    const Outcome outcome = run_subpixel({"verify", scratch / "", "--json"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, "broken.toml:1: unknown game"));
    const json result = json::parse(outcome.out);
    EXPECT_EQ(result["cases"], 2);
    EXPECT_EQ(result["failed"], 1);
    EXPECT_EQ(result["exact_frames"], rows.size() - 1);
}

TEST_F(Replay, ResyncListsEachPlaceWhereSomethingElseMovedHim) {
    for (const std::size_t push : {10U, 30U}) {
        for (std::size_t frame = push; frame < rows.size(); ++frame)
            rows[frame][x] = std::to_string(std::stoi(rows[frame][x]) + 3);
    }
    save_rows();
    const json result = json::parse(run_subpixel({"verify", scenario, "--resync", "--json"}).out);
    const std::size_t frames = rows.size() - 1;
    EXPECT_EQ(result["exact_frames"], frames - 2);
    const json& mismatches = result["mismatches"];
    ASSERT_EQ(mismatches.size(), 2U);
    EXPECT_EQ(mismatches[0]["frame"], 10);
    EXPECT_EQ(mismatches[1]["frame"], 30);

    for (std::size_t frame = 31; frame <= 35; ++frame) rows[frame][x] = rows[30][x];
    save_rows();
    const std::string report = run_subpixel({"verify", scenario, "--resync"}).out;
    EXPECT_TRUE(contains(report, "differs until frame 36"));
    EXPECT_TRUE(contains(report, std::to_string(frames - 8) + " of " + std::to_string(frames) + " frames matched"));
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

TEST_F(Replay, RunTracesTheColumnsThatAreAskedForAndKeepsLag) {
    const auto trace = [](std::vector<std::string> more) {
        more.insert(more.begin(), {"run", "examples/tmnt/gap.toml", "--keys", ". .~2", "--trace", "-"});
        return run_subpixel(more).out;
    };
    EXPECT_EQ(trace({"--columns", "Y,lag", "x"}), "frame,input,y,lag,x\n1,.,108,0,70\n2,.,108,2,70\n");
    EXPECT_TRUE(contains(trace({}), ",lag\n"));
    EXPECT_TRUE(trace({}).ends_with(",2\n"));
    EXPECT_TRUE(refused({"run", scenario, "--keys", "R", "--columns", "x,x_vell"}, "did you mean 'x_vel'?"));
    EXPECT_TRUE(refused({"run", scenario, "--keys", "R", "--columns", "x,x"}, "twice"));
}

TEST_F(Replay, OfATraceAndKeysThatDifferTheNewerIsPlayed) {
    const std::string trace = scratch.write("case.CSV", "frame,input\n1,L\n");
    const std::string keys = scratch.write("case.KEYS", "R*9");
    for (const auto& [newer, older, frames] : {std::tuple{keys, trace, 9}, {trace, keys, 1}}) {
        std::filesystem::last_write_time(older, std::filesystem::last_write_time(newer) - std::chrono::hours(1));
        const Outcome outcome = run_subpixel({"run", scenario, "--json"});
        EXPECT_EQ(json::parse(outcome.out)["frames"], frames);
        EXPECT_TRUE(contains(outcome.err, newer + " is played"));
    }
}

TEST_F(Replay, NoOptionIsDroppedInSilence) {
    const std::string trace = save_rows();
    const auto notes_of = [](const std::vector<std::string>& arguments) { return run_subpixel(arguments).err; };
    EXPECT_TRUE(contains(notes_of({"run", scenario, "--rom", "s2.bin"}), "--rom does nothing"));
    EXPECT_TRUE(contains(notes_of({"run", scenario, "--set", "gravity=1", "gravity=2"}), "overrules gravity=1"));
    EXPECT_TRUE(contains(notes_of({"diff", trace, trace, "--game", "tmnt"}), "--game does nothing"));
    EXPECT_TRUE(refused({"run", scenario, "--game", "sonic1"}, "--game is for a map"));
    EXPECT_TRUE(refused({"run", scenario, "--trace", "-", "--json"}, "both write to standard output"));
    EXPECT_TRUE(refused({"games", "tmnt", "--json", "--markdown"}, "not both"));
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

class Logs : public ::testing::Test {
protected:
    Outcome diff(std::string_view a, std::string_view b, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"diff", scratch_.write("a.csv", a), scratch_.write("b.csv", b)});
        return run_subpixel(options);
    }

private:
    Scratch scratch_;
};

TEST_F(Logs, AgreeOnlyIfSomeStateWasCompared) {
    for (const char* other : {"frame,input,x\n1,R,\n", "frame,input,lag,pos_x\n1,R,0,5\n"}) {
        const Outcome outcome = diff("frame,input,lag,x\n1,R,0,5\n", other);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_TRUE(contains(outcome.err, "no state was compared"));
    }
    EXPECT_EQ(diff("input\nR\n", "input\nL\n").status, 1);
}

TEST_F(Logs, MayHoldAnythingInAColumnThatIsNotCompared) {
    EXPECT_EQ(diff("x\n1\n2\n", "x,flags,time\n1,08,0.016\n2,0C,0.033\n").status, 0);
}

TEST_F(Logs, AToleranceIsForMeasurementsAlone) {
    const std::vector<std::string> loosely{"--tolerance", "1"};
    EXPECT_EQ(diff("x,y,lean\n10.2,5,7\n", "x,y,lean\n10.3,6,7.5\n", loosely).status, 0);
    EXPECT_EQ(diff("x,airborne\n10.2,0\n", "x,airborne\n10.3,1\n", loosely).status, 1);
    EXPECT_EQ(diff("x,grounded\n10.2,0\n", "x,grounded\n10.3,1\n", loosely).status, 1);
    EXPECT_EQ(diff("x,move_lock\n10.2,29\n", "x,move_lock\n10.3,30\n", loosely).status, 1);
}

TEST_F(Logs, ACommaIsADecimalMarkOnlyIfItCannotBeThousands) {
    const std::vector<std::string> loosely{"--tolerance", "0.5"};
    EXPECT_TRUE(contains(diff("x\n999\n\"1,200\"\n", "x\n999\n\"1,700\"\n", loosely).err, "a fraction or thousands"));
    EXPECT_EQ(diff("x;y\n999;1\n1,200;0,5\n", "x,y\n999,1\n1.2,0.5\n", loosely).status, 0);
    EXPECT_EQ(diff("x;y\n1.200;2.000\n", "x,y\n1.2,2\n", loosely).status, 0);
    EXPECT_EQ(diff("x;y\n1,200;2,000\n", "x,y\n1.2,2\n", loosely).status, 0);
}

TEST(Cautions, RunAndCompareSayWhenARouteWrapsRoundTheLevel) {
    const std::string scenario = "examples/sonic/level-wrap.toml";
    EXPECT_TRUE(contains(run_subpixel({"run", scenario, "--keys", "L"}).err, "wraps round"));
    const json runs = json::parse(
        run_subpixel({"compare", scenario, "--keys", "L", "--against", "level_wrap=false", "--json"}).out)["runs"];
    EXPECT_TRUE(contains(runs[0]["cautions"].dump(), "wraps round"));
    EXPECT_FALSE(contains(runs[1]["cautions"].dump(), "wraps round"));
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
