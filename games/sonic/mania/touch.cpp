// Objects that are not solid: what he attacks, what hurts him and what he collects.
#include "mania/frame.hpp"

namespace subpixel::sonic::mania {
bool Contact::touches(const Body& body) const { return !is_dead() && body.rect().overlaps(rect_of(*player_, *rules_)); }

bool Contact::is_attacking() const {
    return is_invincible(*player_) || player_->rolling() || player_->animation == Animation::spindash;
}

void Contact::rebound(const Body& enemy) {
    if (is_dead()) return;
    State& s = *player_;
    if (s.y_vel <= 0) {
        s.y_vel += pixel;
    } else if (s.y >= enemy.fine_y()) {
        s.y_vel -= pixel;
    } else {
        s.y_vel = limited(-(s.y_vel + 2 * Figures(s, *rules_).gravity()));
    }
    events_ |= event::enemy_destroyed;
}

bool Contact::hurt(const Body& source) {
    State& s = *player_;
    if (is_dead() || s.action == Action::hurt || s.invulnerable > 0 || is_invincible(s)) return false;
    s.x_vel = s.x > source.fine_x() ? rules_->hurt_x_speed : -rules_->hurt_x_speed;
    s.to_air = s.to_ground = false;
    if (s.shield == Shield::none && s.rings == 0) {
        kill();
        return true;
    }
    events_ |= s.shield == Shield::none ? event::hurt | event::rings_lost : event::hurt;
    if (s.shield == Shield::none) s.rings = 0;
    s.shield = Shield::none;

    const int slowing = s.underwater ? 1 : 0;
    take_off(s);
    s.action = Action::hurt;
    show(s, Animation::hurt);
    s.x_vel >>= slowing;
    s.y_vel = -rules_->hurt_y_speed >> slowing;
    s.invulnerable = byte(rules_->invulnerable_frames);
    return true;
}

void Contact::kill() {
    if (!is_dead()) player_->doom = Doom::killed;
}

bool Contact::ring(int x, int y) {
    constexpr int half_size = 8;
    const Rect him = rect_of(*player_, *rules_);
    const bool is_near =
        x > him.left - half_size && x < him.right + half_size && y > him.top - half_size && y < him.bottom + half_size;
    if (is_dead() || !is_near) return false;
    give_rings(1);
    return true;
}

void Contact::give_rings(int count) {
    if (is_dead()) return;
    player_->rings = static_cast<std::uint16_t>(std::clamp<std::int64_t>(std::int64_t{count} + rings(), 0, most_rings));
    if (count > 0) events_ |= event::ring_taken;
}

void Contact::give_shield(Shield shield) {
    if (!is_dead()) player_->shield = shield;
}

void give_speed_shoes(State& state, const Rules& rules) {
    state.speed_shoes = static_cast<std::uint16_t>(rules.shoes_duration);
    state.detailed = true;
}

void Contact::give_speed_shoes() {
    if (!is_dead()) mania::give_speed_shoes(*player_, *rules_);
}

void Contact::give_invincibility() {
    if (!is_dead()) player_->invincibility = static_cast<std::uint16_t>(rules_->invincibility_duration);
}

void Contact::give_air() {
    if (is_dead()) return;
    player_->drown_timer = 0;
    events_ |= event::breathed;
}
}  // namespace subpixel::sonic::mania
