#pragma once
#include <map>
#include <string>

#include "subpixel/analysis/diff.hpp"
#include "subpixel/core/control.hpp"
#include "subpixel/formats/csv.hpp"

namespace subpixel {
/// Columns to rename, from the file's name to ours. Names are as `plain_name` spells them.
using Renames = std::map<std::string, std::string>;

/// Any CSV file with a row for each frame, of which so far only the header has been read.
class LogReader {
public:
    LogReader(const Path& path, const Renames& renames);

    /// As renamed, and without `frame`.
    [[nodiscard]] const std::vector<std::string>& columns() const { return columns_; }
    [[nodiscard]] bool has(std::string_view column) const;

    /// Reads the columns that are `wanted`; the others may hold anything. An empty text cell means that nothing
    /// changed, and an empty input that nothing is held. A number with a fraction is an error without `decimals`.
    Table read(const std::function<bool(const std::string&)>& wanted, bool decimals, const Control& control);

private:
    Path path_;
    CsvReader csv_;
    std::vector<std::string> header_;  ///< As renamed.
    std::vector<std::string> columns_;
};
}  // namespace subpixel
