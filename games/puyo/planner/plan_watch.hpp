#pragma once
#include <chrono>

#include "subpixel/core/control.hpp"

namespace subpixel::puyo {
/// Tells a search over whole moves when to stop, and its caller how it is going.
class PlanWatch {
public:
    PlanWatch(const Control& control, std::optional<double> seconds) : control_(control), limit_(seconds) {}

    /// Call it for each board that is expanded. It looks at the clock only now and then.
    bool should_stop(std::size_t depth) {
        constexpr unsigned boards_between_looks = 1024;
        return ++boards_ % boards_between_looks == 0 && look(depth);
    }

private:
    bool look(std::size_t depth) {
        constexpr double seconds_between_reports = 0.1;
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        if (seconds >= reported_ + seconds_between_reports) {
            reported_ = seconds;
            control_.progress(
                {std::to_string(static_cast<int>(seconds)) + " s: trying " + std::to_string(depth) + " moves"});
        }
        return control_.cancelled() || (limit_ && seconds >= *limit_);
    }

    const Control& control_;
    std::optional<double> limit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double reported_ = 0;
    unsigned boards_ = 0;
};
}  // namespace subpixel::puyo
