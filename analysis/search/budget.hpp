#pragma once
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <optional>

#include "subpixel/analysis/solve.hpp"

namespace subpixel::search {
/// Counts a search's steps and time against its limits.
class Budget {
public:
    explicit Budget(const SearchOptions& options) : max_steps_(options.max_states), time_limit_(options.time_limit) {}

    /// Any thread may call this one.
    void spend(std::uint64_t steps) { steps_.fetch_add(steps, std::memory_order_relaxed); }
    [[nodiscard]] std::uint64_t spent() const { return steps_.load(); }
    [[nodiscard]] double seconds() const { return -began_.seconds_left(); }
    [[nodiscard]] double seconds_left() const { return time_limit_ - seconds(); }

    /// Ask only at points that do not depend on the clock or the threads, so that every run stops at the same one.
    [[nodiscard]] bool is_out_of_steps() const { return max_steps_ && spent() >= *max_steps_; }

    /// How many more steps the limits are likely to allow.
    [[nodiscard]] double steps_left() const {
        const auto steps = static_cast<double>(spent());
        // A search that is limited by states must plan the same way on every run, so it ignores the clock here.
        return std::max(0.0,
                        max_steps_ ? static_cast<double>(*max_steps_) - steps : seconds_left() * steps / seconds());
    }

    [[nodiscard]] double share_spent() const {
        const double of_steps = max_steps_ ? static_cast<double>(spent()) / static_cast<double>(*max_steps_) : 0;
        return seconds_left() > 0 ? std::min(1.0, std::max(of_steps, seconds() / time_limit_)) : 1;
    }

private:
    std::optional<std::uint64_t> max_steps_;
    double time_limit_;
    Deadline began_{0};
    std::atomic<std::uint64_t> steps_ = 0;
};
}  // namespace subpixel::search
