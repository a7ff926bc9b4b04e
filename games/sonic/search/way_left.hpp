#pragma once
#include <optional>

#include "search/distance_field.hpp"
#include "subpixel/sonic/genesis.hpp"

namespace subpixel::sonic::genesis {
/// A player's way to an area, less what he could cover of it by keeping his speed or by stopping for a spindash. Judged
/// by position and speed alone, a stop would look like a disaster for the twenty frames before it pays.
class WayLeft {
public:
    /// The way may leave the level at the left if he `can_wrap`.
    WayLeft(const Rules& rules, const World& world, Area goal, bool can_wrap);

    /// For each state that begins with a Player, the tiles left after `lookahead` frames. Speed counts as a shortfall
    /// from the fastest, so none is negative.
    void after(std::span<const std::byte* const> players, int lookahead, float* grains) const;

private:
    struct Course {
        int pixels;
        int speed;  ///< Along it.
    };

    [[nodiscard]] float after(const Player& player, int lookahead) const;
    [[nodiscard]] int straight_from(int x, int y) const;
    [[nodiscard]] Course course_round_walls(const Player& player) const;
    [[nodiscard]] Course course_through_ground(const Player& player) const;
    [[nodiscard]] std::int64_t with_spindash(const Player& player, int speed, int frames) const;

    Rules rules_;
    int dash_speed_;
    /// Sixteenths of a frame for each pixel a frame that must be lost.
    int rise_time_, braking_time_;
    Area goal_;
    std::optional<int> wraps_to_;
    DistanceField field_;
};
}  // namespace subpixel::sonic::genesis
