#pragma once
#include "mania/ground_collision.hpp"

// Movement through the air, in steps of under 8 pixels.
namespace subpixel::sonic::mania {
/// A slow player is also tested above his centre.
template <Direction Side>
Edge find_wall(const Mover& m, Spot centre) {
    constexpr std::int32_t slow = 2 * pixel;
    const int reach = outside(Side, m.rules.push_radius);
    const Edge low = find_hit<Side>(m.tiles(), centre.plus(reach, wall_probe_drop));
    if (low.found() || sign_of(Side) * m.s.x_vel >= slow) return low;
    return find_hit<Side>(m.tiles(), centre.plus(reach, -wall_probe_drop));
}

/// The nearer of the edges at two corners of his box; the right-hand one on a tie.
template <Direction Side>
Edge find_at_corners(const Mover& m, Spot centre, int height) {
    const Edge left = find_hit<Side>(m.tiles(), centre.plus(1 - m.rules.push_radius, height));
    const Edge right = find_hit<Side>(m.tiles(), centre.plus(m.rules.push_radius - 2, height));
    return left.found() && (!right.found() || sign_of(Side) * (right.at() - left.at()) > 0) ? left : right;
}

/// Landing on a wall moves him this far away from it.
inline constexpr std::int32_t wall_clearance = 4 * pixel;

inline void attach_to_wall(State& s, Direction side, Vector& centre) {
    s.ground_side = side;
    centre.x -= sign_of(side) * wall_clearance;
}

inline void land_on_floor(const Mover& m, std::uint8_t angle, Vector& centre) {
    State& s = m.s;
    s.airborne = false;
    s.angle = angle;
    // Only a hit leaves him in the air with a wall for his ground, and then he is not moved clear of it again.
    if (within(angle, 161, 221) && s.ground_side != Direction::right) attach_to_wall(s, Direction::right, centre);
    if (within(angle, 35, 95) && s.ground_side != Direction::left) attach_to_wall(s, Direction::left, centre);

    const int tilt = std::abs(static_cast<std::int8_t>(angle));
    const std::int32_t fall = tilt < 32 ? s.y_vel >> 1 : s.y_vel;
    const std::int32_t speed = tilt < 16 || std::abs(s.x_vel) > std::abs(fall) ? s.x_vel : angle < 128 ? fall : -fall;
    s.x_vel = s.ground_speed = std::clamp(speed, -m.rules.landing_speed_cap, m.rules.landing_speed_cap);
    s.y_vel = 0;
}

inline void hit_ceiling(const Mover& m, std::uint8_t angle, Vector& centre) {
    State& s = m.s;
    const bool left_wall = angle < 98;
    if (s.y_vel < -std::abs(s.x_vel) && (left_wall || within(angle, 159, 192))) {
        const std::int32_t rise = angle == 97 || angle == 159 ? s.y_vel >> 1 : s.y_vel;
        s.airborne = false;
        s.angle = angle;
        s.ground_speed = left_wall ? rise : -rise;
        attach_to_wall(s, left_wall ? Direction::left : Direction::right, centre);
        centre.y -= 2 * pixel;
    }
    s.y_vel = std::max(s.y_vel, 0);
}

/// Whether every probe is in an empty cell when his centre is at a pixel.
inline bool is_in_open_air(const Mover& m, Spot centre, Hitbox box) {
    return m.terrain.is_open(centre.x, centre.y, std::max(1 - box.top, box.bottom)) &&
           m.rules.push_radius < Terrain::open_columns * tile_size;
}

[[gnu::noinline, gnu::flatten]] inline void collide_in_air(State& __restrict s, const Rules& rules,
                                                           const Terrain& terrain) {
    const Mover m{s, rules, terrain};
    const Hitbox box = hitbox_of(s, rules);
    const Vector end{std::int64_t{s.x} + s.x_vel, std::int64_t{s.y} + s.y_vel};
    const bool rising = s.y_vel < 0 || std::abs(s.x_vel) > pixel;
    int steps = (std::max(std::abs(s.x_vel), std::abs(s.y_vel)) >> 19) + 1;
    const Vector step = steps == 1 ? Vector{} : Vector{s.x_vel / steps, s.y_vel / steps};

    // Each wall probe runs until it hits. Even when a floor cuts the steps short, he goes the whole way in x.
    bool watch_right = s.x_vel >= 0, watch_left = s.x_vel <= 0, stopped = false;
    Vector centre = end;
    Vector probed{s.x, s.y};
    Edge floor, ceiling;
    do {
        probed = --steps == 0 ? end : probed + step;
        Spot spot(probed);
        if (!stopped && is_in_open_air(m, spot, box)) continue;
        const Edge right = watch_right ? find_wall<Direction::right>(m, spot) : Edge{};
        const Edge left = watch_left ? find_wall<Direction::left>(m, spot) : Edge{};
        if (right.found() || left.found()) {
            watch_right = watch_right && !right.found();
            watch_left = watch_left && !left.found();
            stopped = true;
            centre.x =
                std::int64_t{left.found() ? left.at() + rules.push_radius + 1 : right.at() - rules.push_radius} * pixel;
            s.x_vel = 0;
        }
        if (stopped) spot.x = Spot(centre).x;
        if (s.y_vel >= 0) floor = find_at_corners<Direction::down>(m, spot, box.bottom);
        if (rising) ceiling = find_at_corners<Direction::up>(m, spot, box.top - 1);
    } while (steps > 0 && !floor.found() && !ceiling.found());

    if (floor.found()) {
        centre.y = std::int64_t{floor.at() - box.bottom} * pixel;
        land_on_floor(m, floor.angle(), centre);
    }
    if (ceiling.found()) {
        centre.y = std::int64_t{ceiling.at() - box.top + 1} * pixel;
        hit_ceiling(m, ceiling.angle(), centre);
    }
    place(s, centre);
}

inline void move_in_air(const Mover& m) {
    constexpr std::int32_t one_step = 8 * pixel - 1;
    State& s = m.s;
    const Vector end{std::int64_t{s.x} + s.x_vel, std::int64_t{s.y} + s.y_vel};
    const bool is_free = is_at_most(s.x_vel, one_step) && is_at_most(s.y_vel, one_step) &&
                         is_in_open_air(m, Spot(end), hitbox_of(s, m.rules));
    is_free ? place(s, end) : collide_in_air(s, m.rules, m.terrain);
}
}  // namespace subpixel::sonic::mania
