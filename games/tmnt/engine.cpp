#include "subpixel/core/error.hpp"
#include "subpixel/core/game.hpp"
#include "tick.hpp"

namespace subpixel::tmnt {
namespace {
struct Mechanics {
    using State = tmnt::State;
    using Rules = tmnt::Rules;
    using World = Room;

    static void begin(State& state, const Rules& rules, const Room& /*room*/) { Tick::choose_pose(state, rules); }

    static Events step(State& state, Input input, const Rules& rules, const Room& room) {
        return Tick(state, input.pads[0], rules, room).run();
    }

    static bool is_valid(const State& state, const Rules& /*rules*/, const Room& /*room*/) {
        const bool known_action =
            state.action <= Action::crouching || state.action == Action::floor_gone || is_airborne(state.action);
        const int flags = state.a_held | state.facing_left | state.spinning | state.double_jump_used | state.fallen;
        return known_action && flags <= 1 && state.turtle <= Turtle::donatello && state.swing <= Swing::down;
    }

    static void check(const State& draft, const Rules& rules, const Room& room) {
        if (!is_valid(draft, rules, room))
            throw Error("the start's state must be 0, 1, 2, 6, 7 or 8, and its flags 0 or 1");
        if (rules.left_limit > rules.right_limit) throw Error("left_limit must not be greater than right_limit");
    }

    static void canonical(State& state, const Rules& rules, const Room& /*room*/, Keep keep) {
        if (keep == Keep::every_field) return;
        const bool height_undecided =
            is_airborne(state.action) && state.counter < rules.high_tick && !rules.double_jump;
        if (height_undecided) return;
        state.a_held = 0;
        state.counter = rules.high_tick;
    }

    static void list_moves(const State& state, const Rules& /*rules*/, const Room& /*room*/, Moves& moves) {
        // In the air, Up and Down only aim a swing as it starts.
        const bool can_swing = state.swing == Swing::none && moves.allowed().buttons.any(button::b);
        const Pad aim = can_swing || !is_airborne(state.action) ? button::up | button::down : Pad{};
        moves.offer_all(button::left | button::right | button::a | aim | (can_swing ? button::b : Pad{}));
    }
};
}  // namespace

Events step(State& state, Pad pad, const Rules& rules, const Room& room) {
    return Mechanics::step(state, pad, rules, room);
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const Room& room, const State& start) {
    if (&rules.game() != games()[0])
        throw Error("these rules belong to " + std::string(rules.game().name) + ", not to tmnt");
    return std::make_shared<EngineFor<Mechanics>>(rules, std::make_shared<Room>(room), start);
}
}  // namespace subpixel::tmnt
