#include <cstring>

#include "act/act.hpp"
#include "act/frame.hpp"
#include "controls.hpp"
#include "genesis/mechanics.hpp"
#include "search/act_heuristic.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/game.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic::act {
namespace {
struct Mechanics {
    using State = act::State;
    using Rules = act::Rules;
    using World = act::World;

    static constexpr std::size_t player_size = sizeof(Player);

    static const GameInfo& extension(const GameInfo& base) { return game_in_act(base); }

    static Rules rules_of(const RuleSet& rules) {
        const auto tails = static_cast<Value>(genesis::Character::tails);
        return {rules.as<genesis::Rules>(), rules.played_by(tails).as<genesis::Rules>()};
    }

    static void check(const State& draft, Rules rules, const World& world) {
        // An act's springs and swappers are Sonic 2's objects like the rest, whichever game's rules he moves by.
        rules[leader].springs = rules[leader].path_swappers = true;
        genesis::check(draft.players[leader], rules[leader], world);
        if (world.has_sidekick && rules[leader].character != genesis::Character::sonic) {
            throw Error("a sidekick follows the character sonic only; remove sidekick or character");
        }
    }

    static void begin(State& state, const Rules& rules, const World& world) { begin_act(state, rules, world); }

    static Events step(State& state, Input input, const Rules& rules, const World& world) {
        return play_frame(state, input, rules, world);
    }

    static std::size_t used_size(const State& state) {
        return sizeof(State) - (slot_count - std::size_t{state.slots_used}) * sizeof(Object);
    }

    static bool is_valid(const State& s, const Rules& /*rules*/, const World& world) {
        const std::size_t entries = world.entries.size();
        const auto is_cursor = [&](std::size_t cursor) { return cursor >= 1 && cursor <= entries; };
        const auto is_sound = [&](const Object& o) {
            constexpr Object free{};
            const bool is_used = &o - s.objects.data() < s.slots_used;
            return is_used && o.id != 0 ? o.placement < entries : std::memcmp(&o, &free, sizeof o) == 0;
        };
        return genesis::is_valid(s.players[leader]) && genesis::is_valid(s.players[follower]) &&
               s.slots_used <= slot_count && is_cursor(s.left_cursor) && is_cursor(s.right_cursor) &&
               std::all_of(s.objects.begin(), s.objects.end(), is_sound);
    }

    static bool is_traced(const Field& field, const Rules& rules, const World& world) {
        if (field.name.starts_with("tails_")) return world.has_sidekick;
        return genesis::Mechanics<>::is_traced(field, rules[leader], world);
    }

    static void canonical(State& state, const Rules& rules, const World& world, Keep keep) {
        // A sidekick copies presses that do nothing for Sonic.
        const std::uint8_t held = state.players[leader].jump_buttons;
        forget_the_stale(state.players[leader], rules[leader], world, keep, genesis::Company::objects);
        if (world.has_sidekick) state.players[leader].jump_buttons = held;
        if (keep == Keep::every_field) return;
        state.vint = (world.reads & reads::vint) != 0 ? state.vint % 32 : 0;
        if ((world.reads & reads::random) == 0) state.rng = 0;
        if ((world.reads & reads::level_frame) == 0) state.level_frame = 0;
    }

    static std::shared_ptr<const Heuristic> heuristic(const Targets& targets, const Rules& rules, const World& world) {
        return act::make_heuristic(targets, rules, world);
    }

    static void list_moves(const State& state, const Rules& rules, const World& world, Moves& moves) {
        const Player& sonic = state.players[leader];
        if ((world.reads & reads::pad) != 0)
            return offer_jumps(moves, sonic.jump_buttons, button::directions, true, true);
        offer_pads(moves, sonic, rules[leader], *world.terrain);
    }
};
}  // namespace

const GameInfo& game_in_act(const GameInfo& game) {
    if (game.base().fields.data() != genesis::sonic2.fields.data()) {
        throw Error("an act of Sonic 2 needs a game on the Genesis, such as sonic2");
    }
    return *game.base().extensions.back();
}

Snapshot blank_start() {
    const State state;
    Snapshot start(sizeof state);
    std::memcpy(start.data(), &state, sizeof state);
    return start;
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, Plan plan, const Snapshot& start) {
    game_in_act(rules.game());
    if (start.size() != sizeof(State)) throw Error("an act's start must come from blank_start");
    State draft;
    std::memcpy(&draft, start.data(), sizeof draft);
    return std::make_shared<EngineFor<Mechanics>>(rules, std::make_shared<World>(std::move(plan)), draft);
}
}  // namespace subpixel::sonic::act
