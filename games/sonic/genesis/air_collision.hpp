#pragma once
#include "genesis/drop_dash.hpp"
#include "genesis/ground.hpp"

namespace subpixel::sonic::genesis {
/// The way he mostly moves, which decides the sensors that run. The games take it from an arctangent table, in which
/// anything from 250/256 up is a diagonal, and each diagonal goes to the next direction clockwise.
constexpr Direction heading(int x_vel, int y_vel) {
    const int across = x_vel < 0 ? -x_vel : x_vel;
    const int along = y_vel < 0 ? -y_vel : y_vel;
    const bool vertical = (x_vel < 0) == (y_vel < 0) ? 256 * along >= 250 * across : 256 * across < 250 * along;
    if (vertical) return y_vel < 0 ? Direction::up : Direction::down;
    return x_vel < 0 ? Direction::left : Direction::right;
}

/// The Sonic 3 prototype's move: he lands in a spindash, which lets go at once unless Down is held.
inline void land_armed(Frame& f) {
    Player& s = f.s;
    s.armed = 0;
    s.y_vel = 0;
    s.spindash = true;
    s.spindash_charge = 0;
    s.animation = Animation::spindash;
}

/// Ends a jump or a fall, once the angle and the speeds are those of the ground.
[[gnu::noinline, gnu::flatten]] inline void touch_down(Frame f, int x_vel_in_air, bool uncurls) {
    regain_footing(f.s);
    f.raise(event::landed);
    if (f.s.drop_dash) return land_charged(f, x_vel_in_air);
    f.s.jump_ability = jump_ability::none;
    if (f.s.rolling && uncurls) uncurl_on_landing(f);
    if (f.s.armed != 0) land_armed(f);
}

inline void land_level(Player& s) {
    s.y_vel = 0;
    s.ground_speed = s.x_vel;
}

inline void land_along_slope(Player& s) {
    s.ground_speed = word(s.armed != 0 ? 0 : s.angle < 128 ? s.y_vel : -s.y_vel);
}

inline void stand_on_object(Frame& f) {
    Player& s = f.s;
    s.angle = 0;
    land_level(s);
    if (s.airborne) touch_down(f, s.x_vel, true);
    s.on_object = true;
}

constexpr bool is_steep(int angle) { return ((angle + 32) & 64) != 0; }

/// Pushes him out of a wall beside him, and says whether there was one.
template <Direction Side>
bool hit_wall(Frame& f) {
    Player& s = f.s;
    const int distance = sense<Side>(f, s.x + sign_of(Side) * f.rules.push_radius, s.y);
    if (distance >= 0) return false;
    nudge(s, Side, distance);
    note_zip(f, -distance - std::abs(s.x_vel) / 256 - 1);
    s.x_vel = 0;
    return true;
}

inline bool hit_either_wall(Frame& f) {
    const bool left = hit_wall<Direction::left>(f);
    return hit_wall<Direction::right>(f) || left;
}

inline bool hit_wall_ahead(Frame& f, Direction way) {
    return way == Direction::left ? hit_wall<Direction::left>(f) : hit_wall<Direction::right>(f);
}

/// The ceiling test of a player who moves sideways. It says whether there was one.
inline bool graze_ceiling(Frame& f, Direction way) {
    constexpr int wall_depth = 20;
    const int distance = sense_ahead<Direction::up>(f).distance;
    if (distance >= 0) return false;
    if (f.rules.deep_ceiling_is_wall && way == Direction::left && distance <= -wall_depth) {
        hit_wall<Direction::right>(f);
    } else {
        nudge(f.s, Direction::up, distance);
        f.s.y_vel = std::max<std::int16_t>(f.s.y_vel, 0);
    }
    return true;
}

inline void settle_on(Player& s, const Reading& floor) {
    nudge(s, Direction::down, floor.distance);
    s.angle = floor.angle;
}

/// Each of these three says whether he landed.
inline bool collide_falling(Frame& f) {
    Player& s = f.s;
    const Reading floor = sense_ahead<Direction::down>(f);
    // A floor far above both feet is one that he is passing, not landing on.
    constexpr int slack = 8;
    if (floor.distance >= 0 || floor.other_distance < -((s.y_vel >> 8) + slack)) return false;
    settle_on(s, floor);
    if (is_steep(s.angle)) {
        s.x_vel = 0;
        s.y_vel = word(std::min<int>(s.y_vel, f.rules.steep_landing_cap));
        land_along_slope(s);
    } else if (((s.angle + 16) & 32) != 0) {
        s.y_vel = word(s.y_vel >> 1);
        land_along_slope(s);
    } else {
        land_level(s);
    }
    return true;
}

inline bool collide_rising(Frame& f) {
    Player& s = f.s;
    const Reading ceiling = sense_ahead<Direction::up>(f);
    if (ceiling.distance >= 0) return false;
    nudge(s, Direction::up, ceiling.distance);
    if (!is_steep(ceiling.angle)) {
        s.y_vel = 0;
        return false;
    }
    s.angle = ceiling.angle;
    land_along_slope(s);
    return true;
}

inline bool collide_sideways(Frame& f, Direction way) {
    Player& s = f.s;
    if (hit_wall_ahead(f, way)) {
        s.ground_speed = s.y_vel;
        if (f.rules.wall_hit_ends_collision) return false;
    }
    if (graze_ceiling(f, way) || s.y_vel < 0) return false;
    const Reading floor = sense_ahead<Direction::down>(f);
    if (floor.distance >= 0) return false;
    settle_on(s, floor);
    land_level(s);
    return true;
}

/// A sensor that is inside nothing only leaves an angle behind, which matters only if that erases a `no_tile`.
inline bool has_sensed_no_tile(const Player& s) { return s.sensed[0] == no_tile || s.sensed[1] == no_tile; }

/// Whether no sensor is in a cell with a tile.
inline bool is_in_open_air(const Frame& f) {
    const auto [width, height] = f.radii();
    return f.terrain.is_open(f.s.x, f.s.y, height) &&
           std::max(width, f.rules.push_radius) <= Terrain::open_columns * tile_size;
}

/// Whether no sensor is inside the ground. Trying all six is quicker than branching to those that would run.
inline bool touches_nothing(const Frame& f) {
    const auto [width, height] = f.radii();
    const int x = f.s.x, y = f.s.y, reach = f.rules.push_radius;
    const int inside = int{is_inside<Direction::left>(f, Solid::sides, x - reach, y)} +
                       int{is_inside<Direction::right>(f, Solid::sides, x + reach, y)} +
                       int{is_inside<Direction::up>(f, Solid::sides, x - width, y - height)} +
                       int{is_inside<Direction::up>(f, Solid::sides, x + width, y - height)} +
                       int{is_inside<Direction::down>(f, Solid::top, x - width, y + height)} +
                       int{is_inside<Direction::down>(f, Solid::top, x + width, y + height)};
    return inside == 0 && f.terrain.may_skip();
}

[[gnu::noinline, gnu::flatten]] inline void collide_near_terrain(Frame f) {
    if (!has_sensed_no_tile(f.s) && touches_nothing(f)) return;
    const int x_vel = f.s.x_vel;
    const Direction way = heading(x_vel, f.s.y_vel);
    bool landed = false;
    if (is_vertical(way)) {
        hit_either_wall(f);
        landed = way == Direction::down ? collide_falling(f) : collide_rising(f);
    } else {
        landed = collide_sideways(f, way);
    }
    if (!landed) return;
    // The spindash shares its flag with the pinball tubes, in which a landing leaves him as he is.
    if (!f.s.spindash) f.s.animation = Animation::walk;
    touch_down(f, x_vel, !f.s.spindash);
}

inline void collide_in_air(Frame& f) {
    if (!is_in_open_air(f) || has_sensed_no_tile(f.s)) collide_near_terrain(f);
}
}  // namespace subpixel::sonic::genesis
