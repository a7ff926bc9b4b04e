#include "mania/mechanics.hpp"
#include "mania/step.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/game.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic::mania {
namespace {
bool needs_detail(const World& world) { return world.water_y || !world.terrain->springs().empty(); }

/// An engine's world never changes, so it is looked at once and not on every frame.
struct Alone : Mechanics {
    static void begin(State& state, const Rules& /*rules*/, const World& world) {
        mania::begin(state);
        if (needs_detail(world)) state.detailed = true;
    }

    [[gnu::flatten]] static Events step(State& __restrict state, Input input, const Rules& rules, const World& world) {
        const Pad pad = input.pads[0];
        const Events events = !state.detailed   ? play_bare_frame(state, pad, rules, world)
                              : state.dead != 0 ? player_lost
                                                : begin_frame(state, pad, rules, world).end_frame();
        if (events.any(player_lost)) {
            state.dead = 1;
            state.detailed = true;
        }
        return events;
    }
};

void refuse_if(bool condition, const std::string& what) {
    if (condition) throw Error(what + " is not modelled in mania; leave it out, or use sonic2");
}
}  // namespace

void check(const World& world) {
    refuse_if(world.boss_lock, "boss_lock");
    refuse_if(world.scroll_x != 0, "scroll_x");
    refuse_if(wraps_vertically(world, *world.terrain), "a level that wraps vertically");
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
    if (needs_detail(world)) state.detailed = true;
    return Alone::step(state, pad, rules, world);
}

Hitbox hitbox(const State& state, const Rules& rules) { return hitbox_of(state, rules); }

Pose pose_of(const State& state, const Rules& rules) {
    const Clip& clip = clip_of(state.shown);
    const int nearest_half = (state.rotation + full_turn / 4) & (full_turn / 2);
    const int rotation = clip.turning == Turning::free ? state.rotation & (full_turn - 1) : nearest_half;
    return {.animation = static_cast<int>(state.shown),
            .name = clip.name,
            .frame = std::min<int>(state.animation_frame, clip.frames - 1),
            .rotation = clip.turning == Turning::none ? 0 : rotation,
            .facing_left = state.facing_left,
            .visible = (state.invulnerable & 4) == 0,
            .hitbox = rect_of(state, rules)};
}

std::optional<Surface> probe(const World& world, int x, int y, Direction direction, bool path_b) {
    constexpr std::array finders{find_first<Direction::down>, find_first<Direction::left>, find_first<Direction::up>,
                                 find_first<Direction::right>};
    const auto within_range = [](int place) {
        return std::clamp(place, -Terrain::sensor_range, Terrain::sensor_range - 1);
    };
    const Spot point(within_range(x), within_range(y));
    const Edge edge = finders.at(static_cast<std::size_t>(direction))({*world.terrain, path_b}, point);
    if (!edge.found()) return {};
    return Surface{sign_of(direction) * (edge.at() - (is_vertical(direction) ? point.y : point.x)) - 1, edge.angle()};
}

void move_to(State& state, int x, int y) {
    if (state.dead != 0 || state.doom != Doom::none) return start_anew(state, x, y);
    place(state, pixels(x, y) + Vector{state.x & (pixel - 1), state.y & (pixel - 1)});
    state.swapper_x = word(x);
    state.swapper_y = word(y);
}

void launch(State& state, std::int32_t x_vel, std::int32_t y_vel) {
    leave_ground(state);
    state.x_vel = state.ground_speed = limited(x_vel);
    state.y_vel = limited(y_vel);
    state.action = Action::air;
    state.short_hop = false;
    state.jump_ability = jump_ability::none;
    if (state.animation == Animation::drop_dash) show(state, Animation::ball);
}

Events land(State& state, int surface_y, const Rules& rules) {
    const bool was_airborne = state.airborne;
    leave_ground(state);
    state.airborne = false;
    state.on_object = 1;
    state.detailed = true;
    state.ground_speed = state.x_vel;
    state.y_vel = 0;
    state.y = long_word((std::int64_t{surface_y} - hitbox_of(state, rules).bottom) * pixel);
    if (state.to_ground) state.action = Action::ground;
    state.to_ground = false;
    return was_airborne ? event::landed : Events{};
}

std::shared_ptr<const Engine> make_engine(const RuleSet& rules, std::shared_ptr<const World> world,
                                          const State& draft) {
    if (!world) throw Error("an engine needs a world");
    if (&rules.game() != &game) throw Error("these are not the rules of mania");
    return std::make_shared<EngineFor<Alone>>(rules, std::move(world), draft);
}
}  // namespace subpixel::sonic::mania
