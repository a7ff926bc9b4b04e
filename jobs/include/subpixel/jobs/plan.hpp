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
    std::vector<Value> characters{};  ///< Those who play in its scenarios. Codes change no one else's constants.
    /// A sentence for each of the scenarios' own rules that the chances rest on, but that no code gives.
    std::vector<std::string> uncoded{};

    /// Throws Error, with the reason, if a changed rule cannot be had by codes.
    [[nodiscard]] std::vector<std::string> codes_for(const RuleSet& tuned) const;
};

/// The plan starts from its scenarios' own rules, with the overrides on top. The codes that those take count against
/// `max_codes`.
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
