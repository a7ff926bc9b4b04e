#pragma once
#include <memory>

#include "act/world.hpp"
#include "subpixel/core/heuristic.hpp"

namespace subpixel::sonic::act {
/// The player's, which here also knows of the signpost, the capsule and the boss. Null if the goals have
/// no destination.
std::shared_ptr<const Heuristic> make_heuristic(const Targets& targets, const Rules& rules, const World& world);
}  // namespace subpixel::sonic::act
