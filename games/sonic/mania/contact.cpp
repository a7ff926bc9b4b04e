// A frame with objects in it: what comes before them, and what comes after.
#include "mania/step.hpp"
#include "mania/water.hpp"

namespace subpixel::sonic::mania {
namespace {
void count_down(State& s) {
    if (s.invincibility > 0) --s.invincibility;
    if (s.speed_shoes > 0) --s.speed_shoes;
    if (s.invulnerable > 0 && s.action != Action::hurt) --s.invulnerable;
}

/// On what `land` put him on, no ground is there to lift or lower him when his hitbox changes.
void act_and_keep_footing(Frame& f) {
    State& s = f.s;
    const auto height = [&] { return std::int64_t{hitbox_of(s, f.rules).bottom} * pixel; };
    const std::int64_t soles = s.on_object != 0 ? s.y + height() : 0;
    act(f);
    if (s.on_object != 0) s.y = long_word(soles - height());
}

void die(State& s, const Rules& rules) {
    s.dead = 1;
    take_off(s);
    s.x_vel = s.ground_speed = 0;
    s.y_vel = s.doom == Doom::drowned ? 0 : -rules.death_speed;
    s.action = Action::air;
    s.to_air = s.to_ground = s.underwater = s.invincible = false;
    s.shield = Shield::none;
    s.speed_shoes = s.invincibility = 0;
}

/// He drops through everything, until the game would take a life.
void fall_dead(State& s, const Rules& rules, const Camera* camera) {
    const bool drowned = s.doom == Doom::drowned;
    s.invulnerable = 0;
    show(s, drowned ? Animation::drown : Animation::die);
    if (s.y_vel > 16 * pixel) return;
    s.x_vel = 0;
    s.y_vel += drowned ? rules.water_gravity : rules.gravity;
    const std::int64_t lowest = camera != nullptr ? camera->y + std::int64_t{drowned ? 256 : 384} * pixel : s.y;
    s.y = long_word(std::min<std::int64_t>(std::min<std::int64_t>(s.y, lowest) + s.y_vel, INT32_MAX));
}
}  // namespace

Contact::Contact(State& state, const Rules& rules, const World& world)
    : player_(&state), rules_(&rules), world_(&world), began_dead_(state.dead != 0), began_airborne_(state.airborne) {}

[[gnu::flatten]] Contact begin_frame(State& state, Pad pad, const Rules& rules, const World& world,
                                     LevelSprings springs) {
    Contact sonic(state, rules, world);
    state.detailed = true;
    const bool pressed = take_press(state.jump_buttons, pad);
    if (state.dead != 0) return sonic;

    count_down(state);
    Frame f{state, rules, world, pad, pressed, true};
    act_and_keep_footing(f);
    state.stood = false;
    state.feet = 0;
    const bool was_grounded = !state.airborne;
    move(f);
    if (!state.airborne && is_upright(state)) sonic.press(Side::top);
    meet_water(f, was_grounded && state.airborne);

    sonic.events_ = f.events;
    sonic.cues_ = f.cues;
    if (springs == LevelSprings::run) sonic.run_level_springs();
    return sonic;
}

[[gnu::flatten]] Events Contact::finish(const Camera* camera) {
    State& s = *player_;
    if (began_dead_) {
        fall_dead(s, *rules_, camera);
        return player_lost;
    }
    if (s.doom != Doom::none) {
        die(s, *rules_);
        if (s.doom == Doom::drowned) events_ |= event::drowned;
    } else if (is_crushed()) {
        s.doom = Doom::killed;
        events_ |= event::crushed;
    }
    if (began_airborne_ && !s.airborne) events_ |= event::landed;

    Frame f{s, *rules_, *world_, {}, false, true};
    settle(f);
    return events_ | f.events;
}

Events Contact::end_frame() { return finish(nullptr); }

Rect Contact::hitbox() const { return rect_of(*player_, *rules_); }

void Contact::respawn(int x, int y) {
    start_anew(*player_, x, y);
    *this = Contact(*player_, *rules_, *world_);
}

void Contact::shift(std::int64_t dx, std::int64_t dy) {
    if (is_dead()) return;
    place(*player_, Vector{player_->x + dx, player_->y + dy});
    uncarried_x_ = long_word(uncarried_x_ + dx);
    uncarried_y_ = long_word(uncarried_y_ + dy);
}

void Contact::move_by(int dx, int dy) { shift(std::int64_t{dx} * pixel, std::int64_t{dy} * pixel); }
void Contact::move_finely(std::int32_t dx, std::int32_t dy) { shift(dx, dy); }
}  // namespace subpixel::sonic::mania
