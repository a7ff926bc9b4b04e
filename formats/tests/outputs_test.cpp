#include "subpixel/formats/outputs.hpp"

#include "subpixel/formats/json.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
namespace fs = std::filesystem;
using testing::contains;
using testing::contents_of;
using testing::error_of;

class Output : public ::testing::Test {
protected:
    /// "no error", or why a file with this name and these bytes was left as it was.
    std::string replace(std::string_view name, std::string_view bytes, FileKind kind, bool force = false) {
        const Path path = scratch.write(name, bytes);
        std::string error = error_of([&] { write_file(path, kind, "new", force); });
        EXPECT_EQ(contents_of(path), error == "no error" ? "new" : bytes) << name;
        return error;
    }

    [[nodiscard]] auto files() const { return std::distance(fs::directory_iterator(scratch / ""), {}); }

    testing::Scratch scratch;
};

TEST_F(Output, ReplacesAFileOfItsOwnKindAndNoOtherWhateverItsName) {
    const std::vector<std::pair<FileKind, std::string>> samples{
        {FileKind::trace, "Take 2\r\nframe;Input;x\r\n1;R;5\r\n"},
        {FileKind::board_table, "board,chains,score,final_board\n"},
        {FileKind::keys, "R*30 RA*4 # jump\n"},
        {FileKind::scenario, "# A gap.\ngame = 'tmnt'\n"},
        {FileKind::plot, "<svg></svg>"},
        {FileKind::page, "<!DOCTYPE html>\n"},
        {FileKind::codes, "ATBT-AA4E\nTAOXIAGA\n"},
        {FileKind::patch, "PATCHEOF"},
    };
    for (const auto& [kind, bytes] : samples) {
        for (const auto& written : samples)
            EXPECT_EQ(replace("out", bytes, written.first) == "no error", kind == written.first) << bytes;
        EXPECT_EQ(replace("out", "", kind), "no error");
        EXPECT_TRUE(contains(replace("notes.txt", "Things to try\n", kind), "--force"));
        EXPECT_EQ(replace("notes.txt", "Things to try\n", kind, true), "no error");
    }
    EXPECT_TRUE(contains(replace("log.csv", "frame,pos_x\n1,5\n", FileKind::trace), "not a trace"));
    EXPECT_TRUE(contains(replace("plan.toml", "game = 'tmnt'\n[vary]\n", FileKind::scenario), "not a scenario"));
    EXPECT_EQ(replace("edited.svg", "<?xml version='1.0'?>", FileKind::plot), "no error");
}

TEST_F(Output, ReplacesAMovieOnlyByForceAndARomOrAnInputNever) {
    EXPECT_TRUE(contains(replace("run.FM2", "anything", FileKind::movie), "it is a movie"));
    EXPECT_TRUE(contains(replace("renamed.svg", "PK\3\4", FileKind::plot), "it is a movie"));
    EXPECT_EQ(replace("run.fm2", "anything", FileKind::movie, true), "no error");
    EXPECT_TRUE(contains(replace("renamed.svg", "NES\x1A", FileKind::plot, true), "it is a ROM"));
    EXPECT_TRUE(contains(replace("game", std::string(0x100, '\0') + "SEGA", FileKind::plot, true), "it is a ROM"));

    const Path input = scratch.write("input.keys", "R");
    fs::create_symlink(input, scratch / "link");
    EXPECT_TRUE(contains(error_of([&] {
                             write_file(scratch / "link", FileKind::keys, "L", true, {&input, 1});
                         }),
                         "inputs"));
    Outputs outputs(true);
    outputs.add(scratch / "./input.keys", FileKind::keys);
    EXPECT_TRUE(contains(error_of([&] { outputs.protect(input); }), "one of this job's inputs"));
}

TEST_F(Output, ReplacesNothingThatTheUserDidNotName) {
    const Path keys = scratch.write("plan.keys", "R");
    EXPECT_TRUE(contains(error_of([&] { Outputs(false).add(keys, FileKind::keys, Named::derived); }), "did not name"));
    EXPECT_EQ(error_of([&] { Outputs(true).add(keys, FileKind::keys, Named::derived); }), "no error");
}

TEST_F(Output, TwoCannotBeOneFile) {
    fs::create_symlink("out", scratch / "link");
    fs::create_directory_symlink(".", scratch / "here");
    for (const char* same : {"out", "./out", "link", "here/out"}) {
        Outputs outputs(true);
        outputs.add(scratch / "out", FileKind::trace);
        EXPECT_TRUE(contains(error_of([&] { outputs.add(scratch / same, FileKind::plot); }), "different files"))
            << same;
    }
}

TEST_F(Output, AppearsOnCommitAndOtherwiseLeavesNothing) {
    {
        Outputs outputs(false);
        outputs.add(scratch / "abandoned", FileKind::keys).write("R");
    }
    Outputs interrupted(false);
    interrupted.add(scratch / "interrupted", FileKind::keys).write("R");
    discard_unfinished_outputs();
    EXPECT_EQ(files(), 0);

    Outputs outputs(false);
    outputs.add(scratch / "written", FileKind::keys).write("R");
    outputs.add(scratch / "unwritten", FileKind::keys);
    EXPECT_FALSE(fs::exists(scratch / "written"));
    outputs.commit();
    EXPECT_EQ(contents_of(scratch / "written"), "R");
    EXPECT_EQ(files(), 1);
}

TEST_F(Output, OneFailedWriteKeepsAllFromAppearing) {
    if (!fs::exists("/dev/full")) GTEST_SKIP();
    Outputs outputs(false);
    outputs.add(scratch / "good", FileKind::keys).write("R");
    outputs.add("/dev/full", FileKind::plot).write("<svg");
    EXPECT_TRUE(contains(error_of([&] { outputs.commit(); }), "/dev/full: cannot write it"));
    EXPECT_FALSE(fs::exists(scratch / "good"));
}

TEST_F(Output, KeepsAFilesModeAndALinkToIt) {
    const Path path = scratch.write("private.keys", "L");
    constexpr fs::perms mode = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(path, mode);
    fs::create_symlink(path, scratch / "link");
    write_file(scratch / "link", FileKind::keys, "R", false);
    EXPECT_EQ(contents_of(path), "R");
    EXPECT_EQ(fs::status(path).permissions(), mode);
    fs::permissions(path, fs::perms::owner_read);
    EXPECT_TRUE(contains(error_of([&] { write_file(path, FileKind::keys, "A", false); }), "read-only"));
}

TEST(Json, KeepsKeysInOrderAndTextAsText) {
    Json report{{"z", 1}, {"none", std::optional<int>()}, {"list", std::vector{0.5, 2.0}}, {"text", "\"\n\xFF"}};
    report["nested"].push_back({{"flag", true}});
    report.update({{"z", -2}});
    EXPECT_EQ(report.text(), R"({"z":-2,"none":null,"list":[0.5,2.0],"text":"\"\n)"
                             "\xEF\xBF\xBD"
                             R"(","nested":[{"flag":true}]})");
}
}  // namespace
}  // namespace subpixel
