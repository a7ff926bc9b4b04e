// capture on the Sonic games.
#include "mock_genesis.hpp"

namespace subpixel::testing {
namespace {
using CaptureGenesis = MockGenesis;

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
    capture({"--disassembly", scratch / "hacks/mine"});
    const std::string text = contents_of(scenario);
    for (const char* part : {"character = \"tails\"", "disassembly = \"hacks/mine\"\nzone = \"MTZ\"\nact = 3\n",
                             "left = 0\nright = 4096\ntop = -256\nbottom = 512\nboss_lock = 1\n", "speed_shoes = 700",
                             "# Frame 1 is row 4", "# Not captured: the object that he is standing on"}) {
        EXPECT_TRUE(contains(text, part));
    }
}

TEST_F(CaptureGenesis, AnActsRecordingComesBackByteForByte) {
    for (const auto& [name, more] : {std::pair{"sonic-sidekick/random_flooded", byte_at(0xB040, 2)},
                                     std::pair{"sonic-objects/random_hill_1_4", std::string()},
                                     std::pair{"sonic-objects/badnik_death", std::string()}}) {
        script = keys = "";
        open_level("sonic2", word_at(0xFE04, clock = 0) + more);
        play(std::string("reference/") + name + ".csv");
        EXPECT_TRUE(capture({"--trace", "-"}).out == contents_of(std::string("reference/") + name + ".csv")) << name;
    }
}

TEST_F(CaptureGenesis, AnActThatTheModelCannotFollowSoFarIsOnlyATerrain) {
    open_level("sonic2", word_at(0xFE04, clock = 0) + byte_at(0xB040, 2));
    step(200);
    step(201);
    add_row(tick() + word_at(0xEEC8, 16));
    const Outcome outcome = capture({"--from", "5"});
    EXPECT_TRUE(contains(outcome.err, "not captured: the act's objects"));
    EXPECT_TRUE(contains(outcome.err, "to left on frame 2"));
    EXPECT_TRUE(contains(contents_of(scenario), "springs = true"));
    EXPECT_TRUE(contains(contents_of(trace), ",path\n1,.,201,"));
}

TEST_F(CaptureGenesis, AnActFromItsStartNeedsOnlyItsNameAndTheCounter) {
    open_level("sonic2", word_at(0xFE04, clock = 0) + byte_at(0xFE10, 15) + byte_at(0xB040, 2) + word_at(0xFE0C, 1) +
                             word_at(0xFE0E, 4) + byte_at(0xF604, 0x08));
    step(200);
    add_row(tick() + byte_at(0xF7D6, 1));
    step(202);
    add_row(byte_at(0xF600, 0x8C));
    EXPECT_TRUE(contains(capture().err, "results card, on row 5\nnote: play stops on row 7"));
    const std::string text = contents_of(scenario);
    EXPECT_EQ(text.substr(text.find("game =")),
              "game = \"sonic2\"\nsidekick = \"tails\"\n\n[level]\nrom = \"game.bin\"\nzone = \"ARZ\"\nact = 1\n\n"
              "[engine]\nvint = 65540\nheld = \"R\"\n");
}

TEST_F(CaptureGenesis, CodesBecomeTheScenariosRules) {
    open_level("sonic2");
    step(1);
    const Outcome outcome = capture({"--code", "ATBT-AA4E", "--code", "FBVT-CAE2", "--code", "FFFE12:0009"});
    EXPECT_TRUE(contains(contents_of(scenario), "gravity = 40"));
    EXPECT_TRUE(contains(outcome.err, "the code FFFE12:0009, which changes no rule"));
}

TEST_F(CaptureGenesis, AMoviesRegionReachesTheCore) {
    open_level("sonic2");
    step(1);
    std::string gmv = std::string("Gens Movie TESTA").append(48, '\0').append(15, '\xFF');
    EXPECT_FALSE(contains(capture({"--input", scratch.write("ntsc.gmv", gmv)}).err, "mock: region"));
    gmv[0x16] = '\x80';
    EXPECT_TRUE(contains(capture({"--input", scratch.write("pal.gmv", gmv)}).err, "mock: region pal"));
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
    add_row(tick() + byte_at(0xB024, 8));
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
    expect_refusal({"--scenario", trace}, "cannot write it");
    expect_refusal({"--level", "a.tmx", "--disassembly", "s2disasm"}, "give one");
    expect_refusal({"--level", "a.tmx", "--trace", "-"}, "none would be written");
    expect_refusal({"--addresses"}, "runs nothing");
    expect_refusal({"--scenario", scratch / "no/folder.toml"}, "cannot write it");
    expect_refusal({"--address", "x_vell=B010"}, "x_vel");
    expect_refusal({"--address", "x"}, "CELL=ADDRESS");
    expect_refusal({"--address", "x=12B008"}, "FF0000 to FFFFFF");
    expect_refusal({"--address", "x=B009"}, "even");
    expect_refusal({"--address", "player=FFF0"}, "past the end");
    expect_refusal({"--code", "SXIOPO"}, "another console");
    game = "sonic1";
    expect_refusal({}, "no level is played");
    expect_refusal({"--disassembly", "s2disasm"}, "does not apply to sonic1");
    game = "mania";
    expect_refusal({}, "no RAM map of mania");
}
}  // namespace
}  // namespace subpixel::testing
