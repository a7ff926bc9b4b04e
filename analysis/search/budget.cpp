#include "budget.hpp"

#include <algorithm>

namespace subpixel::search {
double Budget::steps_left() const {
    const auto steps = static_cast<double>(spent());
    // A search that is limited by states must plan the same way on every run, so it ignores the clock here.
    if (options_.max_states) return std::max(0.0, static_cast<double>(*options_.max_states) - steps);
    const double seconds = std::chrono::duration<double>(Clock::now() - began_).count();
    return std::max(0.0, options_.time_limit - seconds) * steps / seconds;
}

std::optional<Ending> Budget::limit_reached() const {
    if (options_.cancel != nullptr && options_.cancel->load()) return Ending::cancelled;
    if (options_.max_states && solution_.states >= *options_.max_states) return Ending::state_limit;
    if (solution_.seconds >= options_.time_limit) return Ending::time_limit;
    return {};
}

void Budget::update() {
    solution_.states = spent();
    solution_.seconds = std::chrono::duration<double>(Clock::now() - began_).count();
}

bool Budget::is_over() {
    constexpr double report_interval = 0.1;
    update();
    if (options_.progress && solution_.seconds >= last_report_ + report_interval) {
        last_report_ = solution_.seconds;
        options_.progress(solution_);
    }
    const std::optional<Ending> ending = limit_reached();
    if (ending) solution_.ending = *ending;
    return ending.has_value();
}
}  // namespace subpixel::search
