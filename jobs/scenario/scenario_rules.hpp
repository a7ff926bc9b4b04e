#pragma once
#include "subpixel/jobs/scenario.hpp"

namespace subpixel {
/// The game that a scenario or a plan names.
const Adapter& adapter_of(const Node& document);

/// Reads `character` and `[rules]`, and applies `overrides`.
RuleSet read_rules(const Node& document, const Overrides& overrides, std::vector<std::string>& notes);
}  // namespace subpixel
