#include "trial.hpp"

#include <cmath>
#include <utility>

#include "subpixel/core/error.hpp"

namespace subpixel::tuning {
double rounded_chance(const Window& window) {
    constexpr double precision = 1e9;
    return std::round(window.chance() * precision) / precision;
}

Measurement::Measurement(const Plan& plan, std::optional<RuleSet> rules, std::span<const std::size_t> order,
                         double floor, int threads)
    : windows(plan.jumps.size()),
      plan_(plan),
      rules_(std::move(rules)),
      order_(order),
      floor_(floor),
      threads_(threads) {}

bool Measurement::advance(Deadline deadline) {
    while (!order_.empty() && !windows.empty()) {
        const Jump& jump = plan_.jumps[order_.front()];
        if (!window_) {
            try {
                engine_ = rules_ ? plan_.engine_for(jump, *rules_) : jump.engine;
            } catch (const Error&) {
                windows.clear();  // Values that are fine apart may make no sense together.
                break;
            }
            window_ = start_window(*engine_, jump.move, plan_.jitter_ms, threads_);
        }
        if (!window_->advance(deadline)) return false;
        const Window& window = windows[order_.front()] = std::exchange(window_, nullptr)->finish();
        order_ = order_.subspan(1);
        if (rounded_chance(window) < floor_) windows.clear();
    }
    return true;
}
}  // namespace subpixel::tuning
