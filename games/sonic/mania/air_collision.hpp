#pragma once
#include "mania/ground_collision.hpp"

// Movement through the air, in steps of under 8 pixels.
namespace subpixel::sonic::mania {
/// A slow player is also tested above his centre.
template <Direction Side>
Edge find_wall(const Frame& f, Spot centre) {
    constexpr std::int32_t slow = 2 * pixel;
    const int reach = outside(Side, f.rules.push_radius);
    const Edge low = find_hit<Side>(f, centre.plus(reach, wall_probe_drop));
    if (low.found || sign_of(Side) * f.s.x_vel >= slow) return low;
    return find_hit<Side>(f, centre.plus(reach, -wall_probe_drop));
}

/// The nearer of the edges at two corners of his box; the right-hand one on a tie.
template <Direction Side>
Edge find_at_corners(const Frame& f, Spot centre, int height) {
    const Edge left = find_hit<Side>(f, centre.plus(1 - f.rules.push_radius, height));
    const Edge right = find_hit<Side>(f, centre.plus(f.rules.push_radius - 2, height));
    return left.found && (!right.found || sign_of(Side) * (right.at - left.at) > 0) ? left : right;
}

/// Landing on a wall moves him this far away from it.
inline constexpr std::int32_t wall_clearance = 4 * pixel;

inline void attach_to_wall(State& s, Direction side, Vector& centre) {
    s.ground_side = side;
    centre.x -= sign_of(side) * wall_clearance;
}

inline void land_on_floor(Frame& f, std::uint8_t angle, Vector& centre) {
    State& s = f.s;
    s.airborne = false;
    s.angle = angle;
    // Only a hit leaves him in the air with a wall for his ground, and then he is not moved clear of it again.
    if (within(angle, 161, 221) && s.ground_side != Direction::right) attach_to_wall(s, Direction::right, centre);
    if (within(angle, 35, 95) && s.ground_side != Direction::left) attach_to_wall(s, Direction::left, centre);

    const int tilt = std::abs(static_cast<std::int8_t>(angle));
    const std::int32_t fall = tilt < 32 ? s.y_vel >> 1 : s.y_vel;
    const std::int32_t speed = tilt < 16 || std::abs(s.x_vel) > std::abs(fall) ? s.x_vel : angle < 128 ? fall : -fall;
    s.x_vel = s.ground_speed = std::clamp(speed, -f.rules.landing_speed_cap, f.rules.landing_speed_cap);
    s.y_vel = 0;
    f.events |= event::landed;
}

inline void hit_ceiling(Frame& f, std::uint8_t angle, Vector& centre) {
    State& s = f.s;
    const bool left_wall = angle < 98;
    if (s.y_vel < -std::abs(s.x_vel) && (left_wall || within(angle, 159, 192))) {
        const std::int32_t rise = angle == 97 || angle == 159 ? s.y_vel >> 1 : s.y_vel;
        s.airborne = false;
        s.angle = angle;
        s.ground_speed = left_wall ? rise : -rise;
        attach_to_wall(s, left_wall ? Direction::left : Direction::right, centre);
        centre.y -= 2 * pixel;
        f.events |= event::landed;
    }
    s.y_vel = std::max(s.y_vel, 0);
}

/// The wall probes, each of which runs until it hits.
struct WallWatch {
    bool right = false;
    bool left = false;
    bool hit = false;
    std::int64_t stopped_x = 0;

    void look(const Frame& f, Spot centre) {
        const Edge on_right = right ? find_wall<Direction::right>(f, centre) : Edge{};
        const Edge on_left = left ? find_wall<Direction::left>(f, centre) : Edge{};
        if (on_right.found) stop(f, right, on_right.at - f.rules.push_radius);
        if (on_left.found) stop(f, left, on_left.at + f.rules.push_radius + 1);
    }

private:
    void stop(const Frame& f, bool& probe, int x) {
        probe = false;
        hit = true;
        stopped_x = std::int64_t{x} * pixel;
        f.s.x_vel = 0;
    }
};

inline void move_in_air(Frame& f) {
    State& s = f.s;
    const Hitbox box = hitbox_of(s, f.rules);
    const Vector end{std::int64_t{s.x} + s.x_vel, std::int64_t{s.y} + s.y_vel};
    const bool falling = s.y_vel >= 0;
    const bool rising = s.y_vel < 0 || std::abs(s.x_vel) > pixel;
    const int steps = (std::max(std::abs(s.x_vel), std::abs(s.y_vel)) >> 19) + 1;
    const Vector step = steps == 1 ? Vector{} : Vector{s.x_vel / steps, s.y_vel / steps};

    const bool is_compact = std::max(-box.top, box.bottom) < Terrain::open_rows * tile_size &&
                            f.rules.push_radius < Terrain::open_columns * tile_size;
    WallWatch walls{.right = s.x_vel >= 0, .left = s.x_vel <= 0};
    Vector probed{s.x, s.y};
    Edge floor;
    Edge ceiling;
    for (int taken = 1; taken <= steps && !floor.found && !ceiling.found; ++taken) {
        probed = taken == steps ? end : probed + step;
        const Spot spot(probed);
        if (is_compact && !walls.hit && f.tiles.terrain.is_open(spot.x, spot.y)) continue;
        walls.look(f, spot);
        const Spot centre(Vector{walls.hit ? walls.stopped_x : probed.x, probed.y});
        if (falling) floor = find_at_corners<Direction::down>(f, centre, box.bottom);
        if (rising) ceiling = find_at_corners<Direction::up>(f, centre, box.top - 1);
    }

    // Even when a floor cuts the steps short, he goes the whole way in x.
    Vector centre{walls.hit ? walls.stopped_x : end.x, end.y};
    if (floor.found) {
        centre.y = std::int64_t{floor.at - box.bottom} * pixel;
        land_on_floor(f, floor.angle, centre);
    }
    if (ceiling.found) {
        centre.y = std::int64_t{ceiling.at - box.top + 1} * pixel;
        hit_ceiling(f, ceiling.angle, centre);
    }
    place(s, centre);
}
}  // namespace subpixel::sonic::mania
