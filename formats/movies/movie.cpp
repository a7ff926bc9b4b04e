#include "subpixel/formats/movie.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rows.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel {
namespace {
using namespace movies;

struct Format {
    std::string_view extension;
    std::string_view plain_extension;
    Movie (*read)(std::string_view, const std::string&);
    std::string (*splice)(std::string_view, const std::string&, const Splice&);
    std::string (*write)(const Movie&) = nullptr;
};

constexpr std::array formats{
    Format{".bk2", ".bk2", read_bk2, splice_bk2, write_bk2},
    Format{".tasproj", ".bk2", read_bk2, splice_bk2},
    Format{".fm2", ".fm2", read_fm2, splice_fm2, write_fm2},
    Format{".fm3", ".fm2", read_fm2, splice_fm2},
    Format{".gmv", ".gmv", read_gmv, splice_gmv},
};

const Format* find_format(const Path& path) {
    const std::string extension = extension_of(path);
    const auto found = std::find_if(formats.begin(), formats.end(),
                                    [&](const Format& format) { return format.extension == extension; });
    return found == formats.end() ? nullptr : &*found;
}

const Format& format_of(const Path& path) {
    if (const Format* format = find_format(path)) return *format;
    throw Error(path.string() + ": a movie's name ends in .bk2, .tasproj, .fm2, .fm3 or .gmv");
}

void check_length(std::size_t rows, const Path& path) {
    if (rows > limits::frames)
        throw Error(path.string() + ": the movie would be longer than the limit of 10 million frames");
}
}  // namespace

bool has_second_player(std::span<const Input> rows) {
    return std::any_of(rows.begin(), rows.end(), [](Input input) { return !input.pads[1].empty(); });
}

bool needs_six_buttons(const Movie& movie) {
    constexpr Pad extra = button::x | button::y | button::z | button::mode;
    return movie.six_buttons || std::any_of(movie.rows.begin(), movie.rows.end(),
                                            [&](Input row) { return (row.pads[0] | row.pads[1]).any(extra); });
}

std::vector<Input> rows_of_steps(std::span<const Input> steps, int rows_per_step) {
    std::vector<Input> rows;
    rows.reserve(steps.size());
    for (const Input step : steps) {
        const std::uint64_t count = std::uint64_t{step.lag} + rows_per_step;
        if (rows.size() + count > limits::frames)
            throw Error("the movie would be longer than the limit of 10 million frames");
        std::fill_n(std::back_inserter(rows), count, Input(step.pads[0], step.pads[1]));
    }
    return rows;
}

bool is_movie(const Path& path) { return find_format(path) != nullptr; }

Movie parse_movie(std::string_view bytes, const Path& path) { return format_of(path).read(bytes, path.string()); }

std::string movie_bytes(const Movie& movie, const Path& path) {
    const Format& format = format_of(path);
    if (format.write == nullptr)
        throw Error(path.string() + ": a new movie can be a .bk2 or an .fm2; use one of those");
    check_length(movie.rows.size(), path);
    std::string bytes;
    at_place(path.string(), [&] { bytes = format.write(movie); });
    return bytes;
}

std::string splice_movie(std::string_view bytes, const Path& path, std::span<const Input> rows, std::size_t at) {
    const std::size_t length = parse_movie(bytes, path).rows.size();
    if (length == 0) throw Error(path.string() + ": the movie has no rows to go by; record at least one");
    if (at > length) {
        throw Error(fmt::format("{}: it has {} rows, so the new input must start at row {} or before, not at {}",
                                path.string(), length, length, at));
    }
    if (rows.empty()) throw Error(path.string() + ": there is no input to put into it");
    check_length(at + rows.size(), path);
    const Input replaced(button::every, has_second_player(rows) ? button::every : Pad{});
    return format_of(path).splice(bytes, path.string(), {rows, at, held_in(replaced)});
}

void check_copy_name(const Path& copy, const Path& original) {
    const std::string_view extension = format_of(original).plain_extension;
    if (extension_of(copy) != extension)
        throw Error(fmt::format("{}: a copy of {} must end in {}", copy.string(), original.string(), extension));
}
}  // namespace subpixel
