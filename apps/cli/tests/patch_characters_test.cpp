// Whose bytes codes and patches change, and what they say beside the change.
#include <nlohmann/json.hpp>

#include "subpixel/testing/patches.hpp"

namespace subpixel::testing {
namespace {
using Strings = std::vector<std::string>;

Strings joined(Strings first, const Strings& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Without the master code.
Strings plain_codes(const Strings& arguments) {
    const Outcome outcome = run_subpixel(joined({"patch"}, joined(arguments, {"--format", "par", "--json"})));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    Strings codes = nlohmann::json::parse(outcome.out)["codes"];
    std::erase(codes, "000344:6004");
    return codes;
}

std::string said_by(const Strings& arguments, int status) {
    const Outcome outcome = run_subpixel(arguments);
    EXPECT_EQ(outcome.status, status) << outcome.err;
    return outcome.out + outcome.err;
}

int take_off_speed(const std::string& character, const Strings& options) {
    const Strings run{"run",   "examples/sonic/flat.toml", "--keys", ".*30 A", "--json",
                      "--set", "character=" + character};
    const Outcome outcome = run_subpixel(joined(run, options));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return nlohmann::json::parse(outcome.out)["state"]["y_vel"];
}

TEST(PatchCharacters, ACodeActsOnTheCharacterWhoseBytesItChanges) {
    EXPECT_EQ(take_off_speed("sonic", {"--code", "01AA5C:0900"}), -0x900);
    EXPECT_EQ(take_off_speed("tails", {"--code", "01AA5C:0900"}), -0x680);
    EXPECT_EQ(take_off_speed("sonic", {"--code", "01C642:0700"}), -0x680);
    EXPECT_EQ(take_off_speed("tails", {"--code", "01C642:0700", "01AA5C:0900"}), -0x700);
    EXPECT_EQ(take_off_speed("tails", {"--set", "tails.jump_force=0x500"}), -0x500);
    EXPECT_EQ(take_off_speed("sonic", {"--set", "tails.jump_force=0x500"}), -0x680);
    EXPECT_TRUE(contains(said_by({"code", "decode", "01C642:0700"}, 0), "jump_force = 1792 (stock 1664) for tails"));
}

TEST(PatchCharacters, BothChangeUnlessOneIsNamed) {
    const Strings jump{"sonic2", "--set", "jump_force=0x700"};
    EXPECT_EQ(plain_codes(jump), (Strings{"01AA5C:0700", "01C642:0700"}));
    EXPECT_EQ(plain_codes(joined(jump, {"--character", "Sonic"})), Strings{"01AA5C:0700"});
    EXPECT_EQ(plain_codes(joined(jump, {"--character", "tails"})), Strings{"01C642:0700"});
    EXPECT_EQ(plain_codes(joined(jump, {"character=tails"})), Strings{"01C642:0700"});
    EXPECT_EQ(plain_codes({"sonic2", "--code", "01C642:0700"}), Strings{"01C642:0700"});
    EXPECT_EQ(plain_codes({"sonic2", "--set", "gravity=0x30", "--character", "tails"}), Strings{"016398:0030"});

    EXPECT_TRUE(contains(said_by({"patch", "sonic2", "--set", "tails.gravity=1"}, 2), "share one gravity"));
    EXPECT_TRUE(contains(said_by({"patch", "sonic2", "--set", "gravity=1", "--character", "knuckles"}, 2), "tails"));
    EXPECT_TRUE(contains(said_by({"patch", "sonic2", "--set", "super_jump_force=1", "--character", "tails"}, 2),
                         "changes nothing for tails"));
}

TEST(PatchCharacters, EverySetOfCodesReadsBackAsItself) {
    const nlohmann::json game = nlohmann::json::parse(run_subpixel({"games", "sonic2", "--json"}).out);
    Strings settings{"--set",
                     "spindash_boundary_fix=true",
                     "air_speed_cap=false",
                     "roll_jump_lock=false",
                     "snap_scales_with_speed=false",
                     "impatience=false",
                     "spindash_step=0x91"};
    for (const nlohmann::json& rule : game["rules"]) {
        if (rule.contains("addresses") && !rule["addresses"].empty())
            settings.push_back(rule["name"].get<std::string>() + "=" + std::to_string(rule["stock"].get<int>() + 1));
    }
    ASSERT_GT(settings.size(), 45);
    for (const Strings& who : {Strings{}, {"--character", "sonic"}, {"--character", "tails"}}) {
        const Strings codes = plain_codes(joined(joined({"sonic2"}, settings), who));
        EXPECT_EQ(plain_codes(joined({"sonic2", "--code"}, codes)), codes);
    }
}

TEST(PatchSwitches, OneWordOrByteIsEnoughForSome) {
    EXPECT_EQ(plain_codes({"sonic2", "--set", "roll_jump_lock=false"}), (Strings{"01AAE8:4E75", "01C6C4:4E75"}));
    EXPECT_EQ(plain_codes({"tmnt", "--set", "spin=false"}), Strings{"A03F?08:07"});
    EXPECT_TRUE(contains(said_by({"code", "decode", "YAUXYEAA"}, 0), "spin = false"));
    EXPECT_TRUE(contains(said_by({"code", "decode", "01AAE8:4E75"}, 0), "roll_jump_lock = false"));
    EXPECT_TRUE(contains(said_by({"code", "decode", "01AAE8:4E71"}, 0), "no rule that we model"));
}

TEST(PatchSwitches, WhatCannotBeDoneIsRefusedWithTheReason) {
    const auto refusal = [](const Strings& arguments) { return said_by(joined({"patch"}, arguments), 2); };
    EXPECT_TRUE(contains(refusal({"sonic2", "--set", "drop_dash=true"}), "too much new code"));
    EXPECT_TRUE(contains(refusal({"tmnt", "--set", "double_jump=true"}), "too much new code"));
    EXPECT_TRUE(contains(refusal({"sonic2", "--set", "flight=true"}), "no patch for flight"));
    EXPECT_TRUE(contains(refusal({"sonic2", "--set", "drop_dash_speed=1"}), "without --set drop_dash=true"));
    EXPECT_TRUE(contains(refusal({"sonic2", "--code", "01AD06:000E"}), "are not that patch"));
    EXPECT_TRUE(contains(refusal({"sonic2", "--code", "0EBD6A:4EB9"}), "are not that patch"));
    EXPECT_TRUE(contains(refusal({"sonic2", "--set", "gravity=1", "--modified-rom"}), "add --rom"));
}

TEST(PatchSwitches, ARomWhoseHookOrFreeSpaceIsInUseIsRefused) {
    Scratch folder;
    std::string hack(0x100000, '\0');
    hack.replace(0x100, 4, "SEGA");
    for (const std::size_t hook : {0x1AD04, 0x1C7C6}) hack.replace(hook, 6, std::string("\x4E\xB9\0\0\x13\x70", 6));
    const auto patch = [&](const std::string& rom, int status) {
        return said_by({"patch", "sonic2", "--set", "spindash_boundary_fix=true", "--rom",
                        folder.write("hack.bin", rom), "--modified-rom", "-o", folder / "fix.ips"},
                       status);
    };
    EXPECT_TRUE(contains(patch(std::string(hack).replace(0xEBD70, 1, "x"), 2), "is in use at $EBD70"));
    EXPECT_TRUE(contains(patch(std::string(hack).replace(0x1C7C9, 1, "x"), 2), "its code at $1C7C6"));
    EXPECT_FALSE(std::filesystem::exists(folder / "fix.ips"));
    patch(hack, 0);
    EXPECT_TRUE(contains(patch(with_ips(hack, contents_of(folder / "fix.ips")), 2), "its code at $1AD04"));
}

TEST(PatchNotes, SayWhatIsBluntedAndWhatHitsAnotherBank) {
    const auto notes = [](const Strings& settings) { return said_by(joined({"patch", "tmnt", "--set"}, settings), 0); };
    EXPECT_TRUE(contains(notes({"high_speed=-8px"}), "high_speed = -2048 is blunted by rise_cap = -7"));
    EXPECT_FALSE(contains(notes({"high_speed=-8px", "rise_cap=-8"}), "blunted"));
    EXPECT_TRUE(contains(notes({"short_tick=6"}), "TAOXIAGA also changes bank 2"));
    EXPECT_FALSE(contains(notes({"gravity=90"}), "bank"));
    EXPECT_TRUE(contains(said_by({"run", "examples/tmnt/jumps.toml", "--code", "TAOXIAGA"}, 0), "changes bank 2"));
}

TEST(PatchNotes, DoNotSpeakOfADropDashThatIsOff) {
    const testing::Scratch folder;
    const Strings low_cap{"patch", "sonic2", "-o", folder / "cap.ips", "--set", "roll_speed_cap=2000"};
    EXPECT_FALSE(contains(said_by(low_cap, 0), "drop_dash_cap"));
    EXPECT_TRUE(contains(said_by(joined(low_cap, {"drop_dash=true"}), 0), "drop_dash_cap = 3072 is blunted"));
}

TEST(PatchScenario, TakesItsRulesAndNeedsNoLevel) {
    Scratch folder;
    const std::string scenario = folder.write(
        "hack.toml", "game = 'sonic2'\ncharacter = 'tails'\nlevel = 'gone.tmx'\n[rules]\njump_force = 0x700\n");
    EXPECT_EQ(plain_codes({scenario, "--set", "gravity=0x30"}), (Strings{"016398:0030", "01AA5C:0700", "01C642:0700"}));
    said_by({"patch", scenario, "-o", scenario, "--force"}, 2);
}
}  // namespace
}  // namespace subpixel::testing
