#pragma once
#include "genesis/drop_dash.hpp"

namespace subpixel::sonic::genesis {
[[gnu::noinline, gnu::flatten]] inline void stop_at_sides(Frame f) {
    Player& s = f.s;
    const int least = f.bounds.left + s.scrolled + f.rules.left_margin;
    const int most =
        f.bounds.right + s.scrolled - (f.bounds.boss_lock ? f.rules.boss_right_margin : f.rules.right_margin);
    const int x = next_x(s);
    if (x >= least && x <= most - (f.rules.right_bound_inclusive ? 1 : 0)) return;
    // The games compare without sign, so a step to below 0 looks like one far past the right edge.
    const bool wraps = f.rules.level_wrap && x < 0 && least >= 0 && s.x >= 0;
    s.x = word(x < least && !wraps ? least : most);
    s.wrapped = wraps;
    s.x_sub = 0;
    s.x_vel = s.ground_speed = 0;
    f.raise(event::hit_bound);
}

/// What a knock-back and each kind of death begin with.
inline void lose_control(Frame& f, Animation animation) {
    Player& s = f.s;
    end_drop_dash(s);
    if (s.rolling) uncurl_on_landing(f);
    regain_footing(s);
    s.airborne = true;
    s.armed = 0;
    s.x_vel = s.y_vel = s.ground_speed = 0;
    s.animation = animation;
}

/// Among objects he leaps and falls off the screen. Alone, his run simply ends.
[[gnu::noinline, gnu::flatten]] inline void die(Frame f) {
    Player& s = f.s;
    s.dead = true;
    f.raise(player_lost);
    if (!f.among_objects) return;
    lose_control(f, Animation::death);
    s.y_vel = word(-f.rules.death_speed);
    s.hurt = s.shield = false;
    s.invincible = s.speed_shoes = 0;
}

inline bool is_below_bottom(const Frame& f) { return f.s.y > f.bounds.bottom || f.s.y > deepest_bottom; }

inline void wrap_vertically(Frame& f) {
    if (wraps_vertically(f.bounds, f.terrain)) f.s.y = word(f.s.y & (f.terrain.rows() * tile_size - 1));
}

inline void scroll(Player& s, const Bounds& bounds) {
    if (bounds.scroll_x != 0) s.scrolled = word(s.scrolled + bounds.scroll_x);
}

/// Stops him at the screen's edges and kills him below it. It judges by where `x_vel` is about to take him.
inline void keep_in_bounds(Frame& f) {
    const int x = f.s.x + (f.s.x_vel >> 8) - f.s.scrolled;  // At most a pixel short.
    if (x - f.rules.left_margin < f.bounds.left || x + widest_margin + 1 >= f.bounds.right) [[unlikely]] {
        stop_at_sides(f);
    }
    if (is_below_bottom(f)) [[unlikely]] {
        die(f);
    }
}

/// Tails and Knuckles can go no higher than this.
inline int highest_y(const Frame& f) {
    constexpr int top_margin = 16;
    return f.bounds.top + top_margin;
}
}  // namespace subpixel::sonic::genesis
