#pragma once
#include "act/state.hpp"

// The moves with which a zone's events close the bounds round a boss. The sidekick's bounds move with them.
namespace subpixel::sonic::act::arena {
/// No way back, and the floor of the view comes to `bottom`.
inline void approach(State& s, int bottom) {
    s.limits.left = s.sidekick_limits.left = s.camera.x;
    s.bottom_target = s.sidekick_limits.bottom = word(bottom);
}

inline void close(State& s, int left, int right) {
    s.limits.left = s.sidekick_limits.left = word(left);
    s.limits.right = s.sidekick_limits.right = word(right);
}

inline void lower_roof(State& s, int top) {
    if (s.camera.y >= top) s.limits.top = s.sidekick_limits.top = word(top);
}

/// The left bound follows him as the fleeing boss opens the right one.
inline void leave(State& s) { close(s, s.camera.x, s.limits.right); }

/// The pause before a boss's music, in frames.
inline constexpr int suspense = 90;
}  // namespace subpixel::sonic::act::arena
