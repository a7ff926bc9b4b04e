#pragma once
#include <cmath>
#include <cstddef>
#include <vector>

#include "subpixel/draw/picture.hpp"

namespace subpixel::draw {
/// Takes a chart's points in order of x. Of a long series it keeps only the lowest and the highest of each stretch,
/// which is a fraction of a pixel wide, so that the line looks the same.
class Thinner {
public:
    /// There will be exactly `count` points.
    explicit Thinner(std::size_t count) : stretch_(stretch_for(count)), left_(count) {}

    /// How many of `count` points are too close together to be told apart.
    static constexpr std::size_t stretch_for(std::size_t count) { return 1 + count / 4096; }

    void add(Point point) {
        if (point.y < low_.y) low_ = point;
        if (point.y > high_.y) high_ = point;
        if (--left_ == 0 || ++taken_ == stretch_) end_stretch(point.x);
    }

    std::vector<Point> points;

private:
    void end_stretch(double x);

    std::size_t stretch_;
    std::size_t left_;
    std::size_t taken_ = 0;
    Point low_{0, HUGE_VAL};
    Point high_{0, -HUGE_VAL};
};
}  // namespace subpixel::draw
