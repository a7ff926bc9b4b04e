#pragma once
#include <memory>
#include <span>
#include <string_view>

#include "subpixel/core/engine.hpp"

// The games by name, for programs that load no files.
namespace subpixel {
/// Every version of every game.
std::span<const GameInfo* const> all_games();

/// Throws Error, with the nearest name, if there is no such game.
const GameInfo& game_named(std::string_view name);

/// The game that `rules` belong to, in a plain world: a flat floor, or an empty board.
std::shared_ptr<const Engine> make_sandbox(const RuleSet& rules);
}  // namespace subpixel
