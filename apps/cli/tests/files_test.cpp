// convert, patch and code, and levels made in Tiled.
#include <nlohmann/json.hpp>

#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
using nlohmann::json;
using Words = std::vector<std::string>;

std::string output_of(Words arguments) {
    const Outcome outcome = run_subpixel(std::move(arguments));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
}

std::string refusal_of(Words arguments) {
    const Outcome outcome = run_subpixel(std::move(arguments));
    EXPECT_EQ(outcome.status, 2) << outcome.out;
    return outcome.err;
}

std::string trace_of(const std::string& scenario, const Words& options) {
    Words arguments{"run", scenario, "--trace", "-"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    return output_of(arguments);
}

TEST(Convert, ARecordingSurvivesEveryKindOfFile) {
    for (const auto& [game, name, movie] : {std::tuple{"sonic2", "reference/sonic2/random_00_hills", "a.bk2"},
                                            {"tmnt", "reference/tmnt/air-steer", "a.fm2"}}) {
        const Scratch folder;
        const std::string scenario = name + std::string(".toml");
        std::string from = name + std::string(".csv");
        for (const char* to : {"a.keys", "b.bk2", movie, "a.csv"}) {
            output_of({"convert", from, folder / to, "--game", game});
            from = folder / to;
            EXPECT_EQ(trace_of(scenario, {"--input", from}), trace_of(scenario, {})) << from;
        }
    }
}

TEST(Convert, ATurtlesStepIsTwoRowsOnlyIfTheGameIsNamed) {
    Scratch folder;
    const std::string keys = folder.write("a.keys", "R RA");
    output_of({"convert", keys, folder / "a.fm2", "--game", "tmnt", "--at", "3"});
    EXPECT_EQ(output_of({"convert", folder / "a.fm2", "-"}), ".*3 R*2 RA*2\n");
    EXPECT_EQ(output_of({"convert", folder / "a.fm2", "-", "--game", "tmnt", "--from", "3"}), "R RA\n");
}

TEST(Convert, ASpliceMakesACopyAndNeverOverwritesItsSources) {
    Scratch folder;
    const std::string movie = folder / "old.bk2";
    const std::string route = folder.write("route.keys", "RC*2");
    output_of({"convert", folder.write("old.keys", "S L|B*4"), movie});
    const std::string before = contents_of(movie);
    output_of({"convert", route, folder / "new.bk2", "--into", movie, "--at", "2"});
    EXPECT_EQ(output_of({"convert", folder / "new.bk2", "-"}), "S L|B RC|B*2 L|B\n");
    EXPECT_TRUE(contains(refusal_of({"convert", route, movie, "--into", movie, "--at", "2"}), "inputs"));
    EXPECT_TRUE(contains(refusal_of({"convert", route, folder / "x.bk2", "--into", movie}), "--at"));
    EXPECT_TRUE(
        contains(refusal_of({"convert", route, folder / "x.fm2", "--into", movie, "--at", "0"}), "must end in .bk2"));
    EXPECT_TRUE(contains(refusal_of({"convert", route, folder / "x.fm2"}), "holds C"));
    EXPECT_EQ(contents_of(movie), before);
    EXPECT_FALSE(std::filesystem::exists(folder / "x.fm2"));
}

TEST(Patch, GivesTheCodesOfTheKnownRetune) {
    const json result =
        json::parse(output_of({"patch", "tmnt", "--set", "short_tick=6", "--set", "high_speed=-8px", "--json"}));
    EXPECT_EQ(result["codes"], (Words{"EYKZGEXN", "TAOXIAGA"}));
    EXPECT_TRUE(contains(output_of({"patch", "tmnt", "--set", "high_tick=9"}),
                         "4 codes, and a real Game Genie takes 3: use an emulator"));
}

TEST(Patch, CodesMakeARunGoAsTheirRulesDo) {
    for (const auto& [game, scenario] :
         {std::pair{"tmnt", "examples/tmnt/jumps.toml"}, {"sonic2", "examples/levels/starter.toml"}}) {
        const json result = json::parse(output_of({"patch", game, "--set", "gravity=0x123", "--json"}));
        Words options{"--code"};
        for (const json& code : result["codes"]) options.push_back(code);
        EXPECT_EQ(trace_of(scenario, options), trace_of(scenario, {"--set", "gravity=0x123"}));
        EXPECT_NE(trace_of(scenario, options), trace_of(scenario, {}));
    }
}

TEST(Patch, SonicGetsAMasterCodeOrACorrectedChecksum) {
    const Scratch folder;
    EXPECT_EQ(json::parse(output_of({"patch", "sonic2", "--set", "gravity=0x30", "--json"}))["codes"][0], "ATBT-AA4E");
    output_of({"patch", "sonic2", "--set", "gravity=0x30", "-o", folder / "a.ips"});
    EXPECT_TRUE(contents_of(folder / "a.ips").starts_with(std::string("PATCH\0\1\x8E\0\2", 10)));
}

TEST(Patch, ARefusalWritesNothing) {
    Scratch folder;
    const std::string rom = folder.write("other.nes", std::string("NES\x1A\1", 5) + std::string(11 + 0x4000, '\0'));
    const auto refusal = [&](Words arguments) {
        arguments.insert(arguments.end(), {"-o", folder / "out.ips"});
        return refusal_of(arguments);
    };
    EXPECT_TRUE(contains(refusal({"patch", "sonic2", "--set", "gradual_slip=true"}), "written no patch"));
    EXPECT_TRUE(contains(refusal({"patch", "sonic1", "--set", "gravity=1"}), "no known address"));
    EXPECT_TRUE(contains(refusal({"patch", "tmnt", "--set", "short_tick=256"}), "255"));
    EXPECT_TRUE(contains(refusal({"patch", "tmnt", "--set", "gravity=1", "--rom", rom}), "EE921D8E"));
    EXPECT_TRUE(contains(refusal({"patch", "tmnt", "--set", "gravity=1", "--format", "cht"}), "its name says .ips"));
    EXPECT_FALSE(std::filesystem::exists(folder / "out.ips"));
    EXPECT_TRUE(
        contains(refusal_of({"patch", "tmnt", "--set", "gravity=1", "--format", "ips", "-o", rom}), "never write"));
    const Words copy{"patch", "tmnt", "--set", "gravity=1", "--format", "rom", "--force", "-o", rom};
    EXPECT_TRUE(contains(refusal_of(copy), "it is a ROM"));
    const std::string bin = folder.write("game.bin", "");
    EXPECT_TRUE(contains(refusal_of({"patch", "sonic2", "--set", "gravity=1", "--rom", bin, "-o", folder / "new.bin"}),
                         "--format rom"));
}

TEST(Patch, ACopyReplacesNeitherItsOwnRomNorAnotherNorAMovie) {
    Scratch folder;
    const std::string bytes = std::string(0x100, '\0') + "SEGA GENESIS";
    const std::string own = folder.write("own.bin", bytes);
    const std::string other = folder.write("other.dat", bytes);
    const std::string movie = folder.write("run.fm2", "version 3\n");
    const auto refusal = [&](const Words& output) {
        Words arguments{"patch", "sonic2", "--set", "gravity=1", "--format", "rom", "--rom", own};
        arguments.insert(arguments.end(), output.begin(), output.end());
        return refusal_of(arguments);
    };
    EXPECT_TRUE(contains(refusal({"--force", "-o", own}), "one of this job's inputs"));
    EXPECT_TRUE(contains(refusal({"--force", "-o", other}), "it is a ROM"));
    EXPECT_TRUE(contains(refusal({"-o", movie}), "it is a movie"));
}

TEST(Code, DecodeNamesTheRuleAndEncodeRefusesRam) {
    const json codes = json::parse(output_of({"code", "decode", "taoxiaga", "SCRA-BJX0", "--json"}))["codes"];
    EXPECT_EQ(codes[0]["compare"], 4);
    EXPECT_EQ(codes[0]["rules"], json::parse(R"([{"game": "tmnt", "rule": "short_tick", "value": 6, "places": 1}])"));
    EXPECT_EQ(codes[1]["address"], 0x9C76);
    EXPECT_EQ(codes[1]["value"], 0x5478);
    EXPECT_TRUE(codes[1]["compare"].is_null());
    EXPECT_TRUE(output_of({"code", "encode", "$A01D", "6", "4"}).starts_with("TAOXIAGA"));
    EXPECT_TRUE(output_of({"code", "encode", "9C76", "5478"}).starts_with("SCRA-BJX0"));
    EXPECT_TRUE(contains(refusal_of({"code", "encode", "FFFFFF:FFFF"}), "RAM"));
    EXPECT_TRUE(output_of({"code", "encode", "FFFFFF:FFFF", "--any-address"}).starts_with("9999-9999"));
}

TEST(Levels, HoldingRightCrossesTheStarterLevelByItsSpring) {
    const json state =
        json::parse(output_of({"run", "examples/levels/starter.toml", "--keys", "R*325", "--json"}))["state"];
    EXPECT_EQ(state["airborne"], 0);
    EXPECT_EQ(state["y"], 11 * 16 + 8 - 20);  // On the top platform.
}
}  // namespace
}  // namespace subpixel::testing
