#include <fmt/core.h>

#include <random>

#include "cheats/patch_files.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/csv.hpp"
#include "subpixel/formats/patch.hpp"
#include "subpixel/formats/rule_codes.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;
using testing::error_of;
using Strings = std::vector<std::string>;
using enum RomSite::Part;

TEST(Codes, EveryRecordedCodeHoldsInBothDirections) {
    for (const Console console : {Console::nes, Console::genesis}) {
        CsvReader table(console == Console::nes ? "reference/game-genie-nes.csv" : "reference/game-genie-genesis.csv",
                        std::array<std::string_view, 1>{"code"});
        int rows = 0;
        for (; table.next_row(); ++rows) {
            const auto hex = [&](int column) { return parse_integer("$" + std::string(table.cells()[column])); };
            const Code code{console, static_cast<std::uint32_t>(*hex(1)), static_cast<std::uint16_t>(*hex(2)), hex(3)};
            EXPECT_EQ(to_plain(decode_code(table.cells()[0])), to_plain(code));
            EXPECT_EQ(to_genie(code), table.cells()[0]);
            EXPECT_EQ(decode_code(to_plain(code)), code);
        }
        EXPECT_EQ(rows, 140);
    }
}

TEST(Codes, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(to_plain(decode_code(" scra-bjx0 ")), "009C76:5478");
    EXPECT_EQ(to_plain(decode_code("SCRABJX0")), "009C76:5478");
    EXPECT_EQ(decode_code("AAAAAAAA").console, Console::nes);
    EXPECT_EQ(decode_code("AAAAAAAA", Console::genesis).console, Console::genesis);
    EXPECT_EQ(to_plain(decode_code("GOSSIP")), "D1DD:14");  // Its flag claims eight letters.
    EXPECT_EQ(split_codes(Strings{"A+B, C", "D"}), (Strings{"A", "B", "C", "D"}));
    for (const char* wrong :
         {"", "TAOXIAG", "ATBT-AAIE", "QQQQQQ", "1000000:00", "A01D:", ":", "000344?00:6004", "A01D:-1"}) {
        EXPECT_NE(error_of([&] { decode_code(wrong); }), "no error") << wrong;
    }
}

TEST(Codes, AGenieCannotActOutsideTheRom) {
    const auto refusal = [](const char* plain) { return error_of([&] { check_genie_address(decode_code(plain)); }); };
    EXPECT_TRUE(contains(refusal("FFB012:00FE"), "RAM"));
    EXPECT_TRUE(contains(refusal("0460:10"), "RAM"));
    EXPECT_TRUE(contains(refusal("400000:0000"), "past"));
    EXPECT_TRUE(contains(refusal("000345:0000"), "odd"));
    EXPECT_EQ(refusal("3FFFFE:0000"), "no error");
}

/// A game with a rule of every kind, and a ROM of noise that keeps them.
struct Toy {
    struct Rules {
        int speed = 0x600;
        int first = 0x800;
        int step = 0x80;
        int delay = 30;
        int lost = 1;
        bool fix = false;
    };

    static constexpr std::array speed_words{RomSite{0x400}, RomSite{0x9000, whole_word, true}};
    static constexpr std::array table{RomSite{0x500}, RomSite{0x502, whole_word, false, "step", 1},
                                      RomSite{0x504, whole_word, false, "step", 2}};
    static constexpr std::array genesis_delay{RomSite{0x601, whole_byte}};
    static constexpr std::array speed_halves{RomSite{0xA000, high_byte}, RomSite{0xA005, low_byte}};
    static constexpr std::array nes_delay{RomSite{0xA100, whole_byte}, RomSite{0xA200, whole_byte}};
    static constexpr std::size_t nes_bank_start = 16 + 2 * 0x4000 - 0x8000;

    Rules stock;
    std::array<Rule, 6> rules{Rule{"speed", range(0, 0x7FFF), "", member<&Rules::speed>(), Certainty::ours},
                              Rule{"first", range(0, 0xFFFF), "", member<&Rules::first>(), Certainty::ours},
                              Rule{"step", range(0, 0x7FFF), "", member<&Rules::step>(), Certainty::ours},
                              Rule{"delay", range(0, 1000), "", member<&Rules::delay>(), Certainty::ours},
                              Rule{"lost", range(0, 9), "", member<&Rules::lost>(), Certainty::read_from_code},
                              Rule{"fix", on_off, "", member<&Rules::fix>(), Certainty::ours}};
    Cartridge cartridge{.name = "Toy (World)", .bank = 2};
    GameInfo game{.name = "toy", .rules = rules, .stock_rules = &stock, .cartridge = &cartridge};
    std::string rom;

