#include "frame.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/game.hpp"

namespace subpixel::ninja_gaiden {
namespace {
struct Mechanics {
    using State = ninja_gaiden::State;
    using Rules = ninja_gaiden::Rules;
    using World = Room;

    static void check(const State& draft, const Rules& rules, const Room& room) {
        if (!is_valid(draft, rules, room))
            throw Error("the start's action must be 12 at most, its x_speed not negative, and its flags 0 or 1");
        for (const auto& row : room.cells) {
            for (const Contact cell : row) range(0, contact::block | contact::ladder).check("a cell", cell);
        }
    }

    static void begin(State& /*state*/, const Rules& /*rules*/, const Room& /*room*/) {}

    static Events step(State& state, Input input, const Rules& rules, const Room& room) {
        return Frame(state, input.pads[0], rules, room).run();
    }

    static bool is_valid(const State& state, const Rules& /*rules*/, const Room& /*room*/) {
        const int flags = state.airborne | state.facing_left | state.attacking | state.dead;
        return flags <= 1 && state.action <= Action::climb && state.x_speed >= 0;
    }

    /// Even the stale speeds can steer a later step.
    static void canonical(State& /*state*/, const Rules& /*rules*/, const Room& /*room*/, Keep /*keep*/) {}

    /// A diagonal does what one of its halves does. Opposites move him sideways while his action ignores them.
    static void list_moves(const State& /*state*/, const Rules& /*rules*/, const Room& /*room*/, Moves& moves) {
        using namespace button;
        for (const Pad way : {Pad{}, left, right, up, down, left | right, up | down | left, up | down | right}) {
            for (const Pad others : {Pad{}, a, b, a | b}) moves.offer(way | others);
        }
    }
};
}  // namespace

Events step(State& state, Pad pad, const Rules& rules, const Room& room) {
    return Mechanics::step(state, pad, rules, room);
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const Room& room, const State& start) {
    if (&rules.game() != games()[0])
        throw Error("these rules belong to " + std::string(rules.game().name) + ", not to ninja-gaiden");
    return std::make_shared<EngineFor<Mechanics>>(rules, std::make_shared<Room>(room), start);
}
}  // namespace subpixel::ninja_gaiden
