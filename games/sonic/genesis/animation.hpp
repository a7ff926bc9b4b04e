#pragma once
#include "genesis/walk.hpp"

// The animations' clock, as far as movement depends on it.
namespace subpixel::sonic::genesis {
/// The tick on which an animation turns into a walk, or 0 if it never does.
inline int animation_length(const Frame& f) {
    switch (f.s.animation) {
        case Animation::blink:
            return 3;
        case Animation::get_up:
            return 5;
        case Animation::skid:
            return f.is(Character::tails) ? f.rules.tails_skid_frames : f.rules.skid_frames;
        case Animation::spring:
        case Animation::gulp:
            return 49;
        case Animation::crouch:
            return 17;
        default:
            return 0;
    }
}

inline void animate(Frame& f) {
    Player& s = f.s;
    if (s.animation != s.last_animation) {
        s.last_animation = s.animation;
        s.animation_clock = 0;
        if (f.rules.animation_clears_pushing) s.pushing = false;
    }
    if (s.animation < Animation::wait) return;
    if (s.animation_clock < lying_after) ++s.animation_clock;
    const int length = animation_length(f);
    if (length == 0 || s.animation_clock < length) return;
    // A skid that he takes up again at once shows the last of its four pictures once more.
    if (s.animation == Animation::skid) s.animation_clock = static_cast<std::uint16_t>(length - (length - 1) / 4);
    s.animation = Animation::walk;
}
}  // namespace subpixel::sonic::genesis
