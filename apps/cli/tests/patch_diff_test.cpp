// Diffs for a disassembly, on a few routines of our own that have its labels.
#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
using Strings = std::vector<std::string>;

class PatchDiff : public ::testing::Test {
protected:
    Outcome diff(Strings options) {
        options.insert(options.begin(), {"patch", "sonic2", "--format", "diff", "--disassembly", folder / "hack"});
        return run_subpixel(options);
    }

    void apply(const Strings& options) {
        const Outcome made = diff(options);
        ASSERT_EQ(made.status, 0) << made.err;
        const Outcome applied =
            run_program({"git", "-C", folder / "hack", "apply", folder.write("our.diff", made.out)});
        ASSERT_EQ(applied.status, 0) << applied.err << made.out;
    }

    std::string source(const std::string& name = "s2.asm") { return contents_of(folder / ("hack/" + name)); }

    Scratch folder;
};

TEST_F(PatchDiff, FindsAConstantPastAddedCodeAndKeepsTheRestOfItsLine) {
    const auto with_force = [](const std::string& dry) {
        return "Elsewhere:\r\n\tmove.w\t#1,d2\r\n\trts\r\nTails_Jump:\r\n\tbeq.s\tMine\r\n\trts\r\nMine:\r\n+\t" + dry +
               " ; mine\r\n\tmove.w\t#$380,d2\r\n\trts\r\nNext:\r\n\tmove.w\t#2,d2";
    };
    folder.write("hack/s2.asm", with_force("MOVE.W  #MyForce, d2"));
    apply({"--set", "jump_force=0x700", "--character", "tails"});
    EXPECT_EQ(source(), with_force("move.w\t#$700,d2"));
}

TEST_F(PatchDiff, FollowsARoutineIntoAnIncludedFile) {
    folder.write("hack/s2.asm", "\tinclude \"my code/fall.asm\"\n\tinclude \"generated.asm\"\n\tinclude \"s2.asm\"\n");
    folder.write("hack/my code/fall.asm", "ObjectMoveAndFall:\n\taddi.w\t#$38,y_vel(a0)");
    apply({"--set", "gravity=0x30"});
    EXPECT_EQ(source("my code/fall.asm"), "ObjectMoveAndFall:\n\taddi.w\t#$30,y_vel(a0)");
}

TEST_F(PatchDiff, ReadsAFileOnceWhateverItIsCalled) {
    const std::string includes = "\tinclude \"here/s2.asm\"\n\tinclude \"s2.asm" + std::string(1, '\0') + "/a/b\"\n";
    folder.write("hack/s2.asm", includes + "ObjectMoveAndFall:\n\taddi.w\t#$38,y_vel(a0)\n");
    std::filesystem::create_directory_symlink(".", folder / "hack/here");
    EXPECT_TRUE(contains(diff({"--set", "gravity=0x30"}).out, "+\taddi.w\t#$30,y_vel(a0)"));
}

TEST_F(PatchDiff, AddsOurRoutinesOnceAndHooksThem) {
    const std::string release = "_UpdateSpindash:\n\tjsr\tPlaySound\n\trts\n";
    folder.write("hack/s2.asm", "Sonic" + release + "Tails" + release + "; objects\nOff_Objects:\n");
    apply({"--set", "spindash_boundary_fix=true"});
    const std::string hooked =
        "_UpdateSpindash:\n\tjsr\t(SpindashFix_Release).l\t; Subpixel: spindash_boundary_fix = true\n\trts\n";
    EXPECT_EQ(source(), "Sonic" + hooked + "Tails" + hooked + "\teven\n" +
                            contents_of("games/sonic/patches/spindash_boundary_fix.asm") +
                            "\n; objects\nOff_Objects:\n");
    EXPECT_TRUE(contains(diff({"--set", "spindash_boundary_fix=true"}).err, "already has SpindashFix_Release"));
}

TEST_F(PatchDiff, RefusesRatherThanGuessOrWriteThere) {
    const std::string two = "\nObjectMoveAndFall:\n\taddi.w\t#$38,y_vel(a0)\n\taddi.w\t#1,y_vel(a0)\n";
    EXPECT_TRUE(contains(diff({"--set", "gravity=1"}).err, "there is no s2.asm"));
    folder.write("hack/s2.asm", two);
    EXPECT_TRUE(contains(diff({"--set", "gravity=1"}).err, "s2.asm:2: ObjectMoveAndFall has 2 of"));
    EXPECT_TRUE(contains(diff({"--set", "jump_force=1"}).err, "has no label Sonic_Jump"));
    EXPECT_TRUE(contains(diff({"--set", "gravity=56", "-o", folder / "hack/a.diff"}).err, "never write"));
    EXPECT_FALSE(std::filesystem::exists(folder / "hack/a.diff"));
    EXPECT_EQ(source(), two);
}
}  // namespace
}  // namespace subpixel::testing
