#include "tables/csv_rows.hpp"

#define CSV_IO_NO_THREAD
// It uses numeric_limits without including <limits>.
#include <limits>
// clang-format off
#include <libfccp/csv.h>
// clang-format on

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
using Quoting = io::double_quote_escape<',', '"'>;

constexpr std::size_t least_read = 1 << 16;
constexpr std::size_t longest_row = 16 << 20;
constexpr std::size_t block_bytes = 64;

/// A bit for each of the block's bytes that is `byte`. Cells are a few bytes long, and a call of memchr for each
/// would take several times as long.
std::uint64_t find_all(const char* block, char byte) {
    static_assert(std::endian::native == std::endian::little);
    std::array<std::uint8_t, block_bytes> same;
    for (std::size_t i = 0; i < block_bytes; ++i) same[i] = block[i] == byte ? 1 : 0;
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < block_bytes; i += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &same[i], 8);
        bits |= eight * 0x0102'0408'1020'4080 >> 56 << i;  // The product has each byte's low bit in its top byte.
    }
    return bits;
}

/// Works on all the digits at once, in one word, since a loop over them would be mispredicted.
std::int32_t plain_number(std::string_view cell, std::int32_t otherwise) {
    if (cell.size() == 1) return cell[0] >= '0' && cell[0] <= '9' ? cell[0] - '0' : otherwise;
    if (cell.empty() || cell.size() > 8) return otherwise;
    constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
    std::uint64_t digits = 0;
    std::memcpy(&digits, cell.data(), 8);
    const int negative = cell[0] == '-' ? 1 : 0;
    digits ^= '0' * each_byte ^ static_cast<std::uint64_t>(negative * ('0' ^ '-'));  // The sign counts as a 0.
    digits <<= 64 - 8 * cell.size();
    if (((digits | (digits + (0x7F - 9) * each_byte)) & 0x80 * each_byte) != 0) return otherwise;
    digits = (digits * 10 + (digits >> 8)) & 0x00FF'00FF'00FF'00FF;
    digits = (digits * 100 + (digits >> 16)) & 0x0000'FFFF'0000'FFFF;
    return static_cast<std::int32_t>(digits * 10'000 + (digits >> 32)) * (1 - 2 * negative);
}
}  // namespace

inline std::size_t CsvRows::Next::in(std::string_view text, std::size_t from) {
    if (!known || at < from) at = std::min(text.find(byte, from), text.size());
    known = true;
    return at;
}

CsvRows::CsvRows(std::string_view opening, Source rest, char delimiter)
    : source_(std::move(rest)), delimiter_(delimiter), size_(opening.size()) {
    buffer_.reserve(size_ + block_bytes);
    buffer_.append(opening).append(block_bytes, '\0');
}

CsvRows::Found CsvRows::next() {
    std::size_t blanks = std::exchange(blanks_ahead_, 0);
    blanks_passed_ = 0;  // At the end, only the blanks up to the last that has a delimiter or quotes count.
    for (std::size_t blank_bytes = 0; at_ < size_ || source_;) {
        const std::size_t end = split();
        std::size_t after = end;
        while (after < size_ && buffer_[after] == '\r') ++after;
        if (after >= size_ && source_) {
            if (blank_bytes + size_ - at_ > longest_row) return Found::long_row;
            read_more();
            continue;
        }
        if (end > size_) {
            line_ = next_line_;
            return Found::open_quote;
        }
        // CR LF is one line end. So is CR CR LF, which is what CR LF becomes in a file opened as text on Windows.
        const bool has_line_feed = after < size_ && buffer_[after] == '\n';
        const std::size_t empty_lines = has_line_feed || after == end ? 0 : after - end - 1;
        const std::size_t line = next_line_;
        next_line_ += 1 + empty_lines;
        tidy_cells(end);
        after += has_line_feed ? 1 : 0;
        blank_bytes += after - std::exchange(at_, after);

        const auto row = cells();
        if (!std::all_of(row.begin(), row.end(), [](std::string_view cell) { return cell.empty(); })) {
            line_ = line;
            blanks_passed_ = blanks;
            blanks_ahead_ = empty_lines;
            return Found::row;
        }
        if (count_ > 1 || quoted_) blanks_passed_ = blanks + 1;
        blanks += 1 + empty_lines;
    }
    return Found::end;
}

std::span<const std::int32_t> CsvRows::plain_numbers(std::int32_t otherwise) {
    numbers_.resize(count_);
    std::transform(cells().begin(), cells().end(), numbers_.begin(),
                   [otherwise](std::string_view cell) { return plain_number(cell, otherwise); });
    return numbers_;
}

