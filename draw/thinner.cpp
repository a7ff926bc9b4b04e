#include "subpixel/draw/thinner.hpp"

#include <utility>

namespace subpixel::draw {
std::vector<Point> Thinner::points() const {
    std::vector<Point> points;
    const auto add_extremes = [&](const Stretch& stretch) {
        const auto [low, high] = stretch;
        if (low.y > high.y) return points.push_back({NAN, NAN});  // It was all gaps.
        points.push_back(low.x < high.x ? low : high);
        if (low.x != high.x) points.push_back(low.x < high.x ? high : low);
    };
    for (const Stretch& stretch : stretches_) add_extremes(stretch);
    if (taken_ > 0) add_extremes(last_);
    return points;
}

void Thinner::end_stretch() {
    stretches_.push_back(std::exchange(last_, {}));
    taken_ = 0;
    if (stretches_.size() < most_stretches) return;
    for (std::size_t i = 0; i < most_stretches / 2; ++i) {
        const Stretch first = stretches_[2 * i];
        const Stretch second = stretches_[2 * i + 1];
        stretches_[i] = {second.low.y < first.low.y ? second.low : first.low,
                         second.high.y > first.high.y ? second.high : first.high};
    }
    stretches_.resize(most_stretches / 2);
    length_ *= 2;
}
}  // namespace subpixel::draw
