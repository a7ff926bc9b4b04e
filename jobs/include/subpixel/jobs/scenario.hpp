#pragma once
#include <optional>
#include <string>
#include <vector>

#include "subpixel/adapter/adapter.hpp"

namespace subpixel {
/// What a user changes about a scenario without editing it.
struct Overrides {
    std::vector<std::string> settings{};  ///< `RULE=VALUE`, applied after the codes.
    std::vector<std::string> codes{};     ///< Cheat codes, applied after the scenario's `[rules]`.
    std::optional<Path> disassembly{};
};

/// A scenario file, ready to run.
struct Scenario : Setup {
    Path path;  ///< Also the first of `files`.
    const Adapter* adapter = nullptr;
    Node document;

    [[nodiscard]] const GameInfo& game() const { return *adapter->game; }
};

/// NAME.csv for NAME.toml. It need not exist.
Path trace_beside(const Path& scenario);

/// The input that goes with a scenario: the trace beside it or else NAME.keys, if there is either.
std::optional<Path> input_beside(const Path& scenario);

/// Pass one `cache` to many calls so that they share their levels.
Scenario load_scenario(const Path& path, const Overrides& overrides = {}, LevelCache* cache = nullptr);
/// The same from a document that stands, or could stand, at `path`.
Scenario make_scenario(Node document, const Path& path, const Overrides& overrides = {}, LevelCache* cache = nullptr);

/// Applies the codes and settings of `overrides`. Values given in pixels are echoed in `notes`.
void apply_overrides(RuleSet& rules, const Overrides& overrides, std::vector<std::string>& notes);

/// The text of `scenario` with the rules of its present engine, for saving at `destination`.
std::string scenario_toml(const Scenario& scenario, const Path& destination);
}  // namespace subpixel
