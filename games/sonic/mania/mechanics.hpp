#pragma once
#include "mania/search.hpp"

namespace subpixel::sonic::mania {
/// All of a Game but its step, for the player alone and among objects.
struct Mechanics {
    using State = mania::State;
    using Rules = mania::Rules;
    using World = sonic::World;

    static void check(const State& /*draft*/, const Rules& /*rules*/, const World& world) { mania::check(world); }
    static void begin(State& state, const Rules& /*rules*/, const World& /*world*/) { mania::begin(state); }

    static bool is_valid(const State& s, const Rules& /*rules*/, const World& /*world*/) {
        const auto is_speed = [](std::int32_t speed) { return speed == limited(speed); };
        return is_speed(s.x_vel) && is_speed(s.y_vel) && is_speed(s.ground_speed) && is_speed(s.spindash_charge) &&
               s.ground_side <= Direction::right && s.action <= Action::hurt && s.doom <= Doom::drowned &&
               std::max({s.animation, s.shown, s.resume}) <= Animation::balance_back && s.shield <= Shield::bubble &&
               s.dead <= 1 && s.zipping <= 1 && s.rings <= most_rings;
    }

    static void canonical(State& state, const Rules& /*rules*/, const World& world, Keep keep) {
        forget_the_stale(state, world, keep);
    }

    static void list_moves(const State& state, const Rules& /*rules*/, const World& /*world*/, Moves& moves) {
        offer_pads(moves, state);
    }
};
}  // namespace subpixel::sonic::mania
