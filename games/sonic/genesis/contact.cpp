// A frame among objects, and what they can do to a player besides being solid.
#include "genesis/damage.hpp"
#include "genesis/level_springs.hpp"
#include "genesis/pose.hpp"
#include "genesis/step.hpp"

namespace subpixel::sonic::genesis {
namespace {
/// Objects can take him out of his jump without landing him.
void check_drop_dash(Frame& f) {
    Player& s = f.s;
    const bool is_falling = s.airborne && !s.jumping && !f.rules.drop_dash_from_roll;
    if (s.jump_ability != jump_ability::none && (s.held || !s.rolling || is_falling)) end_drop_dash(s);
}

void step_in_control(Frame& f, SensedAngles last_sensed) {
    Player& s = f.s;
    check_drop_dash(f);
    if (!s.held) s.airborne ? step_in_air(f) : step_on_ground(f, last_sensed);
    wrap_vertically(f);
    if (s.invulnerable > 0) --s.invulnerable;
    if (s.invincible > 0) --s.invincible;
    wear_shoes(f);
}
}  // namespace

[[gnu::flatten]] void Contact::move(Pad held, bool pressed, SensedAngles& shared) {
    Player& __restrict s = *player_;
    Frame f{s, *rules_, *terrain_, *bounds_, cues_, held, pressed, true};
    const SensedAngles own = s.sensed;
    const bool in_control = !s.dead && !s.hurt;
    began_dead_ = s.dead;
    s.sensed = shared;
    start_frame(s);
    if (in_control) [[likely]] {
        step_in_control(f, own);
    } else {
        step_out_of_control(f);
    }
    cues_.place = {s.x, s.y, s.facing_left, s.pushing, s.airborne || s.roll_jumping || s.underwater};
    if (in_control) cross_water(f);
    animate(f);
    tick_pose(s);
    shared = s.sensed;
    if (!in_control) s.sensed = own;
}

Contact begin_frame(Player& player, Pad pad, const Rules& rules, const World& world, LevelSprings /*springs*/) {
    Contact sonic(player, rules, *world.terrain, world);
    SensedAngles angles = player.sensed;
    sonic.move(pad, take_press(player.jump_buttons, pad), angles);
    if (!player.dead) sonic.raise(cross_swappers(player, *world.terrain, player.x, player.y));
    return sonic;
}

Contact begin_frame(State& state, Pad pad, const Rules& rules, const World& world, LevelSprings springs) {
    state.character = rules.character;
    Contact sonic = begin_frame(static_cast<Player&>(state), pad, rules, world);
    if (springs == LevelSprings::run && !world.terrain->springs().empty()) {
        run_springs(sonic, state, *world.terrain, next_spring(state, rules, *world.terrain, 0));
    }
    return sonic;
}

Events Contact::events() const { return player_->dead ? cues_.events | player_lost : cues_.events; }

Events Contact::end_frame() {
    Player& s = *player_;
    // The game would leave him standing in the air where an object has gone.
    if (s.claims != 0 && !supported_) {
        s.airborne = s.airborne || s.on_object;
        s.on_object = false;
        s.claims = s.footing = 0;
    }
    if (s.underwater || s.sinking) breathe();
    if (!began_dead_) scroll(s, *bounds_);
    return events();
}

Events Contact::end_frame(Camera& camera) {
    const Events raised = end_frame();
    direct(camera);
    bool bottom_moved = false;
    if (is_followed()) camera.follow(*player_, *bounds_, wraps_vertically(*bounds_, *terrain_), bottom_moved);
    return raised;
}

Radii Contact::radii() const { return radii_of(*player_, *rules_); }
Rect Contact::hitbox() const { return hitbox_of(*player_, *rules_); }

/// Edges count.
bool Contact::touches(const Body& body) const {
    const Rect his = hitbox();
    const Rect its = body.rect();
    return !is_out_of_reach() && !player_->hurt && its.left <= his.right && its.right >= his.left &&
           its.top <= his.bottom && its.bottom >= his.top;
}

/// It goes by the animation, so a ball that a spring has thrown does not attack.
bool Contact::is_attacking() const {
    const Player& s = *player_;
    return s.invincible > 0 || s.super || s.animation == Animation::roll || s.animation == Animation::spindash;
}

void Contact::rebound(const Body& enemy) {
    Player& s = *player_;
    if (s.dead) return;
    // The game compares without sign, so from above the level's top he counts as below it.
    if (s.y_vel >= 0 && static_cast<std::uint16_t>(s.y) < static_cast<std::uint16_t>(enemy.y())) {
        s.y_vel = word(-s.y_vel);
    } else {
        s.y_vel = word(s.y_vel + (s.y_vel < 0 ? rules_->rebound_speed : -rules_->rebound_speed));
    }
    raise(event::enemy_destroyed);
}

bool Contact::is_vulnerable() const {
    const Player& s = *player_;
    return s.invincible == 0 && s.invulnerable == 0 && !s.super && !s.hurt && !s.dead;
}

bool Contact::hurt(const Body& source) {
    Player& s = *player_;
    if (!is_vulnerable()) return false;
    if (!s.shield && s.rings == 0) {
        kill();
        return true;
    }
    if (!s.shield) {
        s.rings = 0;
        raise(event::rings_lost);
    }
    s.shield = false;
    knock_back(source.x());
    return true;
}

void Contact::knock_back(int source_x) {
    Player& s = *player_;
    if (s.dead) return;
    Frame f = Frame::of(*this);
    lose_control(f, Animation::hurt);
    const int halve = s.underwater ? 1 : 0;
    s.x_vel = word((s.x < source_x ? -1 : 1) * (rules_->hurt_x_speed >> halve));
    s.y_vel = word(-(rules_->hurt_y_speed >> halve));
    s.hurt = true;
    s.invulnerable = byte(rules_->invulnerable_frames);
    raise(event::hurt);
}

void Contact::kill() {
    if (!player_->dead) die(Frame::of(*this));
}

void Contact::respawn(int x, int y) {
    *player_ = {.x = word(x), .y = word(y), .jump_buttons = player_->jump_buttons, .character = player_->character};
    begin(*player_);
    cues_ = {.place = {player_->x, player_->y}};
    began_dead_ = false;
}

void Contact::move_by(int dx, int dy) {
    if (player_->dead) return;
    player_->x = word(std::int64_t{player_->x} + dx);
    player_->y = word(std::int64_t{player_->y} + dy);
}

void Contact::move_finely(std::int32_t dx, std::int32_t dy) {
    Player& s = *player_;
    if (s.dead) return;
    const int across = s.x_sub + (dx >> 8);
    const int down = s.y_sub + (dy >> 8);
    move_by(across >> 8, down >> 8);
    s.x_sub = byte(across);
    s.y_sub = byte(down);
}

bool Contact::ring(int x, int y) {
    constexpr int half_size = 6;
    if (!can_take_rings(*player_) || x != word(x) || y != word(y)) return false;
    if (!touches(Body::around(word(x), word(y), half_size, half_size))) return false;
    give_rings(1);
    return true;
}

void Contact::give_rings(int count) {
    if (player_->dead) return;
    player_->rings = std::clamp<std::int64_t>(std::int64_t{player_->rings} + count, 0, most_rings) & 0x3FF;
    if (count > 0) raise(event::ring_taken);
}

void Contact::give_shield(Shield shield) {
    if (!player_->dead) player_->shield = shield != Shield::none;
}

void Contact::give_speed_shoes() {
    if (!player_->dead) genesis::give_speed_shoes(*player_, *rules_);
}

void Contact::give_invincibility() {
    if (!player_->dead) player_->invincible = static_cast<std::uint16_t>(rules_->invincibility_duration);
}

void Contact::give_air() {
    constexpr int gulp_frames = 35;
    Player& s = *player_;
    if (is_out_of_reach()) return;
    s.air = full_air;
    s.x_vel = s.y_vel = s.ground_speed = 0;
    s.move_lock = gulp_frames;
    s.jumping = s.pushing = s.roll_jumping = false;
    uncurl();
    s.animation = Animation::gulp;
    raise(event::breathed);
}

void Contact::curl_up() {
    if (!player_->dead) take_ball_form(*player_);
}

void Contact::uncurl() {
    Frame f = Frame::of(*this);
    end_drop_dash(f.s);
    if (f.s.rolling) uncurl_on_landing(f);
}

void Contact::take_off() {
    Player& s = *player_;
    if (s.dead) return;
    s.airborne = true;
    s.on_object = s.hurt = false;
    end_drop_dash(s);
}

Breath Contact::breathe() {
    constexpr int second = 60;
    constexpr int sinking_frames = 120;
    constexpr int sinking_gravity = 0x10;
    Player& s = *player_;
    if (s.sinking) {
        if (--s.breath_timer == 0) {
            s.breath_timer = second - 1;
            s.sinking = s.hurt = false;
            s.dead = true;
            return Breath::none;
        }
        move_by_velocity(s);
        s.y_vel = word(s.y_vel + sinking_gravity);
        return Breath::sinking;
    }
    if (s.dead || !s.underwater) return Breath::none;
    if (s.breath_timer-- != 0) return Breath::held;
    s.breath_timer = second - 1;
    if (s.air != 0) {
        --s.air;
        return Breath::second_passed;
    }
    Frame f = Frame::of(*this);
    lose_control(f, Animation::drown);
    s.air = full_air;
    s.breath_timer = sinking_frames;
    s.sinking = s.held = s.intangible = true;
    raise(event::drowned);
    return Breath::drowned;
}
}  // namespace subpixel::sonic::genesis
