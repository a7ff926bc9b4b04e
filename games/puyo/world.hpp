#pragma once
#include <span>

#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
/// What a level of the versus menu decides, besides its speeds.
struct Level {
    int colours = 0;
    std::uint16_t handicap = 0;  ///< Garbage that falls before the first pair.
    int pause = 0;               ///< Extra frames at the end of a turn.
};

inline constexpr std::array<Level, level_count> levels{{{3, 0, 12}, {3, 12, 8}, {4, 0, 4}, {5, 0, 2}, {5, 12, 1}}};

/// All that one player is dealt.
class Seat {
public:
    Seat(Side side, std::uint32_t seed, int index) : side_(std::move(side)), pools_(seed), index_(index) {}

    [[nodiscard]] const Side& side() const { return side_; }
    [[nodiscard]] const Level& level() const { return levels[side_.level]; }

    [[nodiscard]] std::span<const std::uint16_t> speeds(const Rules& rules) const {
        if (side_.level == level_count - 1) return rules.hardest_speeds;
        return rules.speeds;
    }

    [[nodiscard]] Pair pair(std::uint32_t turn) const {
        return turn < side_.pairs.size() ? side_.pairs[turn] : pools_.pair(level().colours, turn);
    }

    [[nodiscard]] ColumnOrder garbage_order(std::uint32_t fall) const {
        if (fall < side_.garbage_orders.size()) return side_.garbage_orders[fall];
        // This stands in for whatever the console's scenery would have done to the generator in the meantime.
        constexpr std::uint32_t golden_ratio = 0x9E3779B9;
        return shuffle_columns(pools_.seed_after() + golden_ratio * (2 * fall + index_));
    }

private:
    Side side_;
    Pools pools_;
    std::uint32_t index_;
};

/// One seat for each player.
using World = std::vector<Seat>;
}  // namespace subpixel::puyo
