// capture on the Sonic games, through a mock core that puts our recordings into RAM as the games lay it out.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <sstream>

#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
using nlohmann::json;
using State = std::map<std::string, int>;

std::string byte_at(int address, int value) {
    return std::to_string(address) + " " + std::to_string(value & 255) + " ";
}
std::string word_at(int address, int value) { return byte_at(address, value >> 8) + byte_at(address + 1, value); }

const std::string waiting = byte_at(0xF62A, 8);
const std::string busy = byte_at(0xF62A, 0);

/// Addresses are written out again here, so that a slip in the product's table cannot pass. 0 is a cell that is
/// lacking.
struct Layout {
    int object, routine, x, y, x_vel, status, angle, move_lock, jumping, spindash, path, camera;

    [[nodiscard]] std::string store(State s) const {
        const int flags = s["facing_left"] | s["airborne"] << 1 | s["rolling"] << 2 | s["roll_jumping"] << 4 |
                          s["pushing"] << 5 | s["underwater"] << 6;
        std::string writes = word_at(x, s["x"]) + byte_at(x + 2, s["x_sub"]) + word_at(y, s["y"]) +
                             byte_at(y + 2, s["y_sub"]) + word_at(x_vel, s["x_vel"]) + word_at(x_vel + 2, s["y_vel"]) +
                             word_at(x_vel + 4, s["ground_speed"]) + byte_at(status, flags) +
                             byte_at(angle, s["angle"]) + word_at(move_lock, s["move_lock"]) +
                             byte_at(jumping, s["jumping"]);
        if (spindash != 0) {
            writes += byte_at(spindash, s["spindash"]) + word_at(spindash + 1, s["spindash_charge"]) +
                      byte_at(path, s["path"] != 0 ? 0x0E : 0x0C);
        }
        if (s.contains("ability")) writes += byte_at(0xB02F, s["ability"]) + byte_at(0xB025, s["ability_timer"]);
        return writes;
    }
};

const std::map<std::string, Layout> layouts{
    {"sonic1", {0xD000, 0xD024, 0xD008, 0xD00C, 0xD010, 0xD022, 0xD026, 0xD03E, 0xD03C, 0, 0, 0xF728}},
    {"sonic2", {0xB000, 0xB024, 0xB008, 0xB00C, 0xB010, 0xB022, 0xB026, 0xB02E, 0xB03C, 0xB039, 0xB03E, 0xEEC8}},
    {"sonic3k", {0, 0xB005, 0xB010, 0xB014, 0xB018, 0xB02A, 0xB026, 0xB032, 0xB040, 0xB03D, 0xB046, 0xEE14}},
};

std::vector<std::string> cells_of(std::string line) {
    std::replace(line.begin(), line.end(), ',', ' ');
    std::istringstream words(line);
    return {std::istream_iterator<std::string>(words), {}};
}

class CaptureGenesis : public ::testing::Test {
protected:
    void add_row(const std::string& writes, const std::string& input = ".") {
        script += writes + "\n";
        keys += input + "\n";
    }

    /// Three rows of menus, and one on which a level of 4096 x 512 stands ready. The next, row 4, can be played.
    void open_level(const std::string& name, const std::string& more = "") {
        game = name;
        const Layout& at = layouts.at(game);
        for (const int tick : {1, 2, 3}) add_row(word_at(0xFE04, tick), "S");
        add_row(byte_at(0xF600, 0x0C) + byte_at(at.object, 1) + byte_at(at.routine, 2) + waiting +
                word_at(at.camera + 2, 4096 - 320) + word_at(at.camera + 6, 512 - 224) +
                at.store({{"x", 200}, {"y", 364}}) + more);
    }

    std::string tick() { return word_at(0xFE04, ++clock); }
    void step(int x, const std::string& input = ".") { add_row(tick() + waiting + word_at(0xB008, x), input); }

    /// Plays a recording, in which every `lag_every` frames one takes two rows.
    void play(const std::string& recording, int lag_every = 1'000'000) {
        std::istringstream lines(contents_of(recording));
        std::string line;
        std::getline(lines, line);
        const std::vector<std::string> names = cells_of(line);
        while (std::getline(lines, line)) {
            const std::vector<std::string> cells = cells_of(line);
            State state;
            for (std::size_t i = 2; i < names.size(); ++i) state[names[i]] = std::stoi(cells[i]);
            const std::string result = layouts.at(game).store(state) + waiting;
            if (std::stoi(cells[0]) % lag_every != 0) {
                add_row(tick() + result, cells[1]);
            } else {
                add_row(tick() + busy + word_at(layouts.at(game).x, 12345), cells[1]);
                add_row(result, "UB");
            }
        }
    }

    Outcome capture(std::vector<std::string> more = {}) {
        std::map<std::string, std::string> defaults{{"--core", SUBPIXEL_MOCK_CORE},
                                                    {"--rom", scratch.write("game.bin", script)},
                                                    {"--input", scratch.write("in.keys", keys)},
                                                    {"--trace", trace}};
        for (const std::string& argument : more) defaults.erase(argument);
        for (const auto& [option, value] : defaults) more.insert(more.end(), {option, value});
        more.insert(more.begin(), {"capture", game});
        return run_subpixel(more);
    }

