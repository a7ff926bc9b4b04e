#pragma once
#include <functional>
#include <map>
#include <string>

#include "checks/log_column.hpp"

namespace subpixel {
/// Columns to rename, from the file's name to ours. Names are as `plain_name` spells them.
using Renames = std::map<std::string, std::string>;

/// Any CSV file with a row for each frame. It reads the header at once. Two are read side by side, and must not share
/// a cache line.
class alignas(64) LogReader {
public:
    LogReader(const Path& path, const Renames& renames);

    /// As renamed, and without `frame`.
    [[nodiscard]] const std::vector<std::string>& columns() const { return columns_; }
    [[nodiscard]] bool has(std::string_view column) const;

    /// Gives `table` the columns that are `wanted`; the others may hold anything. A number with a fraction is an error
    /// without `decimals`. From now on, neither this nor the table may be moved.
    void read_into(Table& table, const std::function<bool(const std::string&)>& wanted, bool decimals);
    /// Adds so many rows to the table; false if the file ended first.
    bool read_rows(std::size_t count);
    [[nodiscard]] std::string place() const { return csv_.place(); }

private:
    struct Source {
        std::size_t cell;
        LogColumn column;
    };

    [[nodiscard]] std::size_t index_of(std::string_view column) const;
    void check_frame(std::string_view cell, std::int32_t plain_number);

    Path path_;
    CsvReader csv_;
    std::vector<std::string> header_;  ///< As renamed.
    std::vector<std::string> columns_;
    Table* table_ = nullptr;
    NumberStyle style_;
    std::vector<Source> sources_;
    std::size_t rows_ = 0;  ///< The table may have dropped some.
};
}  // namespace subpixel
