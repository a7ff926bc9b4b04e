#include "rows.hpp"

#include <fmt/core.h>

#include "lines.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::movies {
namespace {
/// Real headers have a few dozen keys.
constexpr std::size_t most_header_keys = 1000;

constexpr Pad pad_of(int player, Held held) {
    return Pad{static_cast<std::uint16_t>(held >> (16 * player))} & button::every;
}
}  // namespace

void add_row(Movie& movie, Held held) {
    const std::size_t row = movie.rows.size();
    if (row == limits::frames) throw Error("the movie is longer than the limit of 10 million frames");
    if ((held & (held_reset | held_power)) != 0) {
        movie.restarts.push_back({row, (held & held_reset) != 0, (held & held_power) != 0});
    }
    if ((held & held_foreign) != 0 && !movie.first_foreign_row) movie.first_foreign_row = row;
    movie.rows.emplace_back(pad_of(0, held), pad_of(1, held));
}

std::vector<Held> held_rows(const Movie& movie) {
    std::vector<Held> rows(movie.rows.size());
    std::transform(movie.rows.begin(), movie.rows.end(), rows.begin(), held_in);
    for (const auto& [row, reset, power] : movie.restarts)
        rows.at(row) |= (reset ? held_reset : 0) | (power ? held_power : 0);
    return rows;
}

void check_buttons(Held wanted, Held available) {
    for (const int player : {0, 1}) {
        const Pad missing = pad_of(player, wanted & ~available);
        if (missing.empty()) continue;
        const Pad there = pad_of(player, available);
        if (there.empty())
            throw Error(fmt::format("the movie has no pad for player {}; record one that has", player + 1));
        throw Error(
            fmt::format("player {} holds {}, but the movie's pad has only {}; use those buttons, or another kind "
                        "of movie",
                        player + 1, to_string(missing), to_string(there)));
    }
}

Header::Header(std::string_view text, std::string_view name) : size_(text.size()) {
    for_each_line(text, name, [&](std::string_view line) {
        if (is_row(line)) {
            size_ = line.data() - text.data();
            return false;
        }
        line = trim(line);
        const std::string_view key = line.substr(0, line.find_first_of(" \t"));
        if (!key.empty()) values_[lower_case(key)] = trim(line.substr(key.size()));
        if (values_.size() > most_header_keys) throw Error("this is not a movie's header: it has over 1,000 keys");
        return true;
    });
}

std::string_view Header::text(std::string_view key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::string_view() : found->second;
}

bool Header::is_on(std::string_view key) const { return text(key) == "1" || lower_case(text(key)) == "true"; }

std::string_view take_field(std::string_view& rest) {
    const std::string_view field = rest.substr(0, rest.find('|'));
    if (field.size() == rest.size()) throw Error("the row is cut short; save the movie again from the emulator");
    rest.remove_prefix(field.size() + 1);
    return field;
}

std::string splice_log(std::string_view log, std::string_view name, const Splice& splice, const RowWriter& write) {
    std::string out;
    std::string row;
    std::size_t index = 0;
    const char* copied = log.data();
    for_each_line(log, name, [&](std::string_view line) {
        if (!is_row(line)) return true;
        out.append(copied, line.data());
        row = line;
        if (index >= splice.at) write(row, splice.held_on(index), splice.replaced);
        out += row;
        copied = line.data() + line.size();
        return ++index < splice.end();
    });
    const std::string_view line_end = log.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
    at_place(name, [&] {
        for (; index < splice.end(); ++index) {
            write(row, splice.held_on(index), ~Held{0});
            out.append(line_end).append(row);
            if (out.size() > limits::file_bytes) throw Error("the movie would grow past the limit of 256 MiB");
        }
    });
    return out.append(copied, log.data() + log.size());
}
}  // namespace subpixel::movies
