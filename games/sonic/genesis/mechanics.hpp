#pragma once
#include "search/heuristic.hpp"
#include "subpixel/core/engine.hpp"
#include "subpixel/sonic/genesis.hpp"

namespace subpixel::sonic::genesis {
/// Whether objects may act on a player, who then has more to remember.
enum class Company : std::uint8_t { none, objects };

bool is_valid(const Player& player);
void forget_the_stale(Player& player, const Rules& rules, const World& world, Keep keep, Company company);
void offer_pads(Moves& moves, const Player& player, const Rules& rules, const Terrain& terrain);

/// One player as a Game, or as the player of a larger one.
template <Company With = Company::objects, class S = Player>
struct Mechanics {
    using State = S;
    using Rules = genesis::Rules;
    using World = sonic::World;

    static void check(const State& draft, const Rules& rules, const World& world) {
        genesis::check(draft, rules, world);
    }

    static void begin(State& state, const Rules& rules, const World& /*world*/) {
        state.character = rules.character;
        genesis::begin(state);
    }

    static Events step(State& state, Input input, const Rules& rules, const World& world) {
        // The rules can change under a run.
        state.character = rules.character;
        return genesis::step(state, input.pads[0], rules, world);
    }

    static bool is_valid(const State& state, const Rules& /*rules*/, const World& world) {
        if constexpr (requires { state.springs; }) {
            if (!state.springs.is_valid(world.terrain->springs().size())) return false;
        }
        return genesis::is_valid(state);
    }

    static bool is_traced(const Field& field, const Rules& rules, const World& /*world*/) {
        if (field.name.starts_with("ability")) {
            return rules.character == Character::knuckles || (rules.character == Character::tails && rules.flight);
        }
        return field.name == "on_object" ? With == Company::objects : field.traced;
    }

    static void canonical(State& state, const Rules& rules, const World& world, Keep keep) {
        forget_the_stale(state, rules, world, keep, With);
    }

    static std::shared_ptr<const Heuristic> heuristic(const Targets& targets, const Rules& rules, const World& world) {
        return make_heuristic(targets, rules, world);
    }

    static void list_moves(const State& state, const Rules& rules, const World& world, Moves& moves) {
        offer_pads(moves, state, rules, *world.terrain);
    }
};
}  // namespace subpixel::sonic::genesis
