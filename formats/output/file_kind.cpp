#include "output/file_kind.hpp"

#include <algorithm>
#include <array>

#include "subpixel/core/error.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/codes.hpp"
#include "subpixel/formats/csv.hpp"
#include "subpixel/formats/document.hpp"
#include "subpixel/formats/movie.hpp"

namespace subpixel {
namespace {
constexpr std::size_t opening_bytes = 1 << 16;

struct Sign {
    std::string_view text;
    FileKind kind;
};

constexpr auto first_bytes = std::to_array<Sign>({
    {"NES\x1A", FileKind::rom},
    {"PK\x03\x04", FileKind::movie},  // Or a zipped ROM, which is as precious.
    {"Gens Movie", FileKind::movie},
    {"version 3", FileKind::movie},
    {"PATCH", FileKind::patch},
    {"BPS1", FileKind::patch},
    {"\x89PNG", FileKind::picture},
    {"GIF87a", FileKind::picture},
    {"GIF89a", FileKind::picture},
    {"<svg", FileKind::plot},
    {"<!DOCTYPE html", FileKind::page},
    {"<!doctype html", FileKind::page},
    {"cheats = ", FileKind::codes},
    {"--- ", FileKind::source_diff},
    {"diff ", FileKind::source_diff},
});

/// Not .txt, .md or .toml, which people use for anything.
constexpr auto extensions = std::to_array<Sign>({
    {".csv", FileKind::trace},
    {".keys", FileKind::keys},
    {".svg", FileKind::plot},
    {".html", FileKind::page},
    {".htm", FileKind::page},
    {".png", FileKind::picture},
    {".gif", FileKind::picture},
    {".bmp", FileKind::picture},
    {".cht", FileKind::codes},
    {".ips", FileKind::patch},
    {".bps", FileKind::patch},
    {".diff", FileKind::source_diff},
    {".patch", FileKind::source_diff},
});

bool is_rom(std::string_view extension, std::string_view opening) {
    constexpr std::size_t genesis_header = 0x100;
    const bool says_sega = opening.substr(0, genesis_header + 5).find("SEGA", genesis_header) != opening.npos;
    const bool binary = opening.find('\0') != opening.npos;
    return extension == ".nes" || extension == ".gen" || extension == ".smd" ||
           (binary && (extension == ".md" || extension == ".bin" || says_sega));
}

/// Whether one of our readers takes the file.
bool reads(const std::function<bool()>& reader) {
    try {
        return reader();
    } catch (const Error&) {
        return false;
    }
}

bool has_column(std::string_view text, std::string_view name) {
    return reads([&] { return CsvReader("", text, {&name, 1}).column(name).has_value(); });
}

bool is_code_list(std::string_view text) {
    const std::array lines{std::string(text)};
    const std::vector<std::string> codes = split_codes(lines);
    for (const std::string& code : codes) decode_code(code);
    return !codes.empty();
}

std::optional<FileKind> kind_of_text(const Path& path, std::string_view text) {
    if (has_column(text, "input")) return FileKind::trace;
    if (has_column(text, "final_board")) return FileKind::board_table;
    if (reads([&] { return is_code_list(text); })) return FileKind::codes;
    if (reads([&] { return extension_of(path) != ".csv" && !parse_keys(text).empty(); })) return FileKind::keys;
    const auto is_scenario = [&] {
        const Node document = Node::load(path);
        return document.find("game") != nullptr && document.find("vary") == nullptr;  // A plan names a game too.
    };
    if (text.find('=') != text.npos && reads(is_scenario)) return FileKind::scenario;
    // Any other table is somebody's own data, such as an emulator's log.
    const bool table = text.find_first_of(",;\t") != text.npos || has_column(text, "board");
    if (table && extension_of(path) == ".csv") return FileKind::other;
    return {};
}
}  // namespace

FileKind kind_of_file(const Path& path) {
    std::string opening(opening_bytes, '\0');
    opening.resize(InputFile(path, InputFile::Size::any).read(opening));
    const std::string extension = extension_of(path);
    if (is_rom(extension, opening)) return FileKind::rom;
    if (is_movie(path)) return FileKind::movie;
    for (const Sign& sign : first_bytes) {
        if (opening.starts_with(sign.text)) return sign.kind;
    }
    if (opening.size() == opening_bytes) opening.resize(std::min(opening.find_last_of(" \n"), opening.size()));
    if (opening.find('\0') == std::string::npos) {
        if (const auto kind = kind_of_text(path, as_text(opening, path.string()))) return *kind;
    }
    for (const Sign& sign : extensions) {
        if (extension == sign.text) return sign.kind;
    }
    return FileKind::other;
}

std::string_view describe(FileKind kind) {
    constexpr auto names = std::to_array<std::string_view>(
        {"a trace", "a table of resolved boards", "a key file", "a scenario", "a plot", "a web page", "a picture",
         "a list of codes", "a patch", "a diff", "a movie", "a ROM", "another kind of file"});
    static_assert(names.size() == static_cast<std::size_t>(FileKind::other) + 1);
    return names[static_cast<std::size_t>(kind)];
}
}  // namespace subpixel
