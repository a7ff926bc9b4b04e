#include "mania/frame.hpp"

namespace subpixel::sonic::mania {
namespace {
constexpr bool is_diagonal(const Spring& spring) { return spring.way_x() != 0 && spring.way_y() != 0; }

Rect rect_of(const Spring& spring) {
    const int across = is_diagonal(spring) ? 12 : spring.way_x() == 0 ? 16 : 8;
    const int down = 24 - across;
    const int x = std::clamp(spring.x, -2 * Body::range, 2 * Body::range);
    const int y = std::clamp(spring.y, -2 * Body::range, 2 * Body::range);
    return {x - across, y - down, x + across, y + down};
}

Side face_of(const Spring& spring) {
    if (spring.way_x() != 0) return spring.way_x() < 0 ? Side::left : Side::right;
    return spring.way_y() < 0 ? Side::top : Side::bottom;
}

std::int32_t speed_of(const Spring& spring, const Rules& rules) {
    const SpringSpeeds& speeds = spring.red ? rules.red_spring : rules.yellow_spring;
    return is_diagonal(spring) ? speeds.diagonal : speeds.straight;
}

constexpr bool is_running(Animation animation) {
    return is_among<Animation::jog, Animation::run, Animation::dash>(animation);
}

void throw_sideways(State& s, const Spring& spring, std::int32_t speed) {
    s.x_vel = spring.way_x() * speed;
    s.facing_left = spring.way_x() < 0;
    // The game changes the number and not the frames, so he keeps the hitbox that he had.
    if (s.animation != Animation::ball && !is_running(s.animation)) s.animation = Animation::walk;
}

void throw_along_ground(State& s, const Rules& rules) {
    if (s.ground_side == Direction::up) s.x_vel = -s.x_vel;
    s.ground_speed = s.x_vel;
    s.move_lock = byte(rules.spring_lock);
    s.skid = 0;
    s.push = 0;
    if (s.action != Action::roll) s.action = s.airborne ? Action::air : Action::ground;
}

void throw_into_air(State& s, const Spring& spring, std::int32_t speed) {
    take_off(s);
    s.action = Action::air;
    s.y_vel = spring.way_y() * speed;
    if (spring.way_y() > 0) return;
    s.resume = is_running(s.animation) ? s.animation : Animation::walk;
    restart_animation(s, is_diagonal(spring) ? Animation::diagonal_spring : Animation::spring);
}
}  // namespace

void Contact::throw_from(const Spring& spring) {
    if (is_dead()) return;
    State& s = *player_;
    const std::int32_t speed = speed_of(spring, *rules_);
    if (spring.way_x() != 0) throw_sideways(s, spring, speed);
    spring.way_y() == 0 ? throw_along_ground(s, *rules_) : throw_into_air(s, spring, speed);
    // Sonic 2's options, which a map may use in either engine.
    if (spring.cancels_drift && spring.way_x() == 0) s.x_vel = 0;
    if (spring.cancels_drift && spring.way_y() == 0) s.y_vel = 0;
    if (spring.path_b) s.path_b = *spring.path_b;
    events_ |= event::sprung;
}

bool Contact::spring(const Spring& spring, Memory& /*memory*/) {
    if (is_dead()) return false;
    const State& s = *player_;
    const bool upside_down = spring.way_y() > 0;
    const bool fires = is_diagonal(spring)
                           ? rect_of(spring).overlaps(hitbox(upside_down)) &&
                                 (!s.airborne || std::abs(s.x_vel) > -s.y_vel || s.y_vel >= 0)
                           : push_out_of(rect_of(spring), spring.way_y(), upside_down) == face_of(spring);
    if (fires) throw_from(spring);
    return fires;
}

void Contact::run_level_springs() {
    const Terrain& terrain = *world_->terrain;
    if (terrain.springs().empty()) return;
    Memory none;
    for (const std::uint16_t index : terrain.springs_near(word(player_->x >> 16)))
        spring(terrain.springs()[index], none);
}
}  // namespace subpixel::sonic::mania
