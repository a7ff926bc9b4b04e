#pragma once
#include <span>
#include <vector>

#include "subpixel/jobs/scenario.hpp"

// A case is a scenario, NAME.toml, with a recording, NAME.csv, beside it.
namespace subpixel {
/// The scenario of every case at or below `paths`, in order of name. Throws Error if there is none.
std::vector<Path> find_cases(std::span<const Path> paths);

/// Loads one of many cases, on a state that has the fields of its recording.
Scenario load_case(const Path& scenario, Overrides overrides, LevelCache& cache);
}  // namespace subpixel
