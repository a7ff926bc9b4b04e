#pragma once
#include <string>
#include <vector>

#include "subpixel/adapter/adapter.hpp"
#include "subpixel/adapter/ram_map.hpp"
#include "subpixel/formats/json.hpp"

namespace subpixel {
/// The real game, which only its owner can supply.
struct Emulation {
    Path core{};  ///< A libretro core for its console.
    Path rom{};
    std::vector<std::string> addresses{};  ///< `CELL=ADDRESS`, for a hack that has moved something.
    std::vector<std::string> codes{};      ///< Cheat codes for the core to apply.
};

/// Where a game's variables are.
struct CellList {
    Console console = Console::genesis;
    /// Each counted from the start of work RAM. Those that this version of the game lacks are `nowhere`.
    std::vector<RamCell> cells{};
};

/// Applies `addresses` to the game's RAM map. Throws Error for a game that has none.
CellList locate_cells(const Adapter& adapter, std::span<const std::string> addresses);

Json to_json(const CellList& list);
std::string to_text(const CellList& list);
}  // namespace subpixel
