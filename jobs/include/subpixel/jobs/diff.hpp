#pragma once
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "subpixel/analysis/diff.hpp"
#include "subpixel/core/control.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
struct DiffRequest {
    std::array<Path, 2> paths{};       ///< Traces, or any logs with a row for each frame.
    std::vector<std::string> names{};  ///< `THEIRS=OURS`, for either file.
    /// In pixels. With it, a file without subpixel columns is taken to hold decimal pixels, and one with them is
    /// converted.
    std::optional<double> tolerance{};
    std::optional<std::string> game{};  ///< Whose units those are; by default, the game whose columns fit best.
    std::optional<Path> plot{};
    std::optional<Path> scenario{};  ///< The plot's level; by default, the scenario beside either trace.
    Overrides overrides{};           ///< For that scenario.
    bool force = false;              ///< See Outputs.
};

struct DiffResult {
    std::array<Path, 2> paths;
    /// The columns that both files have. They may have only the rows round the divergence.
    std::array<Table, 2> tables{};
    std::optional<Divergence> divergence{};
};

/// Finds where two traces first differ. Throws Error if they agree only because no state was compared.
DiffResult diff(const DiffRequest& request, const Control& control = {});

Json to_json(const DiffResult& result);
/// Where the traces part, whether a shift explains it, and the rows round that frame.
std::string to_text(const DiffResult& result);
}  // namespace subpixel
