#pragma once
#include "act/state.hpp"
#include "act/world.hpp"

namespace subpixel::sonic::act {
/// Completes a state in which only the settable fields are filled in.
void begin_act(State& state, const Rules& rules, const World& world);
Events play_frame(State& state, Input input, const Rules& rules, const World& world);
}  // namespace subpixel::sonic::act
