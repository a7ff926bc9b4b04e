#pragma once
#include "subpixel/commands/command.hpp"

namespace subpixel::commands {
/// The game's rules, with the settings and codes of `overrides`. Throws Error for any other override.
RuleSet rules_of(const RunningGame& game, const Overrides& overrides, const Control& control);

/// What a job needs of its scenario.
struct Needs {
    std::vector<std::string> fields{};  ///< Those that it reads.
    bool stage = false;                 ///< It draws the level, or follows the player through it.
};

/// A scenario under those rules that starts in the game's present state. Throws Error if the game lacks what is needed.
Scenario scenario_of(const RunningGame& game, const RuleSet& rules, const Needs& needs);
}  // namespace subpixel::commands
