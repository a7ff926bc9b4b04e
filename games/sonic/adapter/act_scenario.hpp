#pragma once
#include "scenario.hpp"

namespace subpixel::sonic {
/// Whether the scenario needs Sonic 2's whole engine. `is_whole_act` says that it names a real act with its objects.
bool needs_act(const Source& source, const Surroundings& around, bool is_whole_act);
LoadedEngine load_act(const Source& source, const Surroundings& around);
}  // namespace subpixel::sonic