void CsvRows::fit(std::size_t count) {
    while (count_ > count && cells_[count_ - 1].empty()) --count_;
    if (count_ >= count) return;
    make_room(count);
    while (count_ < count) cells_[count_++] = {};
}

void CsvRows::read_more() {
    size_ -= at_;
    std::memmove(buffer_.data(), buffer_.data() + std::exchange(at_, 0), size_);
    // A long row doubles the text each time, so that trying it again and again takes linear time in all.
    const std::size_t wanted = std::max(least_read, std::min(size_, longest_row + 1 - size_));
    buffer_.resize(std::max(buffer_.size(), size_ + wanted + block_bytes));
    const std::size_t got = source_({buffer_.data() + size_, wanted});
    if (got == 0) source_ = nullptr;
    size_ += got;
    outline_.clear();
    for (Next* next : {&line_feed_, &return_, &quote_, &space_, &tab_}) next->known = false;
}

std::size_t CsvRows::split() {
    const std::size_t end = std::min(line_feed_.in(text(), at_), return_.in(text(), at_));
    quoted_ = quote_.in(text(), at_) < end;
    if (quoted_) return split_quoted();
    split_plain(end);
    return end;
}

void CsvRows::split_plain(std::size_t end) {
    const char* start = buffer_.data() + at_;
    const char* const stop = buffer_.data() + end;
    std::size_t count = 0;
    make_room(1);
    for (const char* block = start; block < stop; block += block_bytes) {
        make_room(count + block_bytes + 1);
        std::string_view* const cells = cells_.data();
        std::uint64_t delimiters = find_all(block, delimiter_);
        if (const auto left = static_cast<std::size_t>(stop - block); left < block_bytes)
            delimiters &= (std::uint64_t{1} << left) - 1;
        for (; delimiters != 0; delimiters &= delimiters - 1) {
            const char* const delimiter = block + std::countr_zero(delimiters);
            cells[count++] = {start, static_cast<std::size_t>(delimiter - start)};
            start = delimiter + 1;
        }
    }
    cells_[count] = {start, static_cast<std::size_t>(stop - start)};
    count_ = count + 1;
}

/// The library knows one delimiter, no line ends and no NUL, so it reads an outline in which all that can end a cell
/// is a comma. A quote in the middle of a cell, as in 3.5" disk, is only a character.
std::size_t CsvRows::split_quoted() {
    if (outline_.empty()) {
        outline_.resize(size_);
        std::transform(buffer_.data(), buffer_.data() + size_, outline_.data(), [delimiter = delimiter_](char c) {
            return c == delimiter || c == '\n' || c == '\r' ? ',' : c == ',' || c == '\0' ? '.' : c;
        });
    }
    count_ = 0;
    for (const char* start = outline_.c_str() + at_;;) {
        while (*start == ' ' || *start == '\t') ++start;
        const char* stop = nullptr;
        try {
            stop = *start == '"' ? Quoting::find_next_column_end(start)
                                 : io::no_quote_escape<','>::find_next_column_end(start);
        } catch (const io::error::escaped_string_not_closed&) {
            return size_ + 1;
        }
        const auto end = static_cast<std::size_t>(stop - outline_.data());
        make_room(count_ + 1);
        cells_[count_++] = {buffer_.data() + (start - outline_.data()), static_cast<std::size_t>(stop - start)};
        if (end == size_ || buffer_[end] != delimiter_) return end;
        start = stop + 1;
    }
}

/// It changes the text, so the row must be whole.
void CsvRows::tidy_cells(std::size_t end) {
    const std::span row(cells_.data(), count_);
    if (quoted_) {
        next_line_ += static_cast<std::size_t>(std::count(buffer_.data() + at_, buffer_.data() + end, '\n'));
        for (std::string_view& cell : row) {
            char* first = buffer_.data() + (cell.data() - buffer_.data());
            char* last = first + trim(cell).size();
            Quoting::unescape(first, last);
            cell = trim({first, static_cast<std::size_t>(last - first)});
        }
    } else if (space_.in(text(), at_) < end || (delimiter_ != '\t' && tab_.in(text(), at_) < end)) {
        for (std::string_view& cell : row) cell = trim(cell);
    }
}

inline void CsvRows::make_room(std::size_t cells) {
    if (cells_.size() < cells) cells_.resize(cells);
}
}  // namespace subpixel