    explicit Toy(Console console) {
        game.console = console;
        const bool nes = console == Console::nes;
        if (nes) {
            rules[0].sites = speed_halves;
            rules[3].sites = nes_delay;
        } else {
            rules[0].sites = speed_words;
            rules[1].sites = table;
            rules[3].sites = genesis_delay;
            cartridge.master_code = "ATBT-AA4E";
        }
        rom = built(stock);
        cartridge.crc32 = cheats::crc32_of(rom.substr(nes ? 16 : 0));
        cartridge.size = rom.size();
        cartridge.checksum = word_at(rom, 0x18E);
    }

    static std::uint16_t word_at(const std::string& bytes, std::size_t at) {
        return static_cast<std::uint8_t>(bytes[at]) << 8 | static_cast<std::uint8_t>(bytes[at + 1]);
    }

    /// The ROM as its own makers would have built it with these values.
    [[nodiscard]] std::string built(const Rules& values) const {
        std::minstd_rand noise(1);
        std::string bytes(0x10000, '\0');
        for (char& byte : bytes) byte = static_cast<char>(noise());
        if (game.console == Console::nes) {
            bytes.insert(0, std::string("NES\x1A\4", 5) + std::string(11, '\0'));
            bytes[nes_bank_start + 0xA000] = static_cast<char>(values.speed >> 8);
            bytes[nes_bank_start + 0xA005] = static_cast<char>(values.speed);
            bytes[nes_bank_start + 0xA100] = bytes[nes_bank_start + 0xA200] = static_cast<char>(values.delay);
            return bytes;
        }
        const auto put = [&](std::size_t at, int word) {
            bytes.replace(at, 2, {static_cast<char>(word >> 8), static_cast<char>(word)});
        };
        bytes.replace(0x100, 4, "SEGA");
        put(0x400, values.speed);
        put(0x9000, -values.speed);
        for (int n = 0; n < 3; ++n) put(0x500 + 2 * n, values.first + n * values.step);
        put(0x600, 0x7000 | values.delay);
        unsigned sum = 0;
        for (std::size_t at = 0x200; at < bytes.size(); at += 2) sum += word_at(bytes, at);
        put(0x18E, static_cast<int>(sum));
        return bytes;
    }

    [[nodiscard]] RuleSet with(std::initializer_list<const char*> settings) const {
        RuleSet set(game);
        for (const char* setting : settings) set.assign(setting);
        return set;
    }

    [[nodiscard]] RuleSet cheated(const Strings& codes) const {
        RuleSet set(game);
        Strings notes;
        apply_codes(set, codes, notes);
        return set;
    }
};

Strings texts_of(const Patch& patch) {
    Strings texts;
    texts.reserve(patch.codes.size());
    for (const Patch::Line& line : patch.codes) texts.push_back(line.text);
    return texts;
}

TEST(RuleCodes, ARuleChangesInEveryPlaceAndOnlyWhereItDiffers) {
    const Toy genesis(Console::genesis);
    EXPECT_EQ(texts_of(make_patch(genesis.with({"speed=0x700", "step=0x100"}), PatchFormat::par, {})),
              (Strings{"000344:6004", "000400:0700", "009000:F900", "000502:0900", "000504:0A00"}));
    const Toy nes(Console::nes);
    EXPECT_EQ(texts_of(make_patch(nes.with({"speed=0x601", "delay=200"}), PatchFormat::par, {})),
              (Strings{"A005?00:01", "A100?1E:C8", "A200?1E:C8"}));
    EXPECT_EQ(code_count(nes.with({"speed=0x701"})), 2);
    EXPECT_EQ(code_count(nes.with({})), 0);
}

TEST(RuleCodes, CodesReadBackAsTheRulesThatMadeThem) {
    std::mt19937 random(7);
    for (const Console console : {Console::nes, Console::genesis}) {
        const Toy toy(console);
        for (int trial = 0; trial < 300; ++trial) {
            RuleSet rules(toy.game);
            for (const char* name :
                 console == Console::nes ? std::vector{"speed", "delay"} : std::vector{"speed", "first", "step"}) {
                if (random() % 2 == 0)
                    rules.set(name, static_cast<Value>(random() % (name[0] == 'd' ? 0x100 : 0x4000)));
            }
            const Strings codes = genie_codes(rules);
            EXPECT_EQ(code_count(rules), codes.size());
            EXPECT_TRUE(toy.cheated(codes) == rules);
        }
    }
}

