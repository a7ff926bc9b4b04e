#pragma once
#include "genesis/frame.hpp"

namespace subpixel::sonic::genesis {
inline void stop_at_sides(Frame& f) {
    State& s = f.s;
    const int least = f.world.left + s.scrolled + f.rules.left_margin;
    const int most =
        f.world.right + s.scrolled - (f.world.boss_lock ? f.rules.boss_right_margin : f.rules.right_margin);
    const int x = next_x(s);
    if (x >= least && x <= most - (f.rules.right_bound_inclusive ? 1 : 0)) return;
    // The games compare without sign, so a step to below 0 looks like one far past the right edge.
    const bool wraps = f.rules.level_wrap && x < 0 && least >= 0 && s.x >= 0;
    s.x = word(x < least && !wraps ? least : most);
    s.x_sub = 0;
    s.x_vel = s.ground_speed = 0;
    f.events |= event::hit_bound;
}

/// Stops him at the screen's edges and kills him below it. It judges by where `x_vel` is about to take him.
inline void keep_in_bounds(Frame& f) {
    const int x = next_x(f.s) - f.s.scrolled;
    if (x < f.world.left + widest_margin || x >= f.world.right - widest_margin) [[unlikely]] {
        stop_at_sides(f);
    }
    if (f.s.y > f.world.bottom || f.s.y > deepest_bottom) [[unlikely]] {
        f.kill();
    }
}

/// Tails and Knuckles can go no higher than this.
inline int highest_y(const Frame& f) {
    constexpr int top_margin = 16;
    return f.world.top + top_margin;
}
}  // namespace subpixel::sonic::genesis
