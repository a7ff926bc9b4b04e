// Other people's files, which are not part of the project. These tests are skipped where they are absent.
#include "subpixel/core/text.hpp"
#include "subpixel/formats/codes.hpp"
#include "subpixel/formats/csv.hpp"
#include "subpixel/formats/movie.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
class Samples : public ::testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(folder)) GTEST_SKIP() << "no samples at " << folder;
    }

    const Path folder = "../shared/samples";
};

TEST_F(Samples, MoviesHaveTheExpectedFigures) {
    CsvReader table(folder / "movies/expected.csv", std::array<std::string_view, 1>{"file"});
    int movies = 0;
    for (; table.next_row(); ++movies) {
        const Path path = folder / "movies" / table.cells()[0];
        const Movie movie = parse_movie(read_bytes(path), path);
        const auto holds = [](Pad buttons) { return [buttons](Input row) { return row.pads[0].any(buttons); }; };
        const auto count = [&](Pad buttons) {
            return std::count_if(movie.rows.begin(), movie.rows.end(), holds(buttons));
        };
        const auto first = std::find_if(movie.rows.begin(), movie.rows.end(), holds(button::every));
        const std::array figures{std::ssize(movie.rows), first == movie.rows.end() ? -1 : first - movie.rows.begin(),
                                 count(button::right), count(movie.console == Console::nes ? button::a : button::abc)};
        for (std::size_t n = 0; n < figures.size(); ++n) {
            EXPECT_EQ(std::to_string(figures[n]), table.cells()[n + 1]) << path << " " << table.header()[n + 1];
        }
    }
    EXPECT_EQ(movies, 10);
}

TEST_F(Samples, ASpliceChangesOnlyItsOwnRowsOfAMovie) {
    const std::vector<Input> jump(40, button::left | button::a);
    for (const auto& file : std::filesystem::directory_iterator(folder / "movies")) {
        if (!is_movie(file)) continue;
        const std::string bytes = read_bytes(file);
        Movie expected = parse_movie(bytes, file);
        const std::size_t at = expected.rows.size() - 2;
        expected.rows.resize(at + jump.size());
        for (std::size_t row = at; row < expected.rows.size(); ++row) expected.rows[row].pads[0] = jump[0].pads[0];
        const Movie spliced = parse_movie(splice_movie(bytes, file, jump, at), file);
        EXPECT_TRUE(spliced.rows == expected.rows) << file;
        EXPECT_TRUE(spliced.restarts == expected.restarts) << file;
        EXPECT_EQ(spliced.rom_name, expected.rom_name) << file;
    }
}

TEST_F(Samples, PublishedCodesDecode) {
    int codes = 0;
    for (const char* name : {"published-nes.csv", "published-genesis.csv"}) {
        for (CsvReader table(folder / "codes" / name, std::array<std::string_view, 1>{"code"}); table.next_row();
             ++codes) {
            const auto hex = [&](int column) { return parse_integer("$" + std::string(table.cells()[column])); };
            const Code code = decode_code(table.cells()[0]);
            EXPECT_TRUE(code.address == hex(1) && code.value == hex(2) && code.compare == hex(3)) << table.cells()[0];
        }
    }
    EXPECT_EQ(codes, 240);
}
}  // namespace
}  // namespace subpixel
