#pragma once
#include <memory>
#include <optional>

#include "subpixel/core/events.hpp"
#include "subpixel/sonic/terrain.hpp"

namespace subpixel::sonic {
/// What limits a player, in pixels. A game may change any of it between frames.
struct Bounds {
    /// The edges of what the camera may show. They stop the player at the sides and kill him below.
    int left = 0;
    int right = 0;
    int top = 0;
    int bottom = 0;
    std::optional<int> water_y{};  ///< A level surface, with water everywhere below it.

    // Mania refuses these two.
    bool boss_lock = false;  ///< Sonic 1 and 2 stop the player sooner on the right during a boss fight.
    int scroll_x = 0;        ///< `left` and `right` move this far after every frame.

    static constexpr int wrapping_top = -256;
};

/// Whether the player comes out at the top after falling through the bottom, as in Metropolis.
inline bool wraps_vertically(const Bounds& bounds, const Terrain& terrain) {
    return bounds.top == Bounds::wrapping_top && terrain.repeats();
}

/// Everything around the player that he does not change.
struct World : Bounds {
    /// The bounds start as the terrain's edges.
    explicit World(std::shared_ptr<const Terrain> ground);

    std::shared_ptr<const Terrain> terrain;
};

/// Throws Error if the bounds enclose nothing or are out of range.
void check_bounds(const World& world);

/// What a step reports, besides `player_lost`.
namespace event {
inline constexpr Events jumped = Events::bit(1);
inline constexpr Events landed = Events::bit(2);
inline constexpr Events rolled = Events::bit(3);
inline constexpr Events skidded = Events::bit(4);
inline constexpr Events spindash_revved = Events::bit(5);
inline constexpr Events spindash_released = Events::bit(6);
inline constexpr Events drop_dash_charged = Events::bit(7);
inline constexpr Events drop_dash_cancelled = Events::bit(8);
inline constexpr Events drop_dashed = Events::bit(9);
inline constexpr Events super_drop_dashed = Events::bit(10);
inline constexpr Events path_swapped = Events::bit(11);
inline constexpr Events hit_bound = Events::bit(12);
inline constexpr Events splashed = Events::bit(13);
inline constexpr Events sprung = Events::bit(14);
// The Genesis games only.
inline constexpr Events flapped = Events::bit(15);
inline constexpr Events glided = Events::bit(16);
inline constexpr Events grabbed_wall = Events::bit(17);
// Mania only.
inline constexpr Events fire_dashed = Events::bit(18);
inline constexpr Events lightning_jumped = Events::bit(19);
inline constexpr Events bubble_bounced = Events::bit(20);
// Among objects.
inline constexpr Events hurt = Events::bit(21);
inline constexpr Events ring_taken = Events::bit(22);
inline constexpr Events rings_lost = Events::bit(23);
inline constexpr Events enemy_destroyed = Events::bit(24);
inline constexpr Events drowned = Events::bit(25);
inline constexpr Events crushed = Events::bit(26);
// In an act.
inline constexpr Events monitor_broken = Events::bit(27);
inline constexpr Events boss_hit = Events::bit(28);
inline constexpr Events checkpoint_passed = Events::bit(29);
inline constexpr Events finished = Events::bit(30);
inline constexpr Events breathed = Events::bit(31);
}  // namespace event
}  // namespace subpixel::sonic
