#pragma once
#include "mania/probes.hpp"

// Movement along the ground, in steps of 4 pixels at most.
namespace subpixel::sonic::mania {
/// How far a frame's movement has got.
struct Stride {
    Vector centre;
    std::int32_t left = 0;  ///< Of the way. It is negative once the last step has been taken.
    int tolerance = 0;
    int bottom = 0;  ///< These two are his hitbox's.
    int feet = 0;
    bool on_object = false;
};

/// What cuts a stride short.
struct Hindrance {
    bool lost_grip = false;
    bool blocked = false;
    Vector obstacle{};  ///< The forward probe, moved back to the edge that it hit.
};

/// The way that a positive ground speed goes, with the ground on one side.
constexpr Direction forwards_on(Direction side) { return static_cast<Direction>((static_cast<int>(side) + 3) % 4); }

/// The offset of a point just outside a box that reaches `distance` each way, whose own pixels run from -distance.
constexpr int outside(Direction direction, int distance) { return sign_of(direction) > 0 ? distance : -distance - 1; }

template <Direction Side, Direction Travel>
bool probe_ahead(const Mover& m, Vector stepped, Hindrance& hindrance) {
    const int reach = outside(Travel, m.rules.push_radius);
    const int right = is_vertical(Side) ? reach : 0;
    const int down = is_vertical(Side) ? sign_of(Side) * wall_probe_drop : reach;
    const Edge wall = find_hit<Travel>(m.tiles(), Spot(stepped).plus(right, down));
    if (!wall.found()) return false;
    hindrance.blocked = true;
    hindrance.obstacle = stepped + pixels(right, down);
    hindrance.obstacle.along(Travel) = std::int64_t{wall.at()} * pixel;
    return true;
}

/// The best of the edges that his three feet can grip. The middle foot is at `soles`.
template <Direction Side>
Edge find_footing(Tiles tiles, Spot soles, int feet, Grip<Side> grip) {
    const auto foot = [&](int offset) {
        const Edge edge = find_grip(tiles, is_vertical(Side) ? soles.plus(offset, 0) : soles.plus(0, offset), grip);
        return edge.found() ? Footing::of<Side>(edge.at(), edge.angle()) : Footing::nothing;
    };
    const int best = Footing::best_of(foot(-feet - 1), foot(0), foot(feet));
    return best == Footing::nothing ? Edge{} : Footing::edge<Side>(best);
}

[[gnu::noinline, gnu::flatten]] inline Edge search_floor(Tiles tiles, Spot soles, int feet, int angle, int tolerance) {
    return find_footing<Direction::down>(tiles, soles, feet, {angle, tolerance});
}

/// The same on a floor. The terrain knows each foot's highest edge, and if the best of those holds, none can beat it.
inline Edge find_floor(Tiles tiles, Spot soles, int feet, Grip<Direction::down> grip) {
    const auto foot = [&](int x) { return tiles.terrain.footholds(tiles.path != 0, x, soles.y).mania[x & 15]; };
    const int best = Footing::best_of(foot(soles.x - feet - 1), foot(soles.x), foot(soles.x + feet));
    const Edge highest = Footing::edge<Direction::down>(best);
    const int depth = (soles.y & 15) - highest.at();
    if (!grip(depth, highest.angle())) [[unlikely]] {
        return search_floor(tiles, soles, feet, grip.angle, grip.tolerance);
    }
    return {soles.y - depth, highest.angle()};
}

/// Each side holds on a little past the diagonal, so that he does not flicker between two.
constexpr Direction next_side(Direction side, int angle) {
    switch (side) {
        case Direction::down:
            if (within(angle, -34, 34)) return side;
            return within(angle, 129, 221) ? Direction::right : within(angle, 35, 127) ? Direction::left : side;
        case Direction::right:
            return angle > 226 ? Direction::down : angle < 158 ? Direction::up : side;
        case Direction::up:
            return angle > 162 ? Direction::right : angle < 94 ? Direction::left : side;
        default:
            return angle < 30 ? Direction::down : angle > 98 ? Direction::up : side;
    }
}

/// Says whether nothing hindered it.
template <Direction Side>
bool take_step(const Mover& m, Stride& stride, Hindrance& hindrance) {
    constexpr std::int32_t longest_step = 4 * pixel;
    constexpr Direction forwards = forwards_on(Side);
    State& s = m.s;
    const Vector step = along_ground(std::min(stride.left, longest_step), s.angle);
    stride.left -= longest_step;
    Vector before = stride.centre;
    bool blocked = false;
    if (s.ground_speed > 0) {
        stride.centre = before + step;
        blocked = probe_ahead<Side, forwards>(m, stride.centre, hindrance);
    } else if (s.ground_speed < 0) {
        stride.centre = before - step;
        blocked = probe_ahead<Side, opposite(forwards)>(m, stride.centre, hindrance);
    }

    if (!stride.on_object) {
        Vector stepped = stride.centre;
        if (blocked) stepped.along(forwards) = before.along(forwards);
        const int below = outside(Side, stride.bottom);
        const Spot soles = is_vertical(Side) ? Spot(stepped).plus(0, below) : Spot(stepped).plus(below, 0);
        const Grip<Side> grip{s.angle, stride.tolerance};
        Edge ground;
        if constexpr (Side == Direction::down) {
            ground = find_floor(m.tiles(), soles, stride.feet, grip);
        } else {
            ground = find_footing(m.tiles(), soles, stride.feet, grip);
        }
        if (!ground.found()) {
            hindrance.lost_grip = true;
            s.ground_side = next_side(Side, s.angle);
            return false;
        }
        stepped.along(Side) = std::int64_t{ground.at() - below} * pixel;
        stride.centre = stepped;
        s.angle = ground.angle();
    }
    s.ground_side = next_side(Side, s.angle);
    return !blocked;
}

/// Puts him against what his forward probe hit. Going down a right wall the game adds where it should subtract, which
/// buries him in the corner.
inline void stop_at_obstacle(const Mover& m, Direction side, Vector obstacle, Vector& centre) {
    State& s = m.s;
    const Direction forwards = forwards_on(side);
    const int back = -outside(s.ground_speed > 0 ? forwards : opposite(forwards), m.rules.push_radius);
    const int offset = side == Direction::right ? std::abs(back) : side == Direction::up ? back - 1 : back;
    centre.along(forwards) = s.ground_speed == 0 ? Vector{s.x, s.y}.along(forwards)
                                                 : obstacle.along(forwards) + std::int64_t{offset} * pixel;
    s.ground_speed = 0;
}

inline void run_off_ground(const Mover& m, Vector& centre) {
    State& s = m.s;
    const Direction side = s.ground_side;
    aim_along_ground(s);
    s.y_vel = std::clamp(s.y_vel, -m.rules.takeoff_speed_cap, m.rules.takeoff_speed_cap);
    s.ground_speed = s.x_vel;
    leave_ground(s);
    if (is_vertical(side)) centre.x = std::int64_t{s.x} + s.x_vel;
    if (side == Direction::down) centre.y = std::int64_t{s.y} + s.y_vel;
}

inline void end_hindered(const Mover& m, Vector centre, const Hindrance& hindrance) {
    State& s = m.s;
    const Direction side = s.ground_side;
    if (hindrance.lost_grip) run_off_ground(m, centre);
    if (hindrance.blocked) {
        stop_at_obstacle(m, side == Direction::up && hindrance.lost_grip ? Direction::down : side, hindrance.obstacle,
                         centre);
        if (side == Direction::down) s.x_vel = 0;
    }
    place(s, centre);
}

/// Takes steps for as long as the ground is on one side. Says whether there are more to take on another.
template <Direction Side>
[[gnu::flatten]] bool stride_along(const Mover& m, Stride& stride) {
    Hindrance hindrance;
    while (take_step<Side>(m, stride, hindrance)) {
        if (stride.left < 0) {
            place(m.s, stride.centre);
            return false;
        }
        if (m.s.ground_side != Side) return true;
    }
    end_hindered(m, stride.centre, hindrance);
    return false;
}

[[gnu::noinline]] inline void stride_along_any_side(const Mover& m, Stride& stride) {
    constexpr std::array sides{stride_along<Direction::down>, stride_along<Direction::left>,
                               stride_along<Direction::up>, stride_along<Direction::right>};
    while (sides[static_cast<std::size_t>(m.s.ground_side)](m, stride)) {
    }
}

inline void move_on_ground(const Mover& m, bool on_object) {
    constexpr std::int32_t fast = 6 * pixel;
    State& s = m.s;
    const Hitbox box = hitbox_of(s, m.rules);
    const std::int32_t speed = std::abs(s.ground_speed);
    Stride stride{{s.x, s.y}, speed,    speed < fast && s.angle == 0 ? 8 : widest_tolerance,
                  box.bottom, box.feet, on_object};
    // Most strides are on a floor from end to end.
    if (is_upright(s) && !stride_along<Direction::down>(m, stride)) return;
    // These copies leave the originals free to stay in registers.
    Stride rest{stride.centre, stride.left, stride.tolerance, box.bottom, box.feet, on_object};
    stride_along_any_side(Mover{m.s, m.rules, m.terrain}, rest);
}
}  // namespace subpixel::sonic::mania
