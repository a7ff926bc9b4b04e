#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "subpixel/analysis/condition.hpp"
#include "subpixel/analysis/pattern.hpp"
#include "subpixel/analysis/task.hpp"

namespace subpixel {
/// An assumption about people, and not a measurement.
inline constexpr double usual_jitter_ms = 60;
inline constexpr double most_jitter_ms = 1000;

/// Something that a player tries to do.
struct Move {
    Pattern pattern;
    Objective objective;
    std::optional<std::size_t> max_frames{};  ///< A later success counts as a failure.
};

/// How forgiving a move is. Each combination of the ranges' lengths is one attempt.
struct Window {
    struct Attempt {
        std::uint32_t frames = 0;  ///< To its success; 0 if it fails.
        double chance = 0;         ///< Of success for a person who aims at it.
    };

    std::vector<Attempt> attempts;  ///< The last range varies fastest.
    std::size_t successes = 0;
    std::size_t best = 0;          ///< The attempt with the highest chance.
    std::vector<std::size_t> aim;  ///< Its length for each range.
    std::uint64_t steps = 0;       ///< What it took to find out.

    /// If it was cut short there are no attempts, but only the successes so far, and as its aim the first of them.
    [[nodiscard]] bool is_complete() const { return !attempts.empty(); }
    [[nodiscard]] double chance() const { return is_complete() ? attempts[best].chance : 0; }
};

/// A person misses each ranged length independently, by a normal error with a deviation of `jitter_ms`, rounded to
/// whole steps. A miss that leaves the range is still played, and a length below 0 counts as 0. Misses of more than
/// five deviations count as failures, which lowers a chance by about a millionth for each range.
/// Throws Error if there are too many attempts.
Window measure_window(const Engine& engine, const Move& move, double jitter_ms = usual_jitter_ms);
/// The same a slice at a time, on so many threads or, with 0, one a core.
std::unique_ptr<Task<Window>> start_window(const Engine& engine, const Move& move, double jitter_ms, int threads = 0);
}  // namespace subpixel