    void expect_refusal(const std::vector<std::string>& arguments, std::string_view cause) {
        const Outcome outcome = capture(arguments);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_TRUE(contains(outcome.err, cause));
        EXPECT_EQ(outcome.out, "");
        EXPECT_FALSE(std::filesystem::exists(trace) || std::filesystem::exists(scenario)) << cause;
    }

    Scratch scratch;
    std::string trace = scratch / "out.csv";
    std::string scenario = scratch / "out.toml";
    std::string game, script, keys;
    int clock = 3;
};

TEST_F(CaptureGenesis, EachGamesRecordingComesBackByteForByteThroughLag) {
    for (const auto& [name, recording, more] : std::vector<std::array<std::string, 3>>{
             {"sonic1", "sonic1/random_00_hills", ""},
             {"sonic2", "sonic2/random_00_hills", ""},
             {"sonic2", "sonic2/loop", ""},
             {"sonic3k", "sonic3k/random_00_hills", ""},
             {"sonic3k", "sonic-characters/s3k_knuckles_glide_turn", byte_at(0xB038, 2)}}) {
        script = keys = "";
        open_level(name, more);
        play("reference/" + recording + ".csv", 7);
        const Outcome outcome = capture({"--trace", "-"});
        EXPECT_TRUE(outcome.out == contents_of("reference/" + recording + ".csv")) << recording << outcome.err;
        EXPECT_TRUE(contains(outcome.err, "mock: goodbye"));
    }
}

TEST_F(CaptureGenesis, AScenarioFromAnyRowVerifies) {
    open_level("sonic2", byte_at(0xF730, 1) + word_at(0xF646, 330));
    play("reference/sonic2/water.csv");
    for (int row = 4; row < 4 + clock - 3; row += 23) {
        const Outcome outcome =
            capture({"--from", std::to_string(row), "--level", "reference/levels/flat.tmj", "--json"});
        EXPECT_EQ(json::parse(outcome.out)["row"], row);
        EXPECT_TRUE(contains(run_subpixel({"verify", scenario}).out, "all exact")) << contents_of(scenario);
    }
}

TEST_F(CaptureGenesis, TheScenarioNamesTheActAndSaysWhatItLacks) {
    open_level("sonic2", byte_at(0xFE10, 5) + byte_at(0xB000, 2) + word_at(0xEECC, -256) + byte_at(0xF7AA, 3) +
                             word_at(0xB034, 700) + byte_at(0xB022, 8));
    step(201);
    add_row(tick() + word_at(0xEEC8, 16));
    const Outcome outcome = capture({"--disassembly", scratch / "hacks/mine"});
    const std::string text = contents_of(scenario);
    for (const char* part : {"character = \"tails\"", "disassembly = \"hacks/mine\"\nzone = \"MTZ\"\nact = 3\n",
                             "left = 0\nright = 4096\ntop = -256\nbottom = 512\nboss_lock = 1\n", "speed_shoes = 700",
                             "# Frame 1 is row 4", "# Not captured: the object that he is standing on"}) {
        EXPECT_TRUE(contains(text, part));
    }
    EXPECT_TRUE(contains(outcome.err, "to left on frame 2"));
}

TEST_F(CaptureGenesis, ShoesThatCountInEighthsAreGivenInFrames) {
    open_level("sonic3k", byte_at(0xB036, 2));
    add_row(tick());
    capture();
    // The clock stands at 3, so the timer drops on frames 5 and 13.
    EXPECT_TRUE(contains(contents_of(scenario), "speed_shoes = 13"));
}

TEST_F(CaptureGenesis, TimeAlreadySpentWaitingIsRead) {
    open_level("sonic2", byte_at(0xB01C, 5) + byte_at(0xB01B, 30) + byte_at(0xB01E, 5));
    step(200);
    capture();
    EXPECT_TRUE(contains(contents_of(scenario), "waited = 175"));
}

TEST_F(CaptureGenesis, TellsWhichRowEachFrameIs) {
    open_level("sonic2");
    step(1);
    step(2, "S");
    for (int paused = 0; paused < 5; ++paused) add_row("");
    step(3);
    add_row(tick() + busy);
    const json expected = json::parse(R"([{"frame": 1, "row": 4, "frames": 2}, {"frame": 3, "row": 11, "frames": 1}])");
    EXPECT_EQ(json::parse(capture({"--json"}).out)["stretches"], expected) << "the last step never finished";
    EXPECT_TRUE(contains(contents_of(trace), "\n2,.,2,"));
    EXPECT_TRUE(contains(capture().out, "4-5"));
    EXPECT_TRUE(contains(capture({"--from", "7"}).err, "the next begins on row 11"));
    EXPECT_EQ(json::parse(capture({"--frames", "1", "--json"}).out)["frames"], 1);
}

