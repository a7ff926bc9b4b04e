#pragma once
#include <vector>

#include "subpixel/adapter/stage.hpp"
#include "subpixel/sonic/games.hpp"

// The sums behind a Drop Dash's launch and, on the Genesis, a spindash's release and a jump. Objects play no part.
namespace subpixel::sonic {
std::vector<Working> workings_of(const genesis::Player& before, Pad pad, const genesis::Rules& rules,
                                 const World& world);
std::vector<Working> workings_of(const mania::State& before, Pad pad, const mania::Rules& rules, const World& world);
}  // namespace subpixel::sonic
