#pragma once
#include "subpixel/core/heuristic.hpp"

namespace subpixel::sonic::genesis {
/// For a field that is one of the player's search guides; otherwise null.
Heuristic::Reader guide_reader(const Field& field);
}  // namespace subpixel::sonic::genesis
