#pragma once
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel {
/// Cuts a stream of bytes into rows of trimmed cells, and passes over the blank ones.
class CsvRows {
public:
    /// Fills as much of the buffer as it can, and gives 0 at the end.
    using Source = std::function<std::size_t(std::span<char>)>;
    enum class Found : std::uint8_t { row, end, open_quote, long_row };

    /// The bytes are `opening`, and then those of `rest` if there is one.
    CsvRows(std::string_view opening, Source rest, char delimiter);

    Found next();
    /// Valid until the next row.
    [[nodiscard]] std::span<const std::string_view> cells() const { return {cells_.data(), count_}; }
    /// See CsvReader.
    std::span<const std::int32_t> plain_numbers(std::int32_t otherwise);
    /// Adds empty cells to the row, or drops empty ones from its end, until it has `count`.
    void fit(std::size_t count);

    /// Where the row begins, or the one whose quote is open.
    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] std::size_t blanks_passed() const { return blanks_passed_; }

private:
    /// Remembers where a byte next comes, so that looking for a rare one costs nothing on most rows.
    struct Next {
        char byte = 0;
        std::size_t at = 0;
        bool known = false;

        std::size_t in(std::string_view text, std::size_t from);
    };

    [[nodiscard]] std::string_view text() const { return {buffer_.data(), size_}; }
    void read_more();
    /// Splits the row at `at_`, and gives where it ends: past the text if a quote is still open there.
    std::size_t split();
    void split_plain(std::size_t end);
    std::size_t split_quoted();
    void tidy_cells(std::size_t end);
    void make_room(std::size_t cells);

    Source source_;
    char delimiter_;
    std::string buffer_;
    std::size_t size_ = 0;  ///< Of the text. The buffer is a block longer, so that words can be read anywhere in it.
    std::size_t at_ = 0;
    std::string outline_;  ///< The text as the library reads it, made when a row first has a quote.
    Next line_feed_{'\n'}, return_{'\r'}, quote_{'"'}, space_{' '}, tab_{'\t'};

    std::vector<std::string_view> cells_;
    std::size_t count_ = 0;
    std::vector<std::int32_t> numbers_;
    bool quoted_ = false;
    std::size_t line_ = 0;
    std::size_t next_line_ = 1;
    std::size_t blanks_passed_ = 0;
    std::size_t blanks_ahead_ = 0;  ///< Empty lines that were taken with the last row's end.
};
}  // namespace subpixel