TEST(RuleCodes, WhatNoConstantCanDoIsRefusedWithTheReason) {
    const Toy toy(Console::genesis);
    for (const auto& [setting, reason] : {std::pair{"fix=true", "written no patch"},
                                          {"lost=2", "no known address"},
                                          {"delay=256", "does not fit"},
                                          {"first=0xFFF0", "does not fit"},
                                          {"delay=5", "give --rom"}}) {
        const RuleSet rules = toy.with({setting});
        EXPECT_TRUE(contains(error_of([&] { genie_codes(rules); }), reason));
        EXPECT_FALSE(code_count(rules));
    }
    EXPECT_EQ(make_patch(toy.with({"delay=5"}), PatchFormat::par, RomFile{"toy.bin", toy.rom}).codes.at(1).text,
              "000600:7005");
}

TEST(RuleCodes, CodesThatWeCannotModelAreRefused) {
    const Toy toy(Console::nes);
    const auto refusal = [&](const Strings& codes) { return error_of([&] { std::ignore = toy.cheated(codes); }); };
    EXPECT_TRUE(contains(refusal({"A100?1E:05"}), "only some of its places"));
    EXPECT_TRUE(contains(refusal({"A100?1E:05", "A200?1E:06"}), "only some of its places"));
    EXPECT_TRUE(contains(refusal({"A005?00:01", "A005?00:02"}), "keep one"));
    EXPECT_TRUE(contains(refusal({"A005?01:02"}), "another bank or revision"));
    EXPECT_TRUE(contains(refusal({"A006:02"}), "no rule that we model"));
    EXPECT_TRUE(contains(refusal({"0460:02"}), "RAM"));
    EXPECT_TRUE(contains(refusal({"ATBT-AA4E"}), "another console"));
    EXPECT_TRUE(contains(refusal({"A000:80"}), "speed"));
    EXPECT_TRUE(Toy(Console::genesis).cheated({"ATBT-AA4E"}).changed().empty());
}

TEST(Patches, TheWrongRomIsRefused) {
    const Toy toy(Console::genesis);
    const auto refusal = [&](const std::string& bytes, bool modified) {
        return error_of([&] {
            make_patch(toy.with({"speed=1"}), PatchFormat::ips, RomFile{"my.bin", bytes, modified});
        });
    };
    EXPECT_TRUE(contains(refusal(toy.built({.delay = 1}), false), "my.bin: this is not Toy (World)"));
    EXPECT_EQ(refusal(toy.built({.delay = 1}), true), "no error");
    EXPECT_TRUE(contains(refusal(toy.built({.speed = 0x500}), true), "$05 at $0400"));
    EXPECT_TRUE(contains(refusal(toy.rom.substr(0, 0x1000), true), "ends before"));
    EXPECT_TRUE(contains(refusal(Toy(Console::nes).rom, false), "not a Genesis ROM"));
    EXPECT_TRUE(contains(refusal("", false), "not a Genesis ROM"));
}

TEST(Patches, APatchedCopyIsTheRomThatTheNewRulesWouldBuild) {
    for (const Console console : {Console::nes, Console::genesis}) {
        const Toy toy(console);
        const Toy::Rules values{.speed = 0x7F1, .delay = 7};
        const RuleSet rules(toy.game, &values);
        EXPECT_TRUE(make_patch(rules, PatchFormat::rom, RomFile{"toy", toy.rom}).file == toy.built(values));
        EXPECT_TRUE(contains(error_of([&] { make_patch(rules, PatchFormat::rom, {}); }), "add --rom"));
    }
}

TEST(Patches, AnInterleavedRomServesForCodesOnly) {
    const Toy toy(Console::genesis);
    RomFile smd{"toy.smd", std::string(512, '\0')};
    for (std::size_t block = 0; block < toy.rom.size(); block += 0x4000) {
        for (const std::size_t odd : {1, 0}) {
            for (std::size_t at = odd; at < 0x4000; at += 2) smd.bytes += toy.rom[block + at];
        }
    }
    EXPECT_EQ(make_patch(toy.with({"delay=5"}), PatchFormat::par, smd).codes.at(1).text, "000600:7005");
    EXPECT_TRUE(
        contains(error_of([&] { make_patch(toy.with({"delay=5"}), PatchFormat::ips, smd); }), "convert it to .bin"));
}

