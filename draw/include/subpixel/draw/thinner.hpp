#pragma once
#include <cmath>
#include <cstddef>
#include <vector>

#include "subpixel/draw/picture.hpp"

namespace subpixel::draw {
/// Takes any number of a chart's points, in order of x. Of a long series it keeps only the lowest and the highest of
/// each stretch, which is a fraction of a pixel wide, so that the line looks the same.
class Thinner {
public:
    /// Across a chart. More than this could not be told apart.
    static constexpr std::size_t most_stretches = 4096;

    void add(Point point) {
        if (point.y < last_.low.y) last_.low = point;
        if (point.y > last_.high.y) last_.high = point;
        if (++taken_ == length_) end_stretch();
    }

    [[nodiscard]] std::vector<Point> points() const;

private:
    struct Stretch {
        Point low{0, HUGE_VAL};
        Point high{0, -HUGE_VAL};
    };

    void end_stretch();

    std::vector<Stretch> stretches_;
    std::size_t length_ = 1;  ///< Of each of those, in points.
    Stretch last_;
    std::size_t taken_ = 0;  ///< Into the last.
};
}  // namespace subpixel::draw
