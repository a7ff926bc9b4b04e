#pragma once
#include "genesis/air_collision.hpp"

// What any solid object does to the player. A new kind of object describes itself as a Block, calls `collide_with`,
// and acts on the side that he met, as springs.hpp does.
namespace subpixel::sonic::genesis {
/// An object's box, in pixels, as it is where the player now stands.
struct Block {
    std::uint16_t number = 0;  ///< The object's index plus 1.
    int x = 0;
    int y = 0;
    int half_width = 0;
    int half_height = 0;
    int top = 0;    ///< How far above `y` he stands.
    int raise = 0;  ///< How much higher a sloped object's box is here than at its first column.
};

/// The player's half-width as objects see it.
inline constexpr int object_margin = 11;

inline Touch* find_touch(State& s, int number) {
    const auto found =
        std::find_if(s.touches.begin(), s.touches.end(), [&](Touch touch) { return touch.object == number; });
    return found == s.touches.end() ? nullptr : &*found;
}

/// What an object remembers, which is nothing unless it has a slot.
inline Touch recall(State& s, int number) {
    const Touch* slot = find_touch(s, number);
    return slot != nullptr ? *slot : Touch{.object = static_cast<std::uint16_t>(number)};
}

/// Takes or frees a slot. With none free the object forgets, which needs five of them in contact at once.
inline void remember(State& s, Touch touch) {
    Touch* slot = find_touch(s, touch.object);
    if (touch.pushed == 0 && touch.cooldown == 0) {
        if (slot != nullptr) *slot = {};
        return;
    }
    if (slot == nullptr) slot = find_touch(s, 0);
    if (slot != nullptr) *slot = touch;
}

inline void set_pushing(State& s, Touch& touch, bool pushing) {
    touch.pushed = pushing ? 1 : 0;
    s.pushing = pushing;
}

inline void stop_touching(State& s, Touch& touch) {
    if (touch.pushed == 0) return;
    set_pushing(s, touch, false);
    if (s.animation == Animation::roll) return;
    s.animation = Animation::walk;
    restart_animation(s);
}

inline void stand_on_object(Frame& f) {
    State& s = f.s;
    s.angle = 0;
    land_level(s);
    if (s.airborne) touch_down(f, s.x_vel);
    s.on_object = true;
}

inline void ride(Frame& f, const Block& block) {
    State& s = f.s;
    const int reach = block.half_width + object_margin;
    if (s.airborne || s.x < block.x - reach || s.x >= block.x + reach) {
        s.stood_on = 0;
        s.on_object = false;
        s.airborne = true;
    } else if (s.on_object) {
        s.y = word(block.y - block.top - f.radii().height);
    }
}

/// `depth` is positive from the left. Standing against an object counts as pushing it.
inline void hit_side(State& s, Touch& touch, int depth, int overlap_y) {
    constexpr int lip = 4;
    if (std::abs(overlap_y) <= lip) return set_pushing(s, touch, false);
    if (depth != 0 && (depth < 0) == (s.x_vel < 0)) s.x_vel = s.ground_speed = 0;
    nudge(s, Direction::left, depth);
    set_pushing(s, touch, !s.airborne);
}

/// Makes a block solid, and says whether he met its underside. `stood_on` and `touch` tell of the other sides.
inline bool collide_with(Frame& f, const Block& block, Touch& touch) {
    constexpr int top_slack = 4;
    constexpr int deepest = 16;
    State& s = f.s;
    if (s.stood_on == block.number) {
        ride(f, block);
        return false;
    }

    const int reach_x = block.half_width + object_margin;
    const int reach_y = block.half_height + f.radii().height;
    const int from_left = s.x - block.x + reach_x;
    const int from_top = s.y - block.y + top_slack + reach_y + block.raise;
    if (from_left < 0 || from_left > 2 * reach_x || from_top < 0 || from_top >= 2 * reach_y) {
        stop_touching(s, touch);
        return false;
    }

    const int depth_x = from_left > reach_x ? from_left - 2 * reach_x : from_left;
    const int depth_y = from_top > reach_y ? from_top - 2 * reach_y - top_slack : from_top;
    const bool squeezed = depth_y < 0 && s.y_vel == 0 && !s.airborne;
    if (std::abs(depth_x) <= std::abs(depth_y) || (squeezed && std::abs(depth_x) < deepest)) {
        hit_side(s, touch, depth_x, depth_y);
    } else if (depth_y < 0) {
        if (squeezed) f.kill();
        if (s.y_vel < 0) {
            nudge(s, Direction::up, depth_y);
            s.y_vel = 0;
        }
        return true;
    } else if (depth_y >= deepest) {
        stop_touching(s, touch);
    } else if (s.x >= block.x - block.half_width && s.x < block.x + block.half_width && s.y_vel >= 0) {
        nudge(s, Direction::up, depth_y - (top_slack - 1));
        stand_on_object(f);
        s.stood_on = block.number;
    }
    return false;
}
}  // namespace subpixel::sonic::genesis
