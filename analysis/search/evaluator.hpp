#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "expander.hpp"
#include "strategy.hpp"
#include "subpixel/core/heuristic.hpp"

namespace subpixel::search {
/// Says of each state how far it looks from the goals, and which states it resembles. All that it knows of a game is
/// the game's search guides and its heuristic.
class Evaluator {
public:
    using States = std::span<const std::byte* const>;

    struct Scores {
        Column<float> distance;       ///< In grains; never negative.
        Column<std::uint32_t> cell;   ///< A hash of the guides' and the goals' fields, each to its grain.
        Column<std::uint32_t> place;  ///< The same of only those that have a rate.
    };

    Evaluator(const Problem& problem, const Strategy& strategy, const Heuristic* heuristic);

    void evaluate(States states, Scores& scores) const;
    /// The same, but it need not give the distances.
    void find_cells(States states, Scores& scores) const;
    /// A hash of what makes a state worth keeping beside others of its cell.
    [[nodiscard]] std::uint64_t identity(const std::byte* state) const {
        const std::uint64_t hash = hash_of(state, player_size_);
        return problem_.gap ? hash ^ 3 * hash_of(problem_.gap->twin(state), player_size_) : hash;
    }

private:
    static constexpr std::size_t most_features = 32;
    using Columns = std::array<Column<int>, most_features>;

    /// One number that is read from every state.
    struct Feature {
        Value (*get)(const void* state);
        const Field* field = nullptr;  ///< Null for a guide that is no field.
        float cells_per_unit = 0;      ///< 0 if it has no say in the cell.
        float border = 0;              ///< Shifts the cells by a fraction of one.
        std::uint32_t weight = 0;      ///< In the hashes, which are sums.
        std::size_t rate = 0;          ///< Another feature.
        float per_rate = 0;            ///< What one unit of that adds to this in a step; 0 if there is none.
        float grain = 1;
    };

    /// A goal on a number, which is met from `low` to `high`.
    struct Range {
        std::size_t feature;
        float low, high;
        bool is_estimated;  ///< The heuristic gives its distance.
    };

    std::size_t feature_for(const Field& field);
    void add_guides(const GameInfo& game);
    void follow_guide(const SearchGuide& guide);
    void add_range(const Target& goal);

    void read_features(States states, Columns& columns, Scores& scores) const;
    void square_distances(States states, const Columns& columns, Column<float>& squares) const;
    void add_slowness(const Columns& columns, std::size_t count, Scores& scores) const;

    void refine_cells(const Columns& columns, std::size_t count, Scores& scores) const;
    void set_waits_apart(States states, Scores& scores) const;
    void read_unguided(const std::byte* state, float& squares, std::uint32_t& cell) const;

    const Problem& problem_;
    Strategy strategy_;
    const Heuristic* reader_;     ///< The game's heuristic, if it has one.
    const Heuristic* heuristic_;  ///< The same, but null unless the strategy is guided by it.
    std::size_t player_size_;
    std::vector<Feature> features_;
    std::vector<Range> ranges_;
    std::vector<const Condition*> other_goals_;  ///< Those on text, and those with `!=`.

    bool has_rates_ = false;
    bool is_exacting_ = false;  ///< The goals are more than one line to cross.
    float gap_grain_ = 1;
};
}  // namespace subpixel::search
