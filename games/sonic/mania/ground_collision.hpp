#pragma once
#include "mania/probes.hpp"

// Movement along the ground, in steps of 4 pixels at most.
namespace subpixel::sonic::mania {
/// How far a frame's movement has got.
struct Stride {
    Vector centre;
    int tolerance = 0;
    bool gripped = false;
    bool blocked = false;
    Vector obstacle{};  ///< The forward probe, moved back to the edge that it hit.
};

/// The way that a positive ground speed goes, with the ground on one side.
constexpr Direction forwards_on(Direction side) { return static_cast<Direction>((static_cast<int>(side) + 3) % 4); }

/// The offset of a point just outside a box that reaches `distance` each way, whose own pixels run from -distance.
constexpr int outside(Direction direction, int distance) { return sign_of(direction) > 0 ? distance : -distance - 1; }

template <Direction Side, Direction Travel>
void probe_ahead(const Frame& f, Stride& stride, Vector step) {
    Vector probe = stride.centre + step;
    probe.along(Travel) += std::int64_t{outside(Travel, f.rules.push_radius)} * pixel;
    if constexpr (is_vertical(Side)) probe.y += sign_of(Side) * wall_probe_drop * pixel;
    const Edge wall = find_hit<Travel>(f, Spot(probe));
    if (!wall.found) return;
    probe.along(Travel) = std::int64_t{wall.at} * pixel;
    stride.blocked = true;
    stride.obstacle = probe;
}

/// Of the three feet's edges, the one that sticks out furthest. On a floor, a flat one wins a tie.
template <Direction Side>
Edge find_footing(const Frame& f, Spot centre, Hitbox box, int tolerance) {
    const int below = outside(Side, box.bottom);
    constexpr int beyond_any_level = 1 << 20;
    Edge best{.at = sign_of(Side) * beyond_any_level};
    const auto try_foot = [&](int offset) {
        const Spot foot = is_vertical(Side) ? centre.plus(offset, below) : centre.plus(below, offset);
        const Edge edge = find_grip<Side>(f, foot, f.s.angle, tolerance);
        const bool flat = Side == Direction::down && within(edge.angle, -7, 7);
        if (edge.found && sign_of(Side) * (best.at - edge.at) + int{flat} > 0) best = edge;
    };
    try_foot(-box.feet - 1);
    try_foot(0);
    try_foot(box.feet);
    return best;
}

/// Each side holds on a little past the diagonal, so that he does not flicker between two.
constexpr Direction next_side(Direction side, int angle) {
    switch (side) {
        case Direction::down:
            return within(angle, 129, 221) ? Direction::right : within(angle, 35, 127) ? Direction::left : side;
        case Direction::right:
            return angle > 226 ? Direction::down : angle < 158 ? Direction::up : side;
        case Direction::up:
            return angle > 162 ? Direction::right : angle < 94 ? Direction::left : side;
        default:
            return angle < 30 ? Direction::down : angle > 98 ? Direction::up : side;
    }
}

template <Direction Side>
void take_step(Frame& f, Stride& stride, Vector step, Hitbox box) {
    constexpr Direction forwards = forwards_on(Side);
    State& s = f.s;
    if (s.ground_speed > 0) probe_ahead<Side, forwards>(f, stride, step);
    if (s.ground_speed < 0) probe_ahead<Side, opposite(forwards)>(f, stride, step);

    Vector stepped = stride.centre + step;
    if (stride.blocked) stepped.along(forwards) = stride.centre.along(forwards);
    const bool on_object = f.detailed && s.on_object != 0;
    const Edge ground = on_object ? Edge{} : find_footing<Side>(f, Spot(stepped), box, stride.tolerance);
    stride.gripped = ground.found || on_object;
    if (ground.found) {
        stepped.along(Side) = std::int64_t{ground.at - outside(Side, box.bottom)} * pixel;
        s.angle = ground.angle;
    }
    stride.centre = ground.found ? stepped : stride.centre + step;
    s.ground_side = next_side(Side, s.angle);
}

inline void take_step(Frame& f, Stride& stride, Vector step, Hitbox box) {
    const Direction side = f.s.ground_side;
    if (side == Direction::down) return take_step<Direction::down>(f, stride, step, box);
    if (side == Direction::left) return take_step<Direction::left>(f, stride, step, box);
    if (side == Direction::right) return take_step<Direction::right>(f, stride, step, box);
    take_step<Direction::up>(f, stride, step, box);
}

/// Puts him against what his forward probe hit. Going down a right wall the game adds where it should subtract, which
/// buries him in the corner.
inline void stop_at_obstacle(Frame& f, Direction side, Stride& stride, Vector start) {
    State& s = f.s;
    const Direction forwards = forwards_on(side);
    const int back = -outside(s.ground_speed > 0 ? forwards : opposite(forwards), f.rules.push_radius);
    const int offset = side == Direction::right ? std::abs(back) : side == Direction::up ? back - 1 : back;
    stride.centre.along(forwards) =
        s.ground_speed == 0 ? start.along(forwards) : stride.obstacle.along(forwards) + std::int64_t{offset} * pixel;
    s.ground_speed = 0;
}

inline void run_off_ground(Frame& f, Stride& stride, Vector start) {
    State& s = f.s;
    const Direction side = s.ground_side;
    aim_along_ground(s);
    s.y_vel = std::clamp(s.y_vel, -f.rules.takeoff_speed_cap, f.rules.takeoff_speed_cap);
    s.ground_speed = s.x_vel;
    leave_ground(s);
    if (is_vertical(side)) stride.centre.x = start.x + s.x_vel;
    if (side == Direction::down) stride.centre.y = start.y + s.y_vel;
}

inline void move_on_ground(Frame& f) {
    constexpr std::int32_t longest_step = 4 * pixel;
    constexpr std::int32_t fast = 6 * pixel;
    State& s = f.s;
    const Hitbox box = hitbox_of(s, f.rules);
    const Vector start{s.x, s.y};
    Stride stride{start, std::abs(s.ground_speed) < fast && s.angle == 0 ? 8 : 15};

    for (std::int32_t left = std::abs(s.ground_speed); left >= 0; left -= longest_step) {
        const Vector step = along_ground(std::min(left, longest_step), s.angle);
        take_step(f, stride, s.ground_speed < 0 ? Vector{-step.x, -step.y} : step, box);
        if (stride.blocked || !stride.gripped) break;
    }

    const Direction side = s.ground_side;
    if (!stride.gripped) run_off_ground(f, stride, start);
    if (stride.blocked) {
        stop_at_obstacle(f, side == Direction::up && !stride.gripped ? Direction::down : side, stride, start);
        if (side == Direction::down) s.x_vel = 0;
    }
    place(s, stride.centre);
}
}  // namespace subpixel::sonic::mania
