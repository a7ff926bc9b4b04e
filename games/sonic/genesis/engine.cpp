#include "genesis/level_springs.hpp"
#include "genesis/search.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/game.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic::genesis {
namespace {
void refuse_if(bool condition, const char* message) {
    if (condition) throw Error(message);
}
}  // namespace

void check(const Player& player, const Rules& rules, const World& world) {
    const bool is_sonic = rules.character == Character::sonic;
    refuse_if(rules.character == Character::tails && !rules.tails_playable,
              "this game has no character tails; use sonic2 or sonic3k, or set the rule tails_playable");
    refuse_if(rules.character == Character::knuckles && !rules.knuckles_playable,
              "this game has no character knuckles; use sonic3k, or set the rule knuckles_playable");
    refuse_if(has_drop_dash(rules) && !is_sonic, "drop_dash is for the character sonic, not tails or knuckles");
    refuse_if(rules.prototype_drop_dash && (!is_sonic || !rules.spindash),
              "prototype_drop_dash is for the character sonic, and needs the rule spindash");
    refuse_if(player.super && !rules.super_form,
              "this game has no super form; leave super out, or set the rule super_form");
    refuse_if(player.super && !is_sonic, "super is modelled for the character sonic only, not tails or knuckles");
    refuse_if(player.spindash && !rules.spindash, "this game has no spindash to start in; set the rule spindash");
    refuse_if((player.drop_dash || player.jump_ability != 0) && !has_drop_dash(rules),
              "a start with drop_dash or jump_ability needs the rule drop_dash");
    refuse_if(player.ability != 0 && !(rules.character == Character::tails && rules.flight) &&
                  rules.character != Character::knuckles,
              "a start with an ability needs the character knuckles, or tails with the rule flight");
    refuse_if(!world.terrain->springs().empty() && !rules.springs,
              "the level has a spring, and only sonic2's springs are modelled; use sonic2, set the rule springs to "
              "borrow them, or leave them out");
    refuse_if(!world.terrain->swappers().empty() && !rules.path_swappers,
              "the level has a path swapper and this game has none; set the rule path_swappers to borrow Sonic 2's");
    check_bounds(world);
}

void begin(Player& player) {
    player.curled = player.rolling && !player.roll_jumping;
    if (player.spindash) player.animation = Animation::spindash;
    if (player.rolling) player.animation = Animation::roll;
    player.last_animation = player.animation;
    player.pace = player.speed_shoes > 0 ? Pace::shoes : player.underwater ? Pace::wet : Pace::dry;
    meet_swappers(player, player.x, player.y);
}

State start_at(int x, int y) {
    State state{{.x = word(x), .y = word(y)}};
    begin(state);
    return state;
}

[[gnu::flatten]] Events step(Player& __restrict player, Pad pad, const Rules& rules, const World& world) {
    if (player.dead) return player_lost;
    const Events events = play_alone(player, pad, rules, world);
    scroll(player, world);
    return events;
}

[[gnu::flatten]] Events step(State& __restrict state, Pad pad, const Rules& rules, const World& world) {
    if (state.dead) return player_lost;
    state.character = rules.character;
    Events events = step(static_cast<Player&>(state), pad, rules, world);
    const Terrain& terrain = *world.terrain;
    if (terrain.springs().empty()) return events;
    if (const int first = next_spring(state, rules, terrain, 0); first != Memories::none) {
        Contact sonic(state, rules, terrain, world);
        run_springs(sonic, state, terrain, first);
        events |= sonic.events();
    }
    return events;
}

Radii radii(const Player& player, const Rules& rules) { return radii_of(player, rules); }

Radii radii(const State& state, const Rules& rules) {
    Player player = state;
    player.character = rules.character;
    return radii_of(player, rules);
}

void move_to(Player& player, int x, int y) {
    player.x = player.swapper_x = word(x);
    player.y = player.swapper_y = word(y);
    if (player.dead) player.held = player.intangible = player.dead = false;
}

void launch(Player& player, int x_vel, int y_vel) {
    player.x_vel = word(x_vel);
    player.y_vel = word(y_vel);
    player.airborne = true;
    player.jumping = player.roll_jumping = player.pushing = player.on_object = player.spindash = false;
    player.ability = 0;
    end_drop_dash(player);
}

Events land(Player& player, int surface_y, const Rules& rules, const World& world) {
    Cues cues;
    Frame f{player, rules, *world.terrain, world, cues};
    if (player.airborne) player.animation = Animation::walk;
    stand_on_object(f);
    player.claims = player.footing = 0;
    player.brink_left = player.brink_right = player.brink_far = false;
    player.y = word(std::int64_t{surface_y} - 1 - f.radii().height);
    return cues.events;
}

void give_speed_shoes(Player& player, const Rules& rules) {
    player.speed_shoes = static_cast<std::uint16_t>(rules.shoes_duration);
    if (!player.underwater || !rules.shoes_water_fix) player.pace = Pace::shoes;
}

bool is_valid(const Player& player) {
    return player.pace <= Pace::shoes && player.animation <= Animation::clamber &&
           player.last_animation <= Animation::clamber && player.character <= Character::knuckles &&
           button::abc.all({player.jump_buttons});
}

void forget_the_stale(Player& player, const Rules& rules, const World& world, Keep keep, Company company) {
    forget(player, rules, world, keep, company);
}

[[gnu::flatten]] void offer_pads(Moves& moves, const Player& player, const Rules& rules, const Terrain& terrain) {
    // A button that is held as he regains control is no press, so holding nothing loses nothing.
    if (player.hurt || player.dead) return moves.offer({});
    player.airborne ? offer_in_air(moves, player, rules) : offer_on_ground(moves, player, rules, terrain);
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, std::shared_ptr<const World> world,
                                          const State& draft) {
    refuse_if(!world, "an engine needs a world");
    refuse_if(rules.game().fields.data() != sonic2.fields.data(),
              "these are not the rules of a Sonic game on the Genesis");
    if (world->terrain->springs().empty()) {
        return std::make_shared<EngineFor<Mechanics<Company::none>>>(rules, std::move(world), draft);
    }
    return std::make_shared<EngineFor<Mechanics<Company::objects, State>>>(rules, std::move(world), draft);
}
}  // namespace subpixel::sonic::genesis
