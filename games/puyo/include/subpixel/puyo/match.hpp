#pragma once
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "subpixel/core/engine.hpp"
#include "subpixel/puyo/pools.hpp"
#include "subpixel/puyo/rules.hpp"
#include "subpixel/puyo/state.hpp"

namespace subpixel::puyo {
inline constexpr int level_count = 5;
inline constexpr int default_level = 2;

/// How one player starts.
struct Side {
    int level = default_level;  ///< 0..4. It decides the colours, the speeds, the pause and the handicap.
    Board board{};              ///< Floating puyos fall first.
    /// Garbage that is ready to fall after the first pair. If not given, the level's handicap falls before that pair.
    std::optional<std::uint16_t> ready{};
    std::optional<std::uint16_t> speed{};  ///< Replaces the level's first speed.
    std::vector<Pair> pairs{};             ///< Replace the first pairs that the seed gives.
    /// One for each garbage fall; later ones are drawn from the seed. The console draws them from a generator that its
    /// scenery also uses, so a recording has to list them.
    std::vector<ColumnOrder> garbage_orders{};
};

struct Match {
    std::uint32_t seed = power_on_seed;
    std::uint32_t clock = 6;  ///< At frame 0. A round's first pair appears when the clock reads 6.
    Side first{};
    std::optional<Side> second{};  ///< Without one, the opponent does nothing.
};

/// `puyo-tsu`.
std::span<const GameInfo* const> games();

/// An engine whose states are `State`s. Throws Error if the match makes no sense.
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, Match match);
/// The same under the stock rules.
std::shared_ptr<const Engine> make_engine(Match match);

/// The points that buy one garbage puyo when the clock reads `clock`.
int target_points(std::uint32_t clock, const Rules& rules);

/// For pictures: how many pixels a puyo that split from its pair, or garbage in column x, falls in its first `frames`.
int split_fall_pixels(int frames);
int garbage_fall_pixels(int x, int frames);
}  // namespace subpixel::puyo
