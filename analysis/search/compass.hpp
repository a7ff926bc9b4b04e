#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "brood.hpp"
#include "tactics.hpp"

namespace subpixel::search {
/// Says of each state how far it looks from the goals, and which states it resembles. All that it knows of a game is
/// the game's search guides.
class Compass {
public:
    template <class T>
    using Column = std::array<T, Brood::capacity>;

    struct Readings {
        Column<float> distance;       ///< In grains; never negative.
        Column<std::uint32_t> cell;   ///< A hash of the guides' and the goals' fields, each to its grain.
        Column<std::uint32_t> place;  ///< The same of only those that have a rate.
    };

    Compass(const Problem& problem, const Tactics& tactics);

    void read(std::span<const Child> children, Readings& readings) const;

private:
    static constexpr std::size_t most_gauges = 32;
    using Columns = std::array<Column<float>, most_gauges>;

    /// One number that is read from every state.
    struct Gauge {
        const Field* field;
        float cells_per_unit = 0;  ///< 0 if it has no say in the cell.
        float border = 0;
        std::uint32_t weight = 0;  ///< In the hashes, which are sums.
        std::size_t rate = 0;      ///< Another gauge.
        float per_rate = 0;        ///< What one unit of that adds to this in a step; 0 if there is none.
        float grain = 1;
    };

    /// A goal on a number, which is met from `low` to `high`.
    struct Pull {
        std::size_t gauge;
        float low, high;
    };

    std::size_t gauge_for(const Field& field);
    void add_guide(const SearchGuide& guide);
    void add_pull(const Condition& goal);

    void read_gauges(std::span<const Child> children, Columns& columns, Readings& readings) const;
    [[nodiscard]] Column<float> squared_distances(const Columns& columns, std::size_t count) const;
    void add_slowness(const Columns& columns, std::size_t count, Readings& readings) const;

    void refine_cells(const Columns& columns, std::size_t count, Readings& readings) const;
    void set_waits_apart(std::span<const Child> children, Readings& readings) const;
    void read_unguided(const std::byte* state, float& squares, std::uint32_t& cell) const;

    const Problem& problem_;
    Tactics tactics_;
    std::vector<Gauge> gauges_;
    std::vector<Pull> pulls_;
    std::vector<const Condition*> other_goals_;  ///< Those on text, and those with `!=`.

    bool has_rates_ = false;
    bool is_exacting_ = false;  ///< The goals are more than one line to cross.
    float gap_grain_ = 1;
};
}  // namespace subpixel::search
