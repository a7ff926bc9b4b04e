#pragma once
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/input.hpp"

namespace subpixel {
/// Keys with ranges: `R*{0..20} RA*{1..12} R*60`.
struct Pattern {
    struct Run {
        Input input;
        std::size_t shortest = 0, longest = 0;
        bool ranged = false;  ///< A person must time it, even if the range has one length.

        [[nodiscard]] std::size_t lengths() const { return longest - shortest + 1; }
    };

    std::vector<Run> runs;

    [[nodiscard]] std::vector<Run> ranges() const;
    /// One attempt, given a length for each range.
    [[nodiscard]] std::vector<Input> inputs(std::span<const std::size_t> lengths) const;
};

/// Whether typed keys have a range in them.
bool has_ranges(std::string_view keys);
Pattern parse_pattern(std::string_view keys, Pad allowed = button::every);
std::string to_string(const Pattern::Run& run);
}  // namespace subpixel
