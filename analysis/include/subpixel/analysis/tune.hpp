#pragma once
#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "subpixel/analysis/window.hpp"

namespace subpixel {
/// A rule that may take the values from `lowest` to `highest` in steps. If its present value lies between those, it
/// may also keep that.
struct Knob {
    const Rule* rule = nullptr;
    Value lowest = 0, highest = 0, step = 1;
};

/// A move, and the scenario in which it is tried.
struct Jump {
    std::shared_ptr<const Engine> engine;
    Move move;
};

struct Plan {
    RuleSet rules;  ///< What the knobs change, and what codes are counted on.
    std::vector<Knob> knobs{};
    std::vector<Jump> jumps{};
    double jitter_ms = usual_jitter_ms;
    std::optional<int> max_codes{};
    /// How many cheat codes a rule set takes; nothing if it cannot be had that way. It is called from one thread.
    std::function<std::optional<int>(const RuleSet&)> count_codes = [](const RuleSet&) { return std::nullopt; };

    /// A jump's engine with the knobs as `tuned` has them. Throws Error if they make no sense there.
    [[nodiscard]] std::shared_ptr<const Engine> engine_for(const Jump& jump, const RuleSet& tuned) const;
};

struct TuneOptions {
    /// The most rule sets to try. By default, what about two thousand million steps allow.
    std::optional<std::size_t> trials{};
    std::uint32_t seed = 1;
    int threads = 0;  ///< 0 for one a core.
    const std::atomic<bool>* cancel = nullptr;
    std::function<void(std::size_t tried, std::size_t planned)> progress{};
};

struct Tuning {
    struct Answer {
        RuleSet rules;
        std::optional<int> codes;
        double chance = 0;  ///< The lowest among the jumps.
    };

    Answer best;
    std::vector<Answer> by_codes{};  ///< From few codes to many: each is the best with so few, and beats the last.
    std::vector<Window> before{};    ///< For each jump.
    std::vector<Window> after{};
    std::size_t tried = 0;
    bool exhaustive = false;
};

class Tuner : public Task<Tuning> {
public:
    /// Of the rule sets, how many have been tried, and how many will be; the latter is 0 until it is known.
    [[nodiscard]] virtual std::size_t tried() const = 0;
    [[nodiscard]] virtual std::size_t planned() const = 0;
};

/// The rules that give the highest chance to the hardest jump. Ties go to fewer codes, and then to the smaller change,
/// with each knob's measured against its range. If there are more rule sets than trials, a seeded search picks which
/// to try. The result does not depend on the number of threads. Throws Error if the plan allows no rule set, or if it
/// is cancelled before the present rules have been measured.
Tuning tune(const Plan& plan, const TuneOptions& options = {});
/// The same a slice at a time. The options' `cancel` and `progress` are then left to the caller.
std::unique_ptr<Tuner> start_tune(const Plan& plan, const TuneOptions& options);
}  // namespace subpixel
