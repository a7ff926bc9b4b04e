#pragma once
#include <string>
#include <vector>

#include "subpixel/analysis/tune.hpp"
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// A plan file, ready to tune.
struct PlanFile : Plan {
    Path path{};
    std::vector<Scenario> scenarios{};  ///< For each jump.
    std::vector<std::string> names{};   ///< For each jump.
    std::vector<Path> files{};          ///< All that were read.
    std::vector<std::string> notes{};
};

/// The overrides apply to every jump's scenario, and the codes that they take count against `max_codes`.
PlanFile load_plan(const Path& path, const Overrides& overrides = {});

/// A tuning in words, for the terminal and the page alike. A table's first row is its header.
struct TuningSummary {
    using Table = std::vector<std::vector<std::string>>;

    std::string method;
    std::string verdict;
    Table rules;
    Table jumps;
    Table by_codes;  ///< Empty if no answer can be had by codes.
    std::vector<std::string> codes;
    std::vector<std::string> caveats;
};

TuningSummary summarise(const PlanFile& plan, const Tuning& tuning);

/// One self-contained HTML page: the summary, then each jump's arcs and heat maps.
std::string tuning_page(const PlanFile& plan, const Tuning& tuning);
}  // namespace subpixel
