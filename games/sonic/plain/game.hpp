#pragma once
#include "plain/step.hpp"
#include "subpixel/core/game.hpp"

namespace subpixel::sonic::plain {
/// The Game of the player alone, `Alone`, with plain objects round it.
template <class Alone, class Contact, std::size_t Bytes>
struct Mechanics {
    using State = plain::State<Contact, Bytes>;
    using Rules = typename Alone::Rules;
    using World = plain::World;

    static const GameInfo& extension(const GameInfo& base) { return *base.extensions.front(); }

    static void check(const State& draft, const Rules& rules, const World& world) {
        Alone::check(draft.head.player, rules, world);
    }

    static void begin(State& state, const Rules& rules, const World& world) {
        auto& player = state.head.player;
        Alone::begin(player, rules, world);
        if constexpr (std::is_same_v<Contact, mania::Contact>) {
            player.detailed = true;
            state.head.camera = camera_on(player, world, rules);
        } else {
            state.head.camera = camera_on(player, world);
        }
    }

    static bool is_traced(const Field& field, const Rules& rules, const World& world) {
        if constexpr (requires { Alone::is_traced(field, rules, world); }) return Alone::is_traced(field, rules, world);
        return field.traced;
    }

    static Events step(State& state, Input input, const Rules& rules, const World& world) {
        // The rules can change under a run.
        if constexpr (requires { state.head.player.character; }) state.head.player.character = rules.character;
        return play_frame(state.head, state.gone.data(), input.pads[0], rules, world);
    }

    static bool is_valid(const State& state, const Rules& rules, const World& world) {
        return Alone::is_valid(state.head.player, rules, world) && state.head.memories.is_valid(world.pieces.size());
    }

    static void canonical(State& state, const Rules& rules, const World& world, Keep keep) {
        Alone::canonical(state.head.player, rules, world, keep);
        if (keep == Keep::behaviour) state.head.camera = {};
    }

    static void list_moves(const State& state, const Rules& rules, const World& world, Moves& moves) {
        Alone::list_moves(state.head.player, rules, world, moves);
    }
};

/// With the smallest state that has a bit for each ring and enemy.
template <class Alone, class Contact, std::size_t Bytes = 8>
std::shared_ptr<const Engine> smallest_engine(const RuleSet& rules, std::shared_ptr<const World> world,
                                              const typename Alone::State& draft) {
    constexpr std::size_t most_bytes = most_rings_and_enemies / 8;
    if constexpr (Bytes < most_bytes) {
        constexpr std::size_t more = std::min(8 * Bytes, most_bytes);
        if (world->can_go_count > 8 * Bytes) return smallest_engine<Alone, Contact, more>(rules, world, draft);
    }
    return std::make_shared<EngineFor<Mechanics<Alone, Contact, Bytes>>>(rules, world,
                                                                         State<Contact, Bytes>{{.player = draft}});
}
}  // namespace subpixel::sonic::plain
