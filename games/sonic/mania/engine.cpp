#include "mania/search.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/game.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic::mania {
namespace {
struct Mechanics {
    using State = mania::State;
    using Rules = mania::Rules;
    using World = sonic::World;

    static void check(const State& /*draft*/, const Rules& /*rules*/, const World& world) { mania::check(world); }
    static void begin(State& state, const Rules& /*rules*/, const World& /*world*/) { mania::begin(state); }

    static Events step(State& state, Input input, const Rules& rules, const World& world) {
        return mania::step(state, input.pads[0], rules, world);
    }

    static bool is_valid(const State& s, const Rules& /*rules*/, const World& /*world*/) {
        const auto is_speed = [](std::int32_t speed) { return speed >= -speed_limit && speed <= speed_limit; };
        return is_speed(s.x_vel) && is_speed(s.y_vel) && is_speed(s.ground_speed) && is_speed(s.spindash_charge) &&
               s.ground_side <= Direction::right && s.action <= Action::bubble_drop && s.pose <= Pose::turn &&
               s.shield <= Shield::bubble && s.dead <= 1 && s.zipping <= 1;
    }

    static void canonical(State& state, const Rules& /*rules*/, const World& world, Keep keep) {
        forget_the_stale(state, world, keep);
    }

    static void list_moves(const State& state, const Rules& /*rules*/, const World& /*world*/, Moves& moves) {
        offer_pads(moves, state);
    }
};

void refuse_if(bool condition, const std::string& what) {
    if (condition) throw Error(what + " is not modelled in mania; leave it out, or use sonic2");
}
}  // namespace

void check(const World& world) {
    refuse_if(!world.terrain->springs().empty(), "the level has a spring, and a spring");
    refuse_if(world.water_y.has_value(), "water_y");
    refuse_if(world.boss_lock, "boss_lock");
    refuse_if(world.scroll_x != 0, "scroll_x");
    refuse_if(world.wraps_vertically(), "a level that wraps vertically");
    check_bounds(world);
}

void begin(State& state) {
    if (state.airborne || next_side(Direction::down, state.angle) == Direction::down)
        state.ground_side = Direction::down;
    if (state.action == Action::ground && state.airborne) state.action = Action::air;
    if (state.action == Action::ground && state.rolling()) state.action = Action::roll;
    meet_swappers(state, state.x >> 16, state.y >> 16);
}

State start_at(int x, int y) {
    State state;
    move_to(state, x, y);
    begin(state);
    return state;
}

[[gnu::flatten]] Events step(State& __restrict state, Pad pad, const Rules& rules, const World& world) {
    return play_frame(state, pad, rules, world);
}

Hitbox hitbox(const State& state, const Rules& rules) { return hitbox_of(state, rules); }

void move_to(State& state, int x, int y) {
    place(state, pixels(x, y));
    state.swapper_x = word(x);
    state.swapper_y = word(y);
}

void launch(State& state, std::int32_t x_vel, std::int32_t y_vel) {
    leave_ground(state);
    state.x_vel = state.ground_speed = std::clamp(x_vel, -speed_limit, speed_limit);
    state.y_vel = std::clamp(y_vel, -speed_limit, speed_limit);
    state.action = Action::air;
    state.short_hop = false;
    state.jump_ability = jump_ability::none;
    if (state.pose == Pose::drop_dash) take_pose(state, Pose::ball);
}

Events land(State& state, int surface_y, const Rules& rules) {
    const bool was_airborne = state.airborne;
    leave_ground(state);
    state.airborne = false;
    state.on_object = 1;
    state.ground_speed = state.x_vel;
    state.y_vel = 0;
    state.y = long_word((std::int64_t{surface_y} - hitbox_of(state, rules).bottom) * pixel);
    change_action_if_pending(state);
    return was_airborne ? event::landed : Events{};
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, std::shared_ptr<const World> world,
                                          const State& draft) {
    if (!world) throw Error("an engine needs a world");
    if (&rules.game() != &game) throw Error("these are not the rules of mania");
    return std::make_shared<EngineFor<Mechanics>>(rules, std::move(world), draft);
}
}  // namespace subpixel::sonic::mania
