// Our double jump for the Turtles, patched into a small program of our own and run in a real NES emulator.
#include <array>
#include <cstdlib>
#include <random>

#include "subpixel/testing/patches.hpp"

namespace subpixel::testing {
namespace {
using Strings = std::vector<std::string>;

TEST(DoubleJumpPatch, RunsInNestopiaAsItDoesInTheModel) {
    Scratch folder;
    std::mt19937 random(1);
    std::string keys = "S*10 .*8 A*2 ";  // He falls from a height, and has a second jump to use.
    for (int press = 0; press < 150; ++press)
        keys += std::array{".", ".", "A", "A", "B", "AB"}[random() % 6] +
                ("*" + std::to_string(2 + random() % 12 * 2) + " ");
    std::string scenario = "game = 'tmnt'\n[start]\nx = 40\ny = 100\nstate = 6\n[level]\nrows = [";
    for (int row = 0; row < 12; ++row) scenario += "'" + std::string(16, row == 11 ? '#' : '.') + "',";
    const std::string model = folder.write("jumper.toml", scenario + "]\n");
    const std::string program = assembled_for_nes("test_program.asm");

    for (const Strings& settings :
         {Strings{"double_jump=true"}, {"double_jump=true", "high_tick=5", "high_speed=-1100", "spin=false"}}) {
        setenv("LSAN_OPTIONS", "detect_leaks=0", 1);  // Nestopia never frees its game database.
        const Outcome captured =
            run_subpixel({"capture", "tmnt", "--core", SUBPIXEL_NES_CORE, "--rom",
                          folder.write("jumper.nes", with_ips(program, ips_for("tmnt", settings))), "--input",
                          folder.write("presses.keys", keys + "."), "--from", "10", "--trace", folder / "jumper.csv"});
        unsetenv("LSAN_OPTIONS");
        ASSERT_EQ(captured.status, 0) << captured.err;
        Strings verify{"verify", model, "--set"};
        verify.insert(verify.end(), settings.begin(), settings.end());
        const Outcome verified = run_subpixel(verify);
        EXPECT_EQ(verified.status, 0) << verified.out << verified.err;
        EXPECT_EQ(run_subpixel({"verify", model}).status, 1);
    }
}
}  // namespace
}  // namespace subpixel::testing
