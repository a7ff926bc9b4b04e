#pragma once
#include <string>
#include <vector>

#include "subpixel/adapter/adapter.hpp"

namespace subpixel {
/// Something for a newcomer to try: a scenario, the input beside it as a demonstration, and what to look for.
struct GuidedExample {
    std::string title;
    Path scenario;
    std::string summary;
    std::string guide;
    std::string change_label{};
    std::vector<std::string> change{};  ///< `RULE=VALUE`s that one switch turns on and off.
    std::vector<std::string> overlays{};
    std::string rule_filter{};  ///< A word that picks out the rules worth trying.
    double speed = 1;           ///< At which it starts.

    [[nodiscard]] bool is_changed(const RuleSet& rules) const;
    /// `rules` with the change made or, if it is made already, with its rules back at stock.
    [[nodiscard]] RuleSet flipped(const RuleSet& rules) const;
};

std::vector<GuidedExample> load_guided_examples(const Path& path);

/// The bits of `Look::overlays` for these names, or for `all`. Throws Error for a name that the game lacks.
std::uint32_t overlay_bits(const Adapter& adapter, std::span<const std::string> names);
}  // namespace subpixel
