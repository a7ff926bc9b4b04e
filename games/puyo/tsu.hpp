#pragma once
#include "subpixel/core/engine.hpp"
#include "world.hpp"

namespace subpixel::puyo {
/// The match as a Game.
struct Tsu {
    using State = puyo::State;
    using Rules = puyo::Rules;
    using World = puyo::World;

    static int players(const World& world) { return static_cast<int>(world.size()); }
    static void begin(State& state, const Rules& rules, const World& world);
    static Events step(State& state, Input input, const Rules& rules, const World& world);
    static bool is_valid(const State& state, const Rules& rules, const World& world);
    static void canonical(State& state, const Rules& rules, const World& world, Keep keep);
    static void list_moves(const State& state, const Rules& rules, const World& world, Moves& moves);
};
}  // namespace subpixel::puyo
