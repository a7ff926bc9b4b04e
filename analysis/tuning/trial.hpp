#pragma once
#include <tuple>

#include "space.hpp"

namespace subpixel::tuning {
inline constexpr int no_codes = INT32_MAX;  ///< Counts for a rule set that codes cannot give.

/// One rule set and its score.
struct Trial {
    Setting setting;
    int codes = no_codes;
    double change = 0;
    double lowest = -1;  ///< Of the jumps' chances; negative if it was given up.
    double mean = 0;

    /// Less is better.
    [[nodiscard]] auto rank() const { return std::tuple(-lowest, codes, change, setting); }
    /// For the seeded search, which needs a slope to climb even while one jump is impossible.
    [[nodiscard]] double promise() const { return lowest + mean / 100; }
};

/// Chances that differ only by rounding must tie.
double rounded_chance(const Window& window);

/// Measures a plan's jumps under one rule set, a slice at a time.
class Measurement {
public:
    /// Without `rules`, each scenario keeps its own. It takes the jumps in `order`, and gives up at one whose chance is
    /// below `floor`.
    Measurement(const Plan& plan, std::optional<RuleSet> rules, std::span<const std::size_t> order, double floor,
                int threads);

    bool advance(Deadline deadline);

    std::vector<Window> windows;  ///< For each jump; none if it gave up.

private:
    const Plan& plan_;
    std::optional<RuleSet> rules_;
    std::span<const std::size_t> order_;  ///< Those that are left.
    double floor_;
    int threads_;
    std::shared_ptr<const Engine> engine_;
    std::unique_ptr<Task<Window>> window_;
};
}  // namespace subpixel::tuning
