#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/jobs/patch.hpp"

namespace subpixel {
/// A user's choices for a patch, and what the `patch` job makes of them.
struct PatchDraft {
    PatchFormat format = PatchFormat::ips;
    std::optional<Path> rom{};  ///< To check the patch against, or to copy. It is only read.
    bool modified_rom = false;

    std::optional<PatchResult> result{};
    std::vector<std::string> notes{};
    std::string refusal{};  ///< Why there is no result, and what to do about it.

    /// Runs the job again, and writes nothing.
    void refresh(const RuleSet& rules);
    /// For the result of a run from that file: `gap.toml` gives `gap.ips`. A patched ROM is named after the user's.
    [[nodiscard]] std::string file_name(const Path& scenario) const;
};
}  // namespace subpixel
