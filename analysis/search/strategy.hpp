#pragma once
#include <cstddef>
#include <cstdint>

namespace subpixel::search {
/// How one pass of the beam judges states. Costs are in grains, as the game's search guides give them.
struct Strategy {
    float lookahead = 0;      ///< A field with a rate is judged by where it would be after this many steps.
    float momentum = 0;       ///< Speed in any direction is worth the way that it covers in this many steps.
    float place_scale = 1;    ///< Multiplies the grain of the fields that have a rate.
    float speed_scale = 1;    ///< Multiplies the grain of other lengths and speeds.
    float cell_novelty = 0;   ///< A cell's cost for each frame on which it has been kept.
    float place_novelty = 0;  ///< The same for a place, whatever the speed.
    bool is_guided = false;   ///< By the game's heuristic, if it has one.
    std::uint32_t seed = 0;   ///< Shifts the cells' borders and hashes.
};

/// How many of the passes steer by the game's heuristic.
enum class Guidance : std::uint8_t { none, some, always };

/// No one setting suits every level and goal, so passes take turns among a few.
Strategy strategy_for(std::uint32_t pass, Guidance guidance);
}  // namespace subpixel::search
