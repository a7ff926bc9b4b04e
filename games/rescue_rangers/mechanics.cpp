#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/fixed.hpp"
#include "subpixel/core/game.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/rescue_rangers/rescue_rangers.hpp"

namespace subpixel::rescue_rangers {
namespace {
constexpr int highest = -limits::level_pixels * 256;

Events try_jump(State& state, Pad pad, const Rules& rules) {
    if (state.airborne != 0 || !pad.without(state.previous).any(button::a)) return {};
    state.airborne = 1;
    state.y_vel = rules.takeoff_speed;
    return event::jumped;
}

/// The cut looks at the speed that has just moved him. That order is inferred: it alone makes a tap rise the 34 px in
/// 20 frames that the Amiga port's notes measured.
void change_speed(State& state, Pad pad, const Rules& rules) {
    const bool cut = !pad.any(button::a) && state.y_vel < 0 && -state.y_vel < rules.cut_below;
    const int speed = cut ? rules.cut_speed : state.y_vel + rules.gravity;
    state.y_vel = word(speed > rules.fall_threshold ? rules.fall_speed : speed);
}

Events try_land(State& state, const Ground& ground) {
    if (state.y < ground.y * 256) return {};
    state.y = ground.y * 256;
    state.y_vel = 0;
    state.airborne = 0;
    return event::landed;
}

struct Mechanics {
    using State = rescue_rangers::State;
    using Rules = rescue_rangers::Rules;
    using World = Ground;

    static void check(const State& /*draft*/, const Rules& /*rules*/, const Ground& ground) {
        for (const int place : {ground.x, ground.y})
            range(0, limits::level_pixels - 1).check("the ground's place", place);
    }

    static void begin(State& state, const Rules& /*rules*/, const Ground& ground) {
        state.x = word(ground.x);
        state.y = ground.y * 256;
    }

    static Events step(State& state, Input input, const Rules& rules, const Ground& ground) {
        return rescue_rangers::step(state, input.pads[0], rules, ground);
    }

    static bool is_valid(const State& state, const Rules& /*rules*/, const Ground& ground) {
        return state.airborne <= 1 && state.y >= highest && state.y <= ground.y * 256;
    }

    /// Everything in the state can steer a later step.
    static void canonical(State& /*state*/, const Rules& /*rules*/, const Ground& /*ground*/, Keep /*keep*/) {}

    static void list_moves(const State& /*state*/, const Rules& /*rules*/, const Ground& /*ground*/, Moves& moves) {
        moves.offer_all(button::a);
    }
};
}  // namespace

Events step(State& state, Pad pad, const Rules& rules, const Ground& ground) {
    Events events = try_jump(state, pad, rules);
    if (state.airborne != 0) {
        state.y = std::max(state.y + state.y_vel, highest);
        change_speed(state, pad, rules);
        events |= try_land(state, ground);
    }
    state.previous = pad & button::a;
    return events;
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const Ground& ground) {
    if (&rules.game() != games()[0])
        throw Error("these rules belong to " + std::string(rules.game().name) + ", not to rescue-rangers");
    return std::make_shared<EngineFor<Mechanics>>(rules, std::make_shared<Ground>(ground), State{});
}
}  // namespace subpixel::rescue_rangers