TEST(Patches, ATrainerMovesOffsetsAndOtherBanksAreChecked) {
    const Toy toy(Console::nes);
    RomFile file{"toy.nes", toy.rom};
    file.bytes[6] = 4;
    file.bytes.insert(16, 512, '\0');
    EXPECT_EQ(make_patch(toy.with({"speed=0x601"}), PatchFormat::ips, file).file,
              "PATCH" + std::string("\0\xA2\x15\0\1\1", 6) + "EOF");
    file = {"toy.nes", toy.rom, true};
    file.bytes[16 + 0x2005] = 0;
    EXPECT_TRUE(
        contains(make_patch(toy.with({"speed=0x601"}), PatchFormat::genie, file).notes.at(0), "also changes bank 0"));
}

TEST(Patches, BpsIsByteForByteWhatFlipsWrites) {
    const std::string source("\0\1\2\3\4\5\6\7", 8);
    EXPECT_EQ(cheats::bps_file({{3, {3, 0xAA}}}, source.size(), cheats::crc32_of(source)),
              "BPS1\x88\x88\x80\x88\x81\xAA\x8C\x9F\x68\xAA\x88\x78\x95\x9D\xF5\xE4\x63\x15\x65");
}

TEST(Patches, ALongCheatIsSplitToFitAnEmulatorsBuffer) {
    const std::string file = cheats::cht_file(std::array{cheats::Cheat{"many", Strings(26, "ATBT-AA4E")}});
    EXPECT_TRUE(file.starts_with("cheats = 2\n\ncheat0_desc = \"many\"\ncheat0_code = \"ATBT-AA4E+ATBT-AA4E+"));
    EXPECT_TRUE(file.ends_with("cheat1_code = \"ATBT-AA4E\"\ncheat1_enable = true\n"));
}

/// What RetroArch loads from `rom` and a patch. If it rejects the patch, that is `rom` itself.
std::string patched_by_retroarch(const std::string& rom, const std::string& patch, std::string_view kind) {
    testing::Scratch folder;
    std::string settings = "config_save_on_exit = false\nhistory_list_enable = false\ncore_info_cache_enable = false\n";
    for (const char* driver : {"video", "audio", "input", "input_joypad", "menu", "midi", "camera", "location"}) {
        settings += fmt::format("{}_driver = \"null\"\n", driver);
    }
    const testing::Outcome outcome = testing::run_program(
        {"env", "HOME=" + folder / "", "XDG_CONFIG_HOME=" + folder / "", "dbus-run-session", "timeout", "20",
         "retroarch", "--config", folder.write("settings.cfg", settings), "--libretro", SAVING_CORE, "--max-frames=1",
         fmt::format("--{}={}", kind, folder.write("changes", patch)), folder.write("rom.bin", rom)});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return testing::contents_of(folder / "rom.bin.loaded");
}

TEST(Patches, RetroArchTurnsThemIntoTheRomThatTheNewRulesWouldBuild) {
    if (testing::run_program({"sh", "-c", "command -v retroarch && command -v dbus-run-session"}).status != 0) {
        GTEST_SKIP() << "install retroarch and dbus";
    }
    for (const Console console : {Console::nes, Console::genesis}) {
        const Toy toy(console);
        Toy::Rules values{.speed = 0x7F1, .delay = 7};
        if (console == Console::genesis) values.step = 0x123;
        const RuleSet rules(toy.game, &values);
        const RomFile file{"toy", toy.rom};
        const std::string ips = make_patch(rules, PatchFormat::ips, file).file;
        const std::string bps = make_patch(rules, PatchFormat::bps, file).file;
        EXPECT_TRUE(patched_by_retroarch(toy.rom, ips, "ips") == toy.built(values));
        EXPECT_TRUE(patched_by_retroarch(toy.rom, bps, "bps") == toy.built(values));
        EXPECT_EQ(make_patch(rules, PatchFormat::ips, {}).file, ips);
        if (console == Console::nes) continue;
        EXPECT_EQ(make_patch(rules, PatchFormat::bps, {}).file, bps);
    }
}
}  // namespace
}  // namespace subpixel
