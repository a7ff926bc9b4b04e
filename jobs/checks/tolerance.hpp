#pragma once
#include <span>
#include <string>

#include "subpixel/analysis/diff.hpp"
#include "subpixel/core/game_info.hpp"

// Comparing a game's own integers with a log in decimal pixels.
namespace subpixel {
/// Whether a column, such as `x_sub`, holds the fraction of another.
bool is_fraction(std::string_view column);

const GameInfo& best_fitting_game(std::span<const std::string> columns);

/// Turns every length and speed into decimal pixels, to which `tolerance` applies, and folds each fraction into its
/// position.
void convert_to_pixels(Table& table, const GameInfo& game, double tolerance);

/// For two logs that are in pixels already: applies `tolerance` to all but flags and counters.
void tolerate_measurements(Table& a, const Table& b, double tolerance);
}  // namespace subpixel
