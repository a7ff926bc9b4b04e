#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/jobs/scenario.hpp"
#include "subpixel/jobs/table.hpp"

namespace subpixel {
struct DiffOptions {
    std::vector<std::string> names{};  ///< `THEIRS=OURS`, for either file.
    /// In pixels. With it, a file without subpixel columns is taken to hold decimal pixels, and one with them is
    /// converted.
    std::optional<double> tolerance{};
    const GameInfo* game = nullptr;  ///< Whose units those are; by default, the game whose columns fit best.
};

struct TraceDiff {
    std::array<Path, 2> paths;
    std::array<Table, 2> tables;
    std::optional<Divergence> divergence{};
    std::vector<std::string> notes{};
};

TraceDiff diff_traces(const Path& a, const Path& b, const DiffOptions& options = {});

/// One sentence on where the traces part, and one more if a shift explains it.
std::string describe(const TraceDiff& diff);
/// The rows round the divergence, both files side by side, with a heading.
std::vector<std::vector<std::string>> context_rows(const TraceDiff& diff);
/// SVG: both runs overlaid, over the scenario's level if there is one, with the divergence marked.
std::string plot_diff(const TraceDiff& diff, const Scenario* scenario);
}  // namespace subpixel
