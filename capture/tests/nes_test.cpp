// capture in a real NES emulator, on a program of our own that keeps its state where TMNT does.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>

#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
/// Just enough of a 6502 assembler: bytes, and labels that are filled in at the end.
class Program {
public:
    enum Op : std::uint8_t {
        ora = 0x0D,
        bpl = 0x10,
        and_value = 0x29,
        and_with = 0x2D,
        rol = 0x2E,
        rti = 0x40,
        pha = 0x48,
        lsr_a = 0x4A,
        eor = 0x4D,
        pla = 0x68,
        dey = 0x88,
        sta = 0x8D,
        ldx_value = 0xA2,
        lda_value = 0xA9,
        lda = 0xAD,
        dex = 0xCA,
        dec = 0xCE,
        bne = 0xD0,
        inc = 0xEE,
        beq = 0xF0,
    };

    Program& at(const std::string& label) { return labels_[label] = origin + code_.size(), *this; }
    Program& op(Op op) { return byte(op); }
    Program& value(Op op, int value) { return byte(op).byte(value); }
    Program& cell(Op op, int address) { return byte(op).byte(address).byte(address >> 8); }
    Program& store(int address, int number) { return value(lda_value, number).cell(sta, address); }
    Program& branch(Op op, const std::string& label) { return branches_[code_.size() + 1] = label, value(op, 0); }

    /// An iNES file: one bank of code, which begins at `reset`, and one of blank tiles.
    std::string rom() {
        for (const auto& [at, label] : branches_) code_[at] = static_cast<char>(labels_.at(label) - origin - at - 1);
        code_.resize(0x3FFA);
        for (const char* vector : {"nmi", "reset", "reset"}) byte(labels_.at(vector)).byte(labels_.at(vector) >> 8);
        return std::string("NES\x1A\1\1") + std::string(10, '\0') + code_ + std::string(0x2000, '\0');
    }

private:
    static constexpr std::size_t origin = 0xC000;
    Program& byte(std::size_t value) { return code_.push_back(static_cast<char>(value)), *this; }

    std::string code_;
    std::map<std::string, std::size_t> labels_;
    std::map<std::size_t, std::string> branches_;
};

/// On odd frames, x goes up by 1 if Right is held and y down by 1 if A was pressed. With Select held, that takes so
/// long that a frame lags, and x is wrong meanwhile. The pad is read after the logic. Start zeroes the clock, so that
/// no test depends on how long the emulator takes to boot.
std::string walker_rom(int x = 0x480) {
    using enum Program::Op;
    constexpr int clock = 0x1E, busy = 0x1F, pressed = 0x30, held = 0x32, y = 0x460;
    constexpr int reading = 0x700, earlier_press = 0x701, new_press = 0x702;
    Program p;
    p.at("reset");
    for (const int zero : {clock, busy, pressed, held, earlier_press, 0x35, 0x3D, 0xB5, 0x450, 0x470, 0x490, 0x4B0,
                           0x4C0, 0x510, 0x520, 0x530, 0x540}) {
        p.store(zero, 0);
    }
    p.store(x, 40).store(y, 140).store(0x4E0, 0xFD).store(0x4F0, 0xC0).store(0x67, 3);
    p.store(0x1B, 4).store(0x34, 6).store(0x5C, 1);
    // The picture chip ignores writes until it has warmed up, for two frames.
    p.at("cold").cell(lda, 0x2002).branch(bpl, "cold").at("cool").cell(lda, 0x2002).branch(bpl, "cool");
    p.store(0x2000, 0x80).at("idle").branch(bne, "idle");

    p.at("nmi").op(pha).cell(lda, busy).branch(beq, "logic").op(pla).op(rti);
    p.at("logic").cell(inc, busy).cell(inc, clock).cell(lda, clock).value(and_value, 1).branch(beq, "pad");
    p.cell(lda, held).value(and_value, 0x20).branch(beq, "walk").cell(dec, x).value(ldx_value, 30);
    p.at("dawdle").op(dey).branch(bne, "dawdle").op(dex).branch(bne, "dawdle").cell(inc, x);
    p.at("walk").cell(lda, held).value(and_value, 0x01).branch(beq, "hop").cell(inc, x);
    p.at("hop").cell(lda, pressed).branch(bpl, "pad").cell(dec, y);

    p.at("pad").store(0x4016, 1).store(0x4016, 0).value(ldx_value, 8);
    p.at("button").cell(lda, 0x4016).op(lsr_a).cell(rol, reading).op(dex).branch(bne, "button");
    p.cell(lda, held).cell(eor, reading).cell(and_with, reading).cell(sta, new_press);
    p.cell(ora, earlier_press).cell(sta, pressed).cell(lda, new_press).cell(sta, earlier_press);
    p.cell(lda, reading).cell(sta, held).value(and_value, 0x10).branch(beq, "done").store(clock, 0);
    p.at("done").store(busy, 0).op(pla).op(rti);
    return p.rom();
}