TEST_F(CaptureGenesis, BeginsWithControlAndEndsWithPlay) {
    open_level("sonic2", byte_at(0xF7CC, 1));
    step(1);
    add_row(tick() + byte_at(0xF7CC, 0));
    step(2);
    step(3);
    add_row(tick() + byte_at(0xB024, 6));
    add_row(tick() + byte_at(0xB024, 2));
    step(4);
    const Outcome first = capture({"--json"});
    EXPECT_EQ(json::parse(first.out)["stretches"], json::parse(R"([{"frame": 1, "row": 6, "frames": 2}])"));
    EXPECT_TRUE(contains(first.err, "play stops on row 8"));
    EXPECT_EQ(json::parse(capture({"--from", "8", "--json"}).out)["row"], 10);
    EXPECT_EQ(json::parse(capture({"--from", "4", "--json"}).out)["row"], 4);
}

TEST_F(CaptureGenesis, AMoviesResetReachesTheCore) {
    open_level("sonic2");
    step(1);
    step(2);
    std::string log = "LogKey:#Power|Reset|#P1 Up|P1 Down|P1 Left|P1 Right|P1 A|P1 B|P1 C|P1 Start|\n";
    for (int row = 0; row < 8; ++row) log += row == 2 ? "|.r|........|\n" : "|..|........|\n";
    ASSERT_EQ(run_program({"cmake", "-E", "chdir", scratch / "", "cmake", "-E", "tar", "cf", "in.bk2", "--format=zip",
                           scratch.write("Input Log.txt", log), scratch.write("Header.txt", "Platform GEN\n")})
                  .status,
              0);
    EXPECT_EQ(json::parse(capture({"--input", scratch / "in.bk2", "--json"}).out)["row"], 6);
}

TEST_F(CaptureGenesis, CellsMoveWithTheirObject) {
    const json cells = json::parse(run_subpixel({"capture", "sonic2", "--addresses", "--json", "--address",
                                                 "player=$FFFFD000", "--address", "Y=c000"})
                                       .out)["addresses"];
    EXPECT_EQ(cells["x_sub"], "FFD00A");
    EXPECT_EQ(cells["y_sub"], "FFC002");
    EXPECT_EQ(cells["clock"], "FFFE04");
    EXPECT_FALSE(cells.contains("ability"));
}

TEST_F(CaptureGenesis, CodesAndThePadsKindReachTheCore) {
    open_level("sonic2");
    step(1);
    EXPECT_TRUE(contains(capture({"--code", "atbtaa4e+FFFE20:0032"}).err,
                         "mock: pad 101\nmock: code ATBT-AA4E\nmock: code FFFE20:0032\n"));
    step(2, "Z");
    EXPECT_TRUE(contains(capture().err, "mock: pad 201"));
}

TEST_F(CaptureGenesis, KeepsAScenarioThatItDidNotWrite) {
    open_level("sonic2");
    step(1);
    scratch.write("out.toml", "# mine\n");
    EXPECT_TRUE(contains(capture().err, "is your own"));
    EXPECT_EQ(contents_of(scenario), "# mine\n");
}

TEST_F(CaptureGenesis, BadInputGetsACauseAndLeavesNoFile) {
    open_level("sonic2");
    step(1);
    expect_refusal({"--core", scratch / "none.so"}, "none.so: cannot read it");
    expect_refusal({"--core", scratch.write("text.so", "hello")}, "text.so: cannot load it");
    expect_refusal({"--rom", scratch.write("empty.bin", "")}, "it is empty");
    expect_refusal({"--rom", scratch.write("rom.zip", "PK\3\4....")}, "unpack it");
    expect_refusal({"--rom", scratch.write("bad.bin", "!")}, "says 'bad header'");
    expect_refusal({"--rom", scratch.write("other.bin", "1 1")}, "no level is played between its rows 0 and 4");
    expect_refusal({"--input", scratch.write("cut.bk2", "PK")}, "cut.bk2");
    expect_refusal({"--input", scratch.write("nes.fm2", "version 3\nport0 1\n|0|........|||\n")}, "for the NES");
    expect_refusal({"--from", "5"}, "only 5 rows");
    expect_refusal({"--trace", scratch / "game.bin"}, "one of this job's inputs");
    expect_refusal({"--scenario", trace}, "the same file");
    expect_refusal({"--scenario", scratch / "no/folder.toml"}, "cannot write it");
    expect_refusal({"--address", "x_vell=B010"}, "x_vel");
    expect_refusal({"--address", "x"}, "CELL=ADDRESS");
    expect_refusal({"--address", "x=12B008"}, "FF0000 to FFFFFF");
    expect_refusal({"--address", "x=B009"}, "even");
    expect_refusal({"--address", "player=FFF0"}, "past the end");
    expect_refusal({"--code", "SXIOPO"}, "another console");
    game = "sonic1";
    expect_refusal({}, "no level is played");
    game = "mania";
    expect_refusal({}, "no RAM map of mania");
}
}  // namespace
}  // namespace subpixel::testing
