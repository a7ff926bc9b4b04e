#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "subpixel/adapter/adapter.hpp"

namespace subpixel {
/// What a user changes about a scenario without editing it.
struct Overrides {
    std::vector<std::string> settings{};  ///< `RULE=VALUE`, applied after the codes.
    std::vector<std::string> codes{};     ///< Cheat codes, applied after the scenario's `[rules]`.
    std::optional<Path> disassembly{};    ///< Where a real act comes from. Give this or `rom`.
    std::optional<Path> rom{};
    std::optional<std::string> game{};  ///< What to play a map in, when it is given without a scenario.
    std::vector<std::string> solid{};   ///< In place of the scenario's `solid`.
    std::vector<std::string> fields{};  ///< Those that the job will read; see Source.
};

/// A scenario file, ready to run.
struct Scenario : Setup {
    Path path;  ///< Also the first of `files`.
    const Adapter* adapter = nullptr;
    Node document;
    Overrides overrides{};  ///< Those that it was loaded with.

    /// The game with the fields that this scenario has, which may be an extension of the adapter's.
    [[nodiscard]] const GameInfo& game() const { return engine->game(); }
};

/// Whether the extension is that of a Tiled map, which stands for a scenario that gives nothing but the level.
bool is_map(const Path& path);

/// NAME.csv for NAME.toml. It need not exist.
Path trace_beside(const Path& scenario);

/// The input that goes with a scenario: NAME.csv or NAME.keys, if there is either. Of two that differ it is the newer,
/// and `notes` is told so.
std::optional<Path> input_beside(const Path& scenario, std::vector<std::string>* notes = nullptr);

/// Loads a scenario or a map. Pass one `cache` to many calls so that they share their levels.
Scenario load_scenario(const Path& path, const Overrides& overrides = {}, LevelCache* cache = nullptr);
/// The same from a document that stands, or could stand, at `path`.
Scenario make_scenario(Node document, const Path& path, const Overrides& overrides = {}, LevelCache* cache = nullptr);
/// The same scenario, loaded again on a larger state if only that has one of the fields `names`.
Scenario with_fields(const Scenario& scenario, std::span<const std::string> names);

/// A scenario's rules alone, for which its level need not be there.
RuleSet load_rules(const Path& scenario, const Overrides& overrides, std::vector<std::string>& notes);
/// Applies the codes and settings of `overrides`. Values given in pixels are echoed in `notes`.
void apply_overrides(RuleSet& rules, const Overrides& overrides, std::vector<std::string>& notes);
/// Replaces a scenario's `character` and `[rules]` with what gives `rules`.
void write_rules(Node& document, const RuleSet& rules);

/// Whether the level is one of a game's own acts, to which `Overrides::disassembly` and `rom` apply.
bool has_real_act(const Node& document);

/// The text of `scenario` with the rules of its present engine, for saving at `destination`.
std::string scenario_toml(const Scenario& scenario, const Path& destination);
}  // namespace subpixel
