#pragma once
#include "genesis/objects.hpp"
#include "genesis/walk.hpp"

// Sonic 2's springs.
namespace subpixel::sonic::genesis {
/// The height of a diagonal spring's face above its centre, where the player is. The game keeps one for every two
/// pixels, and on the last pixel of a mirrored spring it reads the byte before that table.
inline int diagonal_height(const Spring& spring, int column) {
    if (spring.way_y() < 0) return column < 0 ? 5 : std::clamp(38 - 2 * column, -4, 16);
    if (column <= 0) return column < 0 ? 28 : -12;
    return std::clamp(2 * column - 38, -16, 4);
}

inline Block block_of(const Spring& spring, std::uint16_t number, int player_x) {
    Block block{number, spring.x, spring.y, spring.half_width(), spring.half_height()};
    if (spring.way_x() == 0 || spring.way_y() == 0) {
        block.top = spring.way_y() == 0 ? 15 : 16;
        return block;
    }
    const int reach = block.half_width + object_margin;
    const int from_left = player_x - spring.x + reach;
    block.top = diagonal_height(spring, (spring.way_x() > 0 ? from_left : 2 * reach - 1 - from_left) >> 1);
    block.raise = block.top - diagonal_height(spring, 0);
    return block;
}

inline int spring_speed(const Frame& f, const Spring& spring) {
    return spring.red ? f.rules.red_spring_speed : f.rules.yellow_spring_speed;
}

inline void finish_throw(Frame& f, const Spring& spring) {
    State& s = f.s;
    if (spring.cancels_drift && spring.way_x() == 0) s.x_vel = 0;
    if (spring.cancels_drift && spring.way_y() == 0) s.y_vel = 0;
    if (spring.twirls) {
        s.ground_speed = s.facing_left ? -1 : 1;
        s.animation = Animation::walk;
    }
    if (spring.path_b) s.path_b = *spring.path_b;
    f.events |= event::sprung;
}

/// Every spring first pulls him into itself by a few pixels.
inline void throw_sideways(Frame& f, const Spring& spring, int pull) {
    nudge(f.s, Direction::left, spring.way_x() * pull);
    f.s.x_vel = word(spring.way_x() * spring_speed(f, spring));
    f.s.facing_left = spring.way_x() < 0;
}

inline void throw_into_air(Frame& f, const Spring& spring) {
    State& s = f.s;
    const int pull = spring.way_x() == 0 ? 8 : 6;
    if (spring.way_x() != 0) throw_sideways(f, spring, pull);
    nudge(s, Direction::up, spring.way_y() * pull);
    s.y_vel = word(spring.way_y() * spring_speed(f, spring));
    s.airborne = true;
    s.on_object = false;
    if (spring.way_y() < 0) s.animation = Animation::spring;
    end_drop_dash(s);
    finish_throw(f, spring);
}

inline void throw_along_ground(Frame& f, const Spring& spring, Touch& touch) {
    State& s = f.s;
    throw_sideways(f, spring, 8);
    s.ground_speed = s.x_vel;
    s.move_lock = byte(f.rules.spring_lock);
    set_pushing(s, touch, false);
    if (!s.rolling) s.animation = Animation::walk;
    touch.cooldown = 10;
    finish_throw(f, spring);
}

/// No spring acts further to the side than this, in pixels.
inline constexpr int linger_range = 40;
inline constexpr int linger_height = 24;
inline constexpr int no_spring = 1 << 16;

/// A sideways spring also fires, with no contact, at a player who stands or walks away just in front of it.
inline bool is_lingering_before(const State& s, const Spring& spring) {
    const int ahead = spring.way_x() > 0 ? s.x - spring.x : spring.x - 1 - s.x;
    return !s.airborne && spring.way_x() * s.ground_speed >= 0 && ahead >= 0 && ahead < linger_range &&
           s.y >= spring.y - linger_height && s.y < spring.y + linger_height;
}

inline void run_spring(Frame& f, std::size_t index) {
    State& s = f.s;
    const Spring& spring = f.terrain.springs()[index];
    const auto number = static_cast<std::uint16_t>(index + 1);
    Touch touch = recall(s, number);
    if (touch.cooldown > 0) --touch.cooldown;

    const bool met_underside = collide_with(f, block_of(spring, number, s.x), touch);
    const auto is_on_face = [&](int slack) {
        return (s.x > spring.x - spring.way_x() * slack) == (spring.way_x() > 0);
    };
    if (spring.way_y() > 0) {
        if (met_underside) throw_into_air(f, spring);
    } else if (spring.way_y() < 0) {
        if (s.stood_on == number && (spring.way_x() == 0 || is_on_face(4))) throw_into_air(f, spring);
    } else if ((touch.pushed != 0 && is_on_face(0)) || (touch.cooldown == 0 && is_lingering_before(s, spring))) {
        throw_along_ground(f, spring, touch);
    }
    remember(s, touch);
}

inline bool is_in_reach(const Frame& f, const Spring& spring) {
    constexpr int tallest = 64;  // Wherever a diagonal's slope puts its box.
    const int across = std::abs(f.s.x - spring.x);
    const int along = std::abs(f.s.y - spring.y) - f.radii().height;
    if (along > tallest || across > linger_range) return false;
    if (spring.way_y() == 0) return along <= linger_height;
    return across <= spring.half_width() + object_margin && (spring.way_x() != 0 || along <= linger_height);
}

/// The least index, from `from` on, of a spring that remembers him. Such a spring runs however far away he is.
inline int next_remembering(const State& s, int from) {
    int next = s.stood_on > from ? s.stood_on - 1 : no_spring;
    for (const Touch touch : s.touches) next = touch.object > from ? std::min(next, touch.object - 1) : next;
    return next;
}

/// In object order, which decides the outcome when he touches two.
inline void run_springs(Frame& f) {
    const std::span<const std::uint16_t> nearby = f.terrain.springs_near(f.s.x);
    auto candidate = nearby.begin();
    for (int from = 0;;) {
        int index = next_remembering(f.s, from);
        for (; candidate != nearby.end() && *candidate < index; ++candidate) {
            if (*candidate >= from && is_in_reach(f, f.terrain.springs()[*candidate])) index = *candidate;
        }
        if (index == no_spring) return;
        run_spring(f, static_cast<std::size_t>(index));
        from = index + 1;
    }
}

inline Brink brink_of_object(const Frame& f) {
    const std::span<const Spring> springs = f.terrain.springs();
    if (f.s.stood_on == 0 || f.s.stood_on > springs.size()) return {};
    const Spring& spring = springs[f.s.stood_on - 1U];
    const int offset = f.s.x - spring.x;
    const int overhang = (offset < 0 ? -offset - 1 : offset) - spring.half_width();
    if (overhang < (f.is(Character::tails) ? -4 : -2)) return {};
    return {offset < 0 ? -1 : 1, overhang >= 4};
}
}  // namespace subpixel::sonic::genesis
