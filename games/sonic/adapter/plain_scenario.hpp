#pragma once
#include "scenario.hpp"

namespace subpixel::sonic {
/// Whether the player alone cannot serve the scenario, and plain objects can: it has some, or asks for their fields.
bool needs_plain(const Source& source, const Surroundings& around);
LoadedEngine load_plain(const Source& source, const Surroundings& around);
}  // namespace subpixel::sonic
