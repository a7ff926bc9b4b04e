#pragma once
#include <memory>
#include <optional>

#include "search/distance_field.hpp"
#include "subpixel/core/heuristic.hpp"
#include "subpixel/sonic/genesis.hpp"

namespace subpixel::sonic::genesis {
/// For any state that begins with a Player, towards the goals on `x` and `y` and, where the level has a `finish`,
/// on `finished`. Null if there are none of those.
std::shared_ptr<const Heuristic> make_heuristic(const Targets& targets, const Rules& rules, const World& world,
                                                std::optional<Area> finish = {});
}  // namespace subpixel::sonic::genesis
