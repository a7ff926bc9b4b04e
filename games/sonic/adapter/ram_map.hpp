#pragma once
#include "subpixel/adapter/ram_map.hpp"
#include "subpixel/core/game_info.hpp"

namespace subpixel::sonic {
/// Null for a game that is not a Genesis cartridge.
const RamMap* ram_map(const GameInfo& game);
}  // namespace subpixel::sonic
