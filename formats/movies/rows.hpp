#pragma once
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "subpixel/formats/movie.hpp"

// What the movie formats share.
namespace subpixel::movies {
/// All that is held on one row: pad 1, pad 2 sixteen bits up, and the three bits below in the gap between them.
using Held = std::uint32_t;
inline constexpr Held held_reset = 1U << 13;
inline constexpr Held held_power = 1U << 14;
inline constexpr Held held_foreign = 1U << 15;
static_assert(button::every.bits < held_reset);

/// Players count from 0.
constexpr Held held_by(int player, Pad pad) {
    if (player > 1) return pad.empty() ? 0 : held_foreign;
    return Held{pad.bits} << (16 * player);
}
constexpr Held held_in(Input input) { return held_by(0, input.pads[0]) | held_by(1, input.pads[1]); }

/// Throws Error at the limit of rows.
void add_row(Movie& movie, Held held);
/// Each row of a movie, with its restarts.
std::vector<Held> held_rows(const Movie& movie);
/// Throws Error unless all that is `wanted` is among `available`.
void check_buttons(Held wanted, Held available);

/// The `key value` lines of a header, with keys in lower case.
class Header {
public:
    /// Reads up to the first row, if there is one.
    Header(std::string_view text, std::string_view name);

    /// Views the header's own text. Empty if there is no such key.
    [[nodiscard]] std::string_view text(std::string_view key) const;
    [[nodiscard]] bool is_on(std::string_view key) const;
    /// Where the rows begin.
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    std::map<std::string, std::string_view, std::less<>> values_;
    std::size_t size_;
};

/// A row of a text log is a line that starts with a bar.
constexpr bool is_row(std::string_view line) { return line.starts_with('|'); }

/// Takes the next field of a row, and the bar that ends it, from `rest`. Throws Error if there is no bar.
std::string_view take_field(std::string_view& rest);

/// Rows to be put in place of a movie's own.
struct Splice {
    std::span<const Input> rows;
    std::size_t at = 0;
    Held replaced = 0;  ///< The buttons that `rows` speak for.

    [[nodiscard]] std::size_t end() const { return at + rows.size(); }
    [[nodiscard]] Held held_on(std::size_t row) const { return held_in(rows[row - at]); }
};

/// Changes a row so that, of the buttons in `which`, it holds just those in `held`.
using RowWriter = std::function<void(std::string& row, Held held, Held which)>;

/// A text log with the splice in it, and every other byte as it was. New rows are modelled on the last one.
std::string splice_log(std::string_view log, std::string_view name, const Splice& splice, const RowWriter& write);

Movie read_bk2(std::string_view bytes, const std::string& name);
Movie read_fm2(std::string_view bytes, const std::string& name);
Movie read_gmv(std::string_view bytes, const std::string& name);

std::string write_bk2(const Movie& movie);
std::string write_fm2(const Movie& movie);

/// These take a movie that has been read without an error, and has rows.
std::string splice_bk2(std::string_view bytes, const std::string& name, const Splice& splice);
std::string splice_fm2(std::string_view bytes, const std::string& name, const Splice& splice);
std::string splice_gmv(std::string_view bytes, const std::string& name, const Splice& splice);
}  // namespace subpixel::movies
