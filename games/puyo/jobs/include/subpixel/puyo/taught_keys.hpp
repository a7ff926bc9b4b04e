#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/rule_set.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/puyo/finesse.hpp"

// What `chain` shows beside a placement's fastest keys: the simplest, and how likely a person is to land each.
namespace subpixel::puyo {
/// What `window` makes of some keys.
struct KeysChance {
    std::string pattern;  ///< The keys, with a range for each hold that must be timed.
    double chance = 1;    ///< Of the same placement, no more than `few_frames` late.
};

struct TaughtKeys {
    Route simplest;
    KeysChance of_fastest, of_simplest;
};

/// `rules` are those of `turn`, and `fastest` is a route to the placement.
TaughtKeys teach_keys(const RuleSet& rules, const Turn& turn, Placement placement, const Route& fastest);

/// Members for the object that has the fastest keys.
Json to_json(const TaughtKeys& taught);
/// Columns to follow the fastest keys in a table, and the lines to put under it.
std::vector<std::string> taught_headings();
std::vector<std::string> taught_cells(const TaughtKeys& taught);
inline constexpr std::string_view taught_legend =
    "The simplest keys are the plainest found within 4 frames of the fastest. A chance is that of a person\n"
    "who makes every tap, but misses the end of each hold by about 60 ms.\n";
}  // namespace subpixel::puyo
