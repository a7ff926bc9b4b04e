#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "brood.hpp"

namespace subpixel::search {
/// Says of each state how far it looks from the goals, and which cell of similar states it belongs to. All that it
/// knows of a game is the game's search guides.
class Compass {
public:
    struct Readings {
        std::array<float, Brood::capacity> distance;  ///< In grains; never negative.
        std::array<std::uint32_t, Brood::capacity> cell;
    };

    /// A field with a rate is judged by where it would be `lookahead` steps later. `coarseness` scales the cells, and
    /// `seed` shifts their borders.
    Compass(const Problem& problem, float lookahead, float coarseness, std::uint32_t seed);

    void read(std::span<const Child> children, Readings& readings) const;

private:
    static constexpr std::size_t most_gauges = 24;
    using Column = std::array<float, Brood::capacity>;

    /// One number that is read from every state.
    struct Gauge {
        const Field* field;
        float cells_per_unit = 0;  ///< 0 if it has no say in the cell.
        float border = 0;
    };

    /// A goal on a number, in terms of gauges. It is met from `low` to `high`.
    struct Pull {
        std::size_t gauge;
        std::size_t rate_gauge;
        float reach;  ///< How far one unit of the rate carries the field within the lookahead.
        float low, high;
        float grains_per_unit;
    };

    std::size_t gauge_for(const Field& field);
    void add_pull(const Condition& goal, float lookahead);
    void read_unguided(const Child& child, float& squares, std::uint32_t& cell) const;

    const Problem& problem_;
    std::uint32_t seed_;
    std::vector<Gauge> gauges_;
    std::vector<Pull> pulls_;
    std::vector<const Condition*> other_goals_;  ///< Those on text, and those with `!=`.
    float gap_grain_ = 1;
};
}  // namespace subpixel::search
