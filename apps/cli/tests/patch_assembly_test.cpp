// The bytes of our code patches against the assembly that they come from.
#include "subpixel/testing/patches.hpp"

namespace subpixel::testing {
namespace {
using Strings = std::vector<std::string>;

std::string in_hex(std::string_view bytes) {
    std::string hex;
    for (const unsigned char byte : bytes) hex += {"0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
    return hex;
}

struct SonicPatch {
    std::string name;
    Strings settings;
    std::size_t address = 0;
    std::vector<std::pair<std::size_t, std::string>> hooks;
    std::vector<std::pair<std::string, std::string>> equates{};
};

/// The routines at their address, and then the hooks.
std::string assembled(const SonicPatch& patch) {
    std::string source =
        contents_of("games/sonic/patches/rev01.inc") + contents_of("games/sonic/patches/" + patch.name + ".asm");
    for (const auto& [symbol, value] : patch.equates) {
        const std::size_t line = source.find("\n" + symbol + "\t") + 1;
        source.replace(line, source.find('\n', line) - line, (symbol + " equ ").append(value));
    }
    for (const auto& hook : patch.hooks) source += "\t" + hook.second + "\n";
    Scratch folder;
    run_tool({"m68k-linux-gnu-as", "--mri", "-m68000", folder.write("a.s", source), "-o", folder / "a.o"});
    // The linker would round an address up to a multiple of 4.
    const std::string script = "SECTIONS { .text " + std::to_string(patch.address) + " : SUBALIGN(2) { *(.text) } }";
    run_tool({"m68k-linux-gnu-ld", "-T", folder.write("a.ld", script), "--oformat=binary", folder / "a.o", "-o",
              folder / "a.bin"});
    return contents_of(folder / "a.bin");
}

TEST(PatchAssembly, SonicsBytesAreWhatOurAssemblyGives) {
    const std::string release = "jsr (SpindashFix_Release).l";
    const std::string left = "jsr (AirSpeed_LimitLeft).l";
    const std::string right = "jsr (AirSpeed_LimitRight).l";
    const SonicPatch drop_dash{"drop_dash",
                               {"drop_dash=true"},
                               0xEBDA6,
                               {{0x1AAB0, "jsr (DropDash_Jump).l"},
                                {0x18D64, "jmp (DropDash_Spring).l"},
                                {0x18FA4, "jmp (DropDash_Spring).l"},
                                {0x1A056, "jsr (DropDash_Watch).l"},
                                {0x1A33C, "jsr (DropDash_Charge).l"},
                                {0x1B0B6, "jsr (DropDash_Land).l"},
                                {0x1A0B4, "jsr (DropDash_Pose).l"}}};
    SonicPatch retuned = drop_dash;
    retuned.settings = {"drop_dash=true",
                        "drop_dash_frames=250",
                        "drop_dash_rise_limit=0x123",
                        "drop_dash_speed=1",
                        "super_drop_dash_speed=0x345",
                        "drop_dash_cap=0x234",
                        "super_drop_dash_cap=0x4000"};
    retuned.equates = {{"DropDash_Frames", "250"},      {"DropDash_RiseLimit", "$123"}, {"DropDash_Speed", "1"},
                       {"DropDash_SuperSpeed", "$345"}, {"DropDash_Cap", "$234"},       {"DropDash_SuperCap", "$4000"}};
    const std::vector<SonicPatch> patches{
        {"spindash_boundary_fix", {"spindash_boundary_fix=true"}, 0xEBD6A, {{0x1AD04, release}, {0x1C7C6, release}}},
        {"air_speed_cap",
         {"air_speed_cap=false"},
         0xEBD90,
         {{0x1A912, left}, {0x1A928, right}, {0x1C4F8, left}, {0x1C50E, right}}},
        drop_dash,
        retuned};

    constexpr std::size_t hook_size = 6;
    for (const SonicPatch& patch : patches) {
        // A patch leaves out the bytes that stay, and most hooks replace one call or jump with another.
        std::string rom(0x100000, '\0');
        for (const auto& hook : patch.hooks)
            rom.replace(hook.first, 2, hook.second[1] == 's' ? "\x4E\xB9" : "\x4E\xF9");
        rom = with_ips(rom, ips_for("sonic2", patch.settings));
        const std::string wanted = assembled(patch);
        std::string shipped = rom.substr(patch.address, wanted.size() - hook_size * patch.hooks.size());
        EXPECT_EQ(rom.find_first_not_of('\0', patch.address + shipped.size()), std::string::npos);
        for (const auto& hook : patch.hooks) shipped += rom.substr(hook.first, hook_size);
        EXPECT_EQ(in_hex(shipped), in_hex(wanted)) << patch.name;
    }
}

TEST(PatchAssembly, TheTurtlesBytesAreWhatOurAssemblyGives) {
    const auto shipped = [](const Strings& settings) {
        return in_hex(with_ips(std::string(0x20010, '\0'), ips_for("tmnt", settings)).substr(0xA007 + 0x8010, 70));
    };
    EXPECT_EQ(shipped({"double_jump=true"}), in_hex(assembled_for_nes("double_jump.asm")));
    EXPECT_EQ(shipped({"double_jump=true", "high_tick=5", "high_speed=-1100", "spin=false"}),
              in_hex(assembled_for_nes("double_jump.asm", {"-DHighTick=5", "-DHighSpeed=64436", "-DBoostedState=7"})));
}

}  // namespace
}  // namespace subpixel::testing
