#pragma once
#include "genesis/bounds.hpp"
#include "genesis/sensors.hpp"

// How the terrain acts on a grounded player, whether he runs or rolls.
namespace subpixel::sonic::genesis {
/// The pull of a slope along the ground. Ceilings have none.
constexpr int slope_pull(int angle, int factor) { return within(angle, 96, 159) ? 0 : sine(angle) * factor >> 8; }

/// Called when a sensor is inside the ground. It is a zip if his centre is too, or if he is pushed back so far that he
/// is being carried through the ground instead of stopped by it.
[[gnu::noinline, gnu::flatten]] inline void note_zip(Frame f, int pixels_backwards) {
    Player& s = f.s;
    if (pixels_backwards > f.rules.push_radius || f.terrain.buries(Terrain::plane(s.path_b, Solid::sides), s.x, s.y))
        s.zipping = true;
}

/// How far into a wall this frame would take him, or 0.
template <Direction Facing>
int depth_ahead(const Frame& f, int heading) {
    constexpr int step_height = 8;  // On level ground the sensor is lowered, so that low steps are walls.
    const int reach = sign_of(Facing) * f.rules.push_radius;
    const int x = next_x(f.s) + (is_vertical(Facing) ? 0 : reach);
    const int y = next_y(f.s) + (is_vertical(Facing) ? reach : (heading & 56) == 0 ? step_height : 0);
    std::uint8_t unused = 0;
    return is_inside<Facing>(f, Solid::sides, x, y) ? -sense<Facing>(f, Solid::sides, x, y, unused) : 0;
}

inline int depth_ahead(const Frame& f, int heading) {
    // As `ground_side` has them, the commonest first.
    if (within(heading, 161, 223)) return depth_ahead<Direction::right>(f, heading);
    if (within(heading, 33, 95)) return depth_ahead<Direction::left>(f, heading);
    return is_floor(heading) ? depth_ahead<Direction::down>(f, heading) : depth_ahead<Direction::up>(f, heading);
}

/// Shortens the velocity so that it ends at the wall ahead. From inside a wall that reverses it, which is a zip.
inline void stop_at_walls(Frame& f) {
    Player& s = f.s;
    if (s.ground_speed == 0) return;
    if (within(s.angle, 64, 191) && !(f.rules.square_wall_checks && s.angle % 64 == 0)) return;

    const int heading = byte(s.angle + (s.ground_speed < 0 ? 64 : -64));
    const int depth = depth_ahead(f, heading);
    if (depth == 0) return;

    const Direction side = quadrant(heading);
    std::int16_t& velocity = is_vertical(side) ? s.y_vel : s.x_vel;
    velocity = word(velocity - sign_of(side) * depth * 256);
    note_zip(f, -sign_of(side) * velocity / 256);
    if (is_vertical(side)) return;
    s.ground_speed = 0;
    if (!f.rules.push_needs_facing || s.facing_left == (side == Direction::left)) s.pushing = true;
}

template <Direction Side>
void follow_surface(Frame& f) {
    Player& s = f.s;
    const Reading ground = Side == Direction::down ? sense_floor(f) : sense_feet<Side>(f);
    const bool sharp = !within(ground.angle - s.angle, -31, 31) && f.rules.sharp_turns_snap;
    s.angle = ground.angle % 2 != 0 || sharp ? angle_of(quadrant(s.angle)) : ground.angle;

    constexpr int least_reach = 4;
    const int limit = f.rules.snap_distance;
    const int speed = std::abs((is_vertical(Side) ? s.x_vel : s.y_vel) >> 8);
    const int reach = f.rules.snap_scales_with_speed ? std::min(speed + least_reach, limit) : limit;
    if (ground.distance > reach) [[unlikely]] {
        s.airborne = true;
        s.pushing = false;
        restart_animation(s);
    } else if (ground.distance >= -limit) {
        nudge(s, Side, ground.distance);
    } else {
        note_zip(f, 0);
    }
}

[[gnu::noinline, gnu::flatten]] inline void follow_wall_or_ceiling(Frame f) {
    const Direction side = ground_side(f.s.angle);
    if (side == Direction::left) return follow_surface<Direction::left>(f);
    side == Direction::right ? follow_surface<Direction::right>(f) : follow_surface<Direction::up>(f);
}

/// Keeps his feet on the surface and takes its angle, or finds that he has left it.
inline void follow_ground(Frame& f) {
    if (f.s.on_object) [[unlikely]] {
        f.s.sensed = {};
        return;
    }
    is_floor(f.s.angle) ? follow_surface<Direction::down>(f) : follow_wall_or_ceiling(f);
}

inline void slip_if_too_slow(Frame& f) {
    Player& s = f.s;
    if (s.move_lock > 0) {
        --s.move_lock;
        return;
    }
    const bool gradual = f.rules.gradual_slip;
    const bool steep = within(s.angle, 24, 231) && (gradual || quadrant(s.angle) != Direction::down);
    if (!steep || std::abs(s.ground_speed) >= f.rules.slip_speed) return;

    s.move_lock = byte(f.rules.slip_lock);
    if (gradual && !within(s.angle, 48, 207)) {
        s.ground_speed = word(s.ground_speed + (s.angle < 128 ? f.rules.slip_push : -f.rules.slip_push));
        return;
    }
    s.airborne = true;
    if (!gradual) s.ground_speed = 0;
}
}  // namespace subpixel::sonic::genesis
