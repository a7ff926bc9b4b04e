#pragma once
#include "subpixel/adapter/ram_map.hpp"

namespace subpixel::sonic {
/// Works Sonic 2's title screen, options and level select. Null unless the scenario starts where an act does.
MenuGuide sonic2_menu_guide(const Node& scenario, const RuleSet& rules);
}  // namespace subpixel::sonic
