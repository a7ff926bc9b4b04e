#pragma once
#include "plain/step.hpp"
#include "subpixel/core/game.hpp"

namespace subpixel::sonic::plain {
/// The Game of the player alone, with plain objects round it.
template <class Family, std::size_t Bytes>
struct Mechanics {
    using Alone = typename Family::Alone;
    using State = plain::State<typename Family::Contact, Bytes>;
    using Rules = typename Alone::Rules;
    using World = plain::World;

    static const GameInfo& extension(const GameInfo& base) { return *base.extensions.front(); }

    static void check(const State& draft, const Rules& rules, const World& world) {
        Alone::check(draft.head.player, rules, world);
    }

    static void begin(State& state, const Rules& rules, const World& world) {
        auto& player = state.head.player;
        Alone::begin(player, rules, world);
        if constexpr (requires { player.detailed; }) player.detailed = true;
        state.head.camera = Family::camera_for(player, rules, world);
    }

    static bool is_traced(const Field& field, const Rules& rules, const World& world) {
        if constexpr (requires { Alone::is_traced(field, rules, world); }) return Alone::is_traced(field, rules, world);
        return field.traced;
    }

    static Events step(State& state, Input input, const Rules& rules, const World& world) {
        return play_frame(state.head, input.pads[0], rules, world);
    }

    static bool is_valid(const State& state, const Rules& rules, const World& world) {
        return Alone::is_valid(state.head.player, rules, world) && state.head.memories.is_valid(world.pieces.size());
    }

    static void canonical(State& state, const Rules& rules, const World& world, Keep keep) {
        Alone::canonical(state.head.player, rules, world, keep);
        if (keep == Keep::behaviour) state.head.camera = {};
    }

    static std::shared_ptr<const Heuristic> heuristic(const Targets& targets, const Rules& rules, const World& world) {
        if constexpr (requires { Alone::heuristic(targets, rules, world); })
            return Alone::heuristic(targets, rules, world);
        return nullptr;
    }

    static void list_moves(const State& state, const Rules& rules, const World& world, Moves& moves) {
        Alone::list_moves(state.head.player, rules, world, moves);
    }
};
}  // namespace subpixel::sonic::plain
