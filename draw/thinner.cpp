#include "subpixel/draw/thinner.hpp"

namespace subpixel::draw {
void Thinner::end_stretch(double x) {
    if (low_.y > high_.y) {
        points.push_back({x, NAN});  // It was all gaps.
    } else {
        points.push_back(low_.x < high_.x ? low_ : high_);
        if (low_.x != high_.x) points.push_back(low_.x < high_.x ? high_ : low_);
    }
    taken_ = 0;
    low_.y = HUGE_VAL;
    high_.y = -HUGE_VAL;
}
}  // namespace subpixel::draw
