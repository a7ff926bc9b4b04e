#include "genesis/search.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/game.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic::genesis {
namespace {
struct Mechanics {
    using State = genesis::State;
    using Rules = genesis::Rules;
    using World = sonic::World;

    static void check(const State& draft, const Rules& rules, const World& world) {
        genesis::check(draft, rules, world);
    }
    static void begin(State& state, const Rules& /*rules*/, const World& /*world*/) { genesis::begin(state); }

    static Events step(State& state, Input input, const Rules& rules, const World& world) {
        return genesis::step(state, input.pads[0], rules, world);
    }

    static bool is_valid(const State& s, const Rules& /*rules*/, const World& world) {
        const std::size_t objects = world.terrain->springs().size();
        return s.pace <= Pace::shoes && s.animation <= Animation::clamber && s.last_animation <= Animation::clamber &&
               button::abc.all({s.jump_buttons}) && s.stood_on <= objects &&
               std::all_of(s.touches.begin(), s.touches.end(), [&](Touch touch) { return touch.object <= objects; });
    }

    static bool is_traced(const Field& field, const Rules& rules, const World& world) {
        if (field.name.starts_with("ability")) return can_fly(rules) || rules.character == Character::knuckles;
        return field.name == "on_object" ? !world.terrain->springs().empty() : field.traced;
    }

    static void canonical(State& state, const Rules& rules, const World& world, Keep keep) {
        forget_the_stale(state, rules, world, keep);
    }

    static void list_moves(const State& state, const Rules& rules, const World& world, Moves& moves) {
        state.airborne ? offer_in_air(moves, state, rules) : offer_on_ground(moves, state, rules, world);
    }
};

void refuse_if(bool condition, const char* message) {
    if (condition) throw Error(message);
}
}  // namespace

void check(const State& state, const Rules& rules, const World& world) {
    const bool is_sonic = rules.character == Character::sonic;
    refuse_if(rules.character == Character::tails && !rules.tails_playable,
              "this game has no character tails; use sonic2 or sonic3k, or set the rule tails_playable");
    refuse_if(rules.character == Character::knuckles && !rules.knuckles_playable,
              "this game has no character knuckles; use sonic3k, or set the rule knuckles_playable");
    refuse_if(has_drop_dash(rules) && !is_sonic, "drop_dash is for the character sonic, not tails or knuckles");
    refuse_if(state.super && !rules.super_form,
              "this game has no super form; leave super out, or set the rule super_form");
    refuse_if(state.super && !is_sonic, "super is modelled for the character sonic only, not tails or knuckles");
    refuse_if(state.spindash && !rules.spindash, "this game has no spindash to start in; set the rule spindash");
    refuse_if((state.drop_dash || state.jump_ability != 0) && !has_drop_dash(rules),
              "a start with drop_dash or jump_ability needs the rule drop_dash");
    refuse_if(state.ability != 0 && !can_fly(rules) && rules.character != Character::knuckles,
              "a start with an ability needs the character knuckles, or tails with the rule flight");
    refuse_if(!world.terrain->springs().empty() && !rules.springs,
              "the level has a spring, and only sonic2's springs are modelled; use sonic2, set the rule springs to "
              "borrow them, or leave them out");
    refuse_if(!world.terrain->swappers().empty() && !rules.path_swappers,
              "the level has a path swapper and this game has none; set the rule path_swappers to borrow Sonic 2's");
    check_bounds(world);
}

void begin(State& state) {
    state.curled = state.rolling && !state.roll_jumping;
    if (state.spindash) state.animation = Animation::spindash;
    if (state.rolling) state.animation = Animation::roll;
    state.last_animation = state.animation;
    state.pace = state.speed_shoes > 0 ? Pace::shoes : state.underwater ? Pace::wet : Pace::dry;
    meet_swappers(state, state.x, state.y);
}

State start_at(int x, int y) {
    State state{.x = word(x), .y = word(y)};
    begin(state);
    return state;
}

[[gnu::flatten]] Events step(State& __restrict state, Pad pad, const Rules& rules, const World& world) {
    return play_frame(state, pad, rules, world);
}

Radii radii(const State& state, const Rules& rules) { return radii_of(state, rules); }

void move_to(State& state, int x, int y) {
    state.x = state.swapper_x = word(x);
    state.y = state.swapper_y = word(y);
}

void launch(State& state, int x_vel, int y_vel) {
    state.x_vel = word(x_vel);
    state.y_vel = word(y_vel);
    state.airborne = true;
    state.jumping = state.roll_jumping = state.pushing = state.on_object = state.spindash = false;
    state.ability = 0;
    end_drop_dash(state);
}

Events land(State& state, int surface_y, const Rules& rules, const World& world) {
    Frame f{state, rules, world};
    if (state.airborne) state.animation = Animation::walk;
    stand_on_object(f);
    state.stood_on = 0;
    state.y = word(std::int64_t{surface_y} - 1 - f.radii().height);
    return f.events;
}

void give_speed_shoes(State& state, const Rules& rules) {
    state.speed_shoes = static_cast<std::uint16_t>(rules.shoes_duration);
    state.pace = Pace::shoes;
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, std::shared_ptr<const World> world,
                                          const State& draft) {
    refuse_if(!world, "an engine needs a world");
    refuse_if(rules.game().fields.data() != sonic2.fields.data(),
              "these are not the rules of a Sonic game on the Genesis");
    return std::make_shared<EngineFor<Mechanics>>(rules, std::move(world), draft);
}
}  // namespace subpixel::sonic::genesis
