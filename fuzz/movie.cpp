// Movies, read and then spliced. The first line is the file's extension.
#include "subpixel/formats/movie.hpp"

#include "harness.hpp"
#include "movies/archive.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/formats/inputs.hpp"

namespace subpixel::fuzz {
namespace {
/// No mutation gets past a zip's checksums, so a project comes unpacked: its lag log, its platform, then its input log.
std::string packed_project(std::string_view text) {
    movies::Archive archive("", "project");
    for (const char* member : {"LagLog", "Header.txt"}) archive.write(member, std::string(take_line(text)));
    archive.write("Input Log.txt", std::string(text));
    return archive.finish();
}

void splice_into(const Movie& movie, std::string_view bytes, const Path& path) {
    const std::vector<Input> jump(3, button::right | button::a);
    const std::size_t at = movie.rows.size() / 2;
    std::string spliced;
    if (!accepts([&] { spliced = splice_movie(bytes, path, jump, at); })) return;
    std::vector<Input> expected = movie.rows;
    expected.resize(std::max(expected.size(), at + jump.size()));
    for (std::size_t row = at; row < at + jump.size(); ++row) expected[row].pads[0] = jump[0].pads[0];
    require(parse_movie(spliced, path).rows == expected, "a splice changes its own rows and no others");
}

void read(std::string_view text) {
    const Path path = "fuzzed" + std::string(take_line(text));
    if (path.has_parent_path() || path != "fuzzed" + extension_of(path) || !is_movie(path)) return;
    const std::string bytes = path.extension() == ".tasproj" ? packed_project(text) : std::string(text);
    Movie movie;
    if (!accepts([&] { movie = parse_movie(bytes, path); })) return;
    splice_into(movie, bytes, path);
    std::vector<std::string> notes;
    const GameInfo* game = find_game(movie.console == Console::nes ? "tmnt" : "puyo-tsu").game;
    accepts([&] { read_inputs(saved(path, bytes), {game, text.size() % 2}, notes); });
}
}  // namespace
}  // namespace subpixel::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    subpixel::fuzz::read(subpixel::fuzz::as_view(data, size));
    return 0;
}
