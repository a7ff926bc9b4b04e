#pragma once
#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

#include "subpixel/analysis/solve.hpp"

namespace subpixel::search {
/// Counts a search's steps and time against its limits, and reports its progress.
class Budget {
public:
    Budget(const SearchOptions& options, Solution& solution) : options_(options), solution_(solution) {}

    /// Any thread may call this one.
    void spend(std::uint64_t steps) { steps_.fetch_add(steps, std::memory_order_relaxed); }
    [[nodiscard]] std::uint64_t spent() const { return steps_.load(); }
    /// How many more steps the limits are likely to allow.
    [[nodiscard]] double steps_left() const;
    /// Brings the solution's counts up to date.
    void update();
    /// Whether to stop now. If so, the solution's ending says why.
    bool is_over();

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] std::optional<Ending> limit_reached() const;

    const SearchOptions& options_;
    Solution& solution_;
    Clock::time_point began_ = Clock::now();
    double last_report_ = 0;
    std::atomic<std::uint64_t> steps_ = 0;
};
}  // namespace subpixel::search
