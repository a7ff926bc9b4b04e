#include "subpixel/jobs/convert.hpp"

#include "subpixel/catalog/catalog.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/formats/movie.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using testing::contains;
using testing::error_of;

class Converting : public ::testing::Test {
protected:
    /// The rows of the movie that `keys` make.
    std::string rows_after(std::string_view keys, ConvertRequest request, std::string_view name = "new.bk2") {
        request.input = folder.write("route.keys", keys);
        request.output = folder / name;
        request.force = true;
        convert(request);
        return to_keys(parse_movie(read_bytes(request.output), request.output).rows);
    }

    /// Six rows, of which 1 and 2 are marked as lag.
    std::string project() {
        std::string log = "LogKey:#P1 Up|P1 Left|P1 Right|#P2 A|\n";
        for (int row = 0; row < 6; ++row) log += "|U..|A|\n";
        testing::run_program({"cmake", "-E", "chdir", folder / "", "cmake", "-E", "tar", "cf", "old.tasproj",
                              "--format=zip", folder.write("Input Log.txt", log),
                              folder.write("LagLog", R"({"1":false,"2":true,"3":true})")});
        return folder / "old.tasproj";
    }

    testing::Scratch folder;
    const GameInfo* sonic = find_game("sonic2").game;
    const GameInfo* turtles = find_game("tmnt").game;
};

TEST_F(Converting, StepsGoRoundTheLagThatAProjectMarks) {
    EXPECT_EQ(rows_after("R L R", {.game = sonic, .into = project(), .at = 0}), "R|A U|A*2 L|A R|A U|A");
    EXPECT_EQ(rows_after("R L", {.game = sonic, .into = project(), .at = 2}), "U|A*3 R|A L|A U|A");
    EXPECT_EQ(rows_after("R L", {.as_rows = true, .into = project(), .at = 0}), "R|A L|A U|A*4");
}

TEST_F(Converting, ARoutesOwnLagBecomesRows) {
    EXPECT_EQ(rows_after("R L~2 R", {.game = sonic}), "R L*3 R");
    EXPECT_EQ(rows_after("R L~1", {.game = sonic, .into = project(), .at = 0}), "R|A L|A*2 U|A*3");
}

TEST_F(Converting, AsksWhenStepsAndRowsDiffer) {
    EXPECT_TRUE(contains(error_of([&] { rows_after("R L", {.into = project(), .at = 0}); }), "it marks lag"));
    EXPECT_EQ(rows_after("R L", {.into = project(), .at = 3}), "U|A*3 R|A L|A U|A");

    const std::string movie =
        folder.write("old.fm2", "version 3\nromFilename Teenage Mutant Ninja Turtles (U) [!]\n|0|........|||\n");
    EXPECT_TRUE(contains(error_of([&] { rows_after("R", {.into = movie, .at = 0}, "new.fm2"); }), "--game tmnt"));
    EXPECT_EQ(rows_after("R", {.game = turtles, .into = movie, .at = 0}, "new.fm2"), "R*2");
    EXPECT_EQ(rows_after("R", {.as_rows = true, .into = movie, .at = 0}, "new.fm2"), "R");
}

TEST_F(Converting, AMovieIsReplacedOnlyByForce) {
    rows_after("R*5", {});
    const std::string before = read_bytes(folder / "new.bk2");
    const std::string keys = folder.write("other.keys", "L");
    EXPECT_TRUE(contains(error_of([&] { convert({keys, folder / "new.bk2"}); }), "--force"));
    EXPECT_EQ(read_bytes(folder / "new.bk2"), before);
}
}  // namespace
}  // namespace subpixel
