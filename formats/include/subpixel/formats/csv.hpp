#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/formats/files.hpp"

namespace subpixel {
/// Streams a table as spreadsheets save it: commas, semicolons or tabs, any line ends, quotes, blank rows, and titles
/// above the header. A file may be of any size, but not a row.
class CsvReader {
public:
    /// The header is the first row that has one of `landmarks` as a column.
    CsvReader(const Path& path, std::span<const std::string_view> landmarks);
    /// The same from memory; `name` is for messages.
    CsvReader(std::string name, std::string_view bytes, std::span<const std::string_view> landmarks);
    CsvReader(CsvReader&&) noexcept;
    ~CsvReader();

    /// Column names, as `plain_name` spells them. A column without a name has an empty one.
    [[nodiscard]] const std::vector<std::string>& header() const;
    [[nodiscard]] std::optional<std::size_t> column(std::string_view name) const;

    /// Moves to the next row that is not blank; false at the end.
    bool next_row();
    /// How many blank rows that call passed over. At the end, the empty lines after the last cell do not count.
    [[nodiscard]] std::size_t blank_rows_passed() const;
    /// One trimmed cell for each column, valid until the next row.
    [[nodiscard]] std::span<const std::string_view> cells() const;
    /// The same cells as numbers, and `not_plain` for any but the likes of `-123`, of up to 8 characters. Nearly all of
    /// a trace is such, and a row at once is read several times as fast as a cell at a time.
    [[nodiscard]] std::span<const std::int32_t> plain_numbers() const;
    static constexpr std::int32_t not_plain = INT32_MIN;

    [[nodiscard]] char delimiter() const;
    /// "FILE:LINE" of the current row, or of the header before the first.
    [[nodiscard]] std::string place() const;
    [[noreturn]] void fail(std::string_view message) const;

private:
    struct Parser;
    std::unique_ptr<Parser> parser_;
};
}  // namespace subpixel