class CaptureNes : public ::testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(std::filesystem::exists(SUBPIXEL_NES_CORE)) << "install libretro-nestopia and configure again";
        // Nestopia never frees its game database. The tests on the mock core watch our own code for leaks.
        setenv("LSAN_OPTIONS", "detect_leaks=0", 1);
    }
    void TearDown() override { unsetenv("LSAN_OPTIONS"); }

    Outcome capture(const std::string& input, std::vector<std::string> more) {
        more.insert(more.begin(), {"capture", "tmnt", "--core", SUBPIXEL_NES_CORE, "--rom", rom, "--input", input});
        return run_subpixel(more);
    }

    /// The input, x and y of each frame from row 10, where a step's two rows begin.
    std::string walk(const std::string& keys, std::vector<std::string> more = {}) {
        more.insert(more.end(), {"--trace", "-", "--from", "10"});
        const Outcome outcome = capture(scratch.write("in.keys", "S*10 " + keys + " ."), more);
        EXPECT_TRUE(contains(outcome.err, "frame 1 is row 10 "));
        std::istringstream lines(outcome.out.substr(outcome.out.find('\n') + 1));
        std::string result;
        for (std::string line; std::getline(lines, line);) {
            std::replace(line.begin(), line.end(), ',', ' ');
            std::string frame, input, x, x_sub, y;
            std::istringstream(line) >> frame >> input >> x >> x_sub >> y;
            result.append(input).append(":").append(x).append(",").append(y).append(" ");
        }
        return result;
    }

    Scratch scratch;
    std::string rom = scratch.write("walker.nes", walker_rom());
};

TEST_F(CaptureNes, TwoRowsMakeAStepThatActsOnThem) {
    EXPECT_EQ(walk("R*4 .*2 A*4 UB*2 DL*2"), "R:41,140 R:42,140 .:42,140 A:42,139 A:42,139 UB:42,139 DL:42,139 ");
}

TEST_F(CaptureNes, ATapInTheFirstHalfOfAStepCounts) { EXPECT_EQ(walk("RA R R*2"), "RA:41,139 R:42,139 "); }

TEST_F(CaptureNes, LagIsLeftOutAndItsStepIsReadOnceItIsOver) {
    EXPECT_EQ(walk("R RE R*5"), "R:41,140 R:42,140 R:43,140 ");
    const Outcome outcome = capture(scratch / "in.keys", {"--trace", scratch / "t.csv", "--from", "10", "--json"});
    EXPECT_TRUE(contains(outcome.out, R"([{"frame":1,"row":10,"frames":1},{"frame":2,"row":13,"frames":2}])"));
}

TEST_F(CaptureNes, AnAddressCanBeMoved) {
    rom = scratch.write("hack.nes", walker_rom(0x6AB));
    EXPECT_EQ(walk("R*4", {"--address", "X=$6ab"}), "R:41,140 R:42,140 ");
}

TEST_F(CaptureNes, WritesTheModelsColumnsAndAScenarioThatRuns) {
    const std::string keys = scratch.write("in.keys", "S*10 R*8");
    ASSERT_EQ(run_subpixel({"convert", keys, scratch / "in.fm2"}).status, 0);
    const Outcome outcome = capture(
        scratch / "in.fm2", {"--trace", scratch / "t.csv", "--from", "14", "--level", "reference/levels/flat.tmj"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_TRUE(contains(outcome.err, "untested"));
    EXPECT_TRUE(contains(contents_of(scratch / "t.toml"), "x = 42\ny = 140\nx_vel = -576\nturtle = \"donatello\"\n"));

    const Outcome model = run_subpixel({"run", scratch / "t.toml", "--trace", "-"});
    const std::string header = model.out.substr(0, model.out.find('\n'));
    EXPECT_EQ(contents_of(scratch / "t.csv"), header + "\n1,R,43,0,140,0,-576,0,0,0,0,0,0,,\n");
}

TEST_F(CaptureNes, AnFceuxMovieHasOneMoreRowAfterEachStart) {
    const auto first_row = [&](const std::string& input) {
        const std::string report = capture(input, {"--trace", scratch / "t.csv", "--from", "30", "--json"}).out;
        return std::stoi(report.substr(report.find("\"row\":") + 6));
    };
    std::string rows;
    for (int row = 0; row < 20; ++row) rows += "|0|........|||\n";
    // Steps begin on every other row, so one more row changes which is the first from row 30.
    const int plain = first_row(scratch.write("in.keys", ".*40"));
    EXPECT_EQ(first_row(scratch.write("in.fm2", "version 3\n" + rows + rows)), plain ^ 1);
    EXPECT_EQ(first_row(scratch.write("power.fm2", "version 3\n" + rows + "|2|........|||\n" + rows)), plain ^ 1);
}

TEST_F(CaptureNes, RefusesOppositesThatTheCoreWouldHide) {
    const Outcome outcome = capture(scratch.write("in.keys", ".*20 LR*4"), {"--trace", "-"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, "row 20 holds opposite directions"));
}

TEST_F(CaptureNes, RefusesTheCoreForAGenesisGame) {
    const Outcome outcome = run_subpixel({"capture", "sonic2", "--core", SUBPIXEL_NES_CORE, "--rom", rom, "--input",
                                          scratch.write("in.keys", "."), "--trace", "-"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, "2048 bytes of work RAM, not 65536"));
}

TEST_F(CaptureNes, RefusesWhatIsNotAnNesRom) {
    rom = scratch.write("letter.nes", std::string(1000, 'x'));
    const Outcome outcome = capture(scratch.write("in.keys", ".*10"), {"--trace", scratch / "t.csv"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, "letter.nes: nestopia_libretro.so cannot load it"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "t.csv"));
}
}  // namespace
}  // namespace subpixel::testing
