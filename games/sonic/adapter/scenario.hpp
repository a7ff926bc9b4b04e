#pragma once
#include "levels/left_out.hpp"
#include "subpixel/adapter/adapter.hpp"

namespace subpixel::sonic {
/// Reads `level`, `[world]` and `[start]` for any of the four games, and picks the smallest engine that serves them.
Setup load_scenario(const Source& source);

/// What an engine's loader starts from.
struct Surroundings {
    const ImportedLevel& level;
    std::shared_ptr<const World> world;  ///< The level's, with an act's water and the scenario's `[world]`.
};

/// What an engine's loader makes.
struct LoadedEngine {
    std::shared_ptr<const Engine> engine;  ///< Its state begins with the player's, which is what the stage reads.
    std::vector<LeftOut> left_out{};       ///< The level's objects that it does not run, in any order.
    std::vector<std::string> notes{};
};

/// Where to put the player's centre before `[start]` is read. Throws Error if that gives only half a place.
std::array<int, 2> start_of(const Source& source, const ImportedLevel& level);

/// The player as `[start]` and the level describe him.
template <class State>
State read_draft(const Source& source, const ImportedLevel& level) {
    State draft;
    const auto [x, y] = start_of(source, level);
    move_to(draft, x, y);
    if (const Node* start = source.scenario.find("start")) read_start(*start, source.rules.game(), &draft);
    return draft;
}
}  // namespace subpixel::sonic
