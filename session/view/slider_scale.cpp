#include "subpixel/session/slider_scale.hpp"

#include <algorithm>
#include <cmath>

namespace subpixel {
namespace {
/// Each is then a few pixels of the screen from the next.
constexpr Value most_stops = 64;
}  // namespace

Value SliderScale::at(double share) const {
    const double wanted = static_cast<double>(low) + static_cast<double>(high - low) * std::clamp(share, 0.0, 1.0);
    const auto distance = [&](Value stop) { return std::abs(wanted - static_cast<double>(stop)); };
    Value best = std::clamp<Value>(std::llround(wanted / static_cast<double>(step)) * step, low, high);
    for (const Value stop : {low, high}) best = distance(stop) < distance(best) ? stop : best;
    return 2 * distance(home) <= static_cast<double>(step) ? home : best;
}

double SliderScale::share_of(Value value) const {
    return high > low ? std::clamp(static_cast<double>(value - low) / static_cast<double>(high - low), 0.0, 1.0) : 0;
}

SliderScale slider_between(const Domain& domain, Value low, Value high, Value home) {
    SliderScale scale{std::max(domain.min, std::min(low, home)), std::min(domain.max, std::max(high, home)), 1, home};
    // Halves and quarters of a pixel, a cell or a turn are round; other things go 1, 2, 5, 10.
    const bool binary = domain.unit.per_pixel > 0 || domain.unit.name.starts_with("1/");
    for (int turn = 0; scale.step * most_stops < scale.high - scale.low; ++turn)
        scale.step = !binary && turn % 3 == 1 ? scale.step * 5 / 2 : scale.step * 2;
    return scale;
}

SliderScale slider_around(const Domain& domain, Value home) {
    constexpr Value least_reach = 16;
    const Value reach = std::max(least_reach, home == 0 ? Value{4} * domain.unit.per_pixel : 3 * std::abs(home));
    return slider_between(domain, home > 0 ? 0 : -reach, home < 0 ? 0 : reach, home);
}
}  // namespace subpixel
