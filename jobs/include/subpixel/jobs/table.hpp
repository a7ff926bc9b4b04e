#pragma once
#include <map>
#include <string>

#include "subpixel/analysis/diff.hpp"
#include "subpixel/formats/files.hpp"

namespace subpixel {
struct TableOptions {
    /// Columns to rename, from the file's name to ours. Names are as `plain_name` spells them.
    std::map<std::string, std::string> names{};
    /// Numbers may have a fraction, after a point or a comma. Otherwise one that has is an error.
    bool decimals = false;
};

/// Reads any per-frame log. An empty text cell means that nothing changed, and an empty input that nothing is held.
Table read_table(const Path& path, const TableOptions& options = {});
}  // namespace subpixel
