// One cell may hold only a pixel or two of a surface, which say nothing of its angle. So the surface is followed into
// the neighbours for as long as it could be one straight line: that is far on a slope, and never round a corner.
#include "surface_angle.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "subpixel/core/fixed.hpp"
#include "subpixel/sonic/terrain.hpp"

namespace subpixel::sonic {
namespace {
/// Lanes are the columns that a sensor looks down or up, or the rows that it looks along. They and the depths in them
/// count from the neighbourhood's top left corner.
constexpr int lane_count = 3 * tile_size;

/// A stretch of surface, as a depth in each lane from `first` to `last`.
struct Face {
    std::array<int, lane_count> depths{};
    int first = 0;
    int last = -1;

    [[nodiscard]] int lanes() const { return last - first + 1; }
};

/// The neighbourhood as sensors that look one way meet it.
class Approach {
public:
    Approach(const Neighbourhood& cells, Direction direction)
        : cells_(cells),
          is_vertical_(direction == Direction::down || direction == Direction::up),
          is_forwards_(direction == Direction::down || direction == Direction::right) {}

    /// The longest stretch of the middle cell's surface that has no cliff in it.
    [[nodiscard]] Face longest_face() const {
        constexpr int highest_step = 4;  // Pixel art is often drawn at up to this scale.
        Face face;
        int first = tile_size;
        for (int lane = tile_size; lane < 2 * tile_size; ++lane) {
            const auto edges = static_cast<std::uint16_t>(edges_in(lane) >> tile_size);
            if (edges == 0) {
                first = lane + 1;
                continue;
            }
            face.depths[lane] = tile_size + (is_forwards_ ? std::countr_zero(edges) : 15 - std::countl_zero(edges));
            if (lane > first && std::abs(face.depths[lane] - face.depths[lane - 1]) > highest_step) first = lane;
            if (lane - first >= face.lanes()) {
                face.first = first;
                face.last = lane;
            }
        }
        return face;
    }

    /// Where the surface goes on in the lane beside one in which it is at `depth`.
    [[nodiscard]] std::optional<int> depth_near(int lane, int depth) const {
        if (lane < 0 || lane >= lane_count) return {};
        const std::uint64_t edges = edges_in(lane);
        for (const int step : {0, -1, 1, -2, 2}) {
            if (depth + step >= 0 && (edges >> (depth + step) & 1) != 0) return depth + step;
        }
        return {};
    }

private:
    /// A bit for each solid pixel that has a free one before it.
    [[nodiscard]] std::uint64_t edges_in(int lane) const {
        std::uint64_t solid = 0;
        for (int cell = 0; cell < 3; ++cell) {
            const Mask& lines =
                is_vertical_ ? cells_[3 * cell + (lane >> 4)]->columns : cells_[3 * (lane >> 4) + cell]->rows;
            solid |= std::uint64_t{lines[lane & 15]} << (tile_size * cell);
        }
        constexpr std::uint64_t inner = (std::uint64_t{1} << (lane_count - 1)) - 2;
        return solid & ~(is_forwards_ ? solid << 1 : solid >> 1) & inner;
    }

    const Neighbourhood& cells_;
    bool is_vertical_;
    bool is_forwards_;
};

/// The gradients of the straight lines that could have given some pixels.
struct Gradients {
    double least = -tile_size;
    double most = tile_size;

    /// Keeps those that also pass through `depth` in `lane`, which is outside the face's lanes from `first` to `last`.
    bool narrow(const Face& face, int first, int last, int lane, int depth) {
        static constexpr auto reciprocals = [] {
            std::array<double, lane_count> table{};
            for (int n = 1; n < lane_count; ++n) table[n] = 1.0 / n;
            return table;
        }();
        Gradients left = *this;
        const int way = lane > last ? 1 : -1;
        for (int other = first; other <= last; ++other) {
            const double per_lane = reciprocals[way * (lane - other)];
            const int rise = way * (depth - face.depths[other]);
            left = {std::max(left.least, (rise - 1) * per_lane), std::min(left.most, (rise + 1) * per_lane)};
        }
        constexpr double rounding = 1e-9;
        if (left.least + rounding >= left.most) return false;
        *this = left;
        return true;
    }
};

struct Fit {
    double gradient = 0;
    int own_lanes = 0;
    int lanes = 0;  ///< With those in the neighbours.
};

/// Nothing unless the face is straight.
std::optional<Fit> follow_straight(const Approach& approach, Face face) {
    const int own_lanes = face.lanes();
    Gradients gradients;
    for (int lane = face.first + 1; lane <= face.last; ++lane) {
        if (!gradients.narrow(face, face.first, lane - 1, lane, face.depths[lane])) return {};
    }
    const auto grow = [&](int& end, int way) {
        const std::optional<int> depth = approach.depth_near(end + way, face.depths[end]);
        if (!depth || !gradients.narrow(face, face.first, face.last, end + way, *depth)) return false;
        face.depths[end += way] = *depth;
        return true;
    };
    // By turns, so that on a curve the line is the tangent at the middle of the cell's own part.
    for (bool before = true, after = true; before || after;) {
        before = before && grow(face.first, -1);
        after = after && grow(face.last, 1);
    }
    return Fit{(gradients.least + gradients.most) / 2, own_lanes, face.lanes()};
}

/// The gradient by least squares; 0 if the face is too rough to be a slope.
double mean_gradient(const Face& face, double tolerance) {
    const double middle = (face.first + face.last) / 2.0;
    double mean = 0, product = 0, square = 0;
    for (int lane = face.first; lane <= face.last; ++lane) {
        mean += face.depths[lane];
        product += (lane - middle) * face.depths[lane];
        square += (lane - middle) * (lane - middle);
    }
    mean /= face.lanes();
    for (int lane = face.first; lane <= face.last; ++lane) {
        if (std::abs(face.depths[lane] - mean - (lane - middle) * product / square) > tolerance) return 0;
    }
    return product / square;
}

/// Grass and rubble go up and down, so only their trend over all three cells means anything.
double trend(const Approach& approach, Face face) {
    while (const auto depth = approach.depth_near(face.first - 1, face.depths[face.first]))
        face.depths[--face.first] = *depth;
    while (const auto depth = approach.depth_near(face.last + 1, face.depths[face.last]))
        face.depths[++face.last] = *depth;
    const double gradient = mean_gradient(face, 3);
    constexpr int least_rise = 4;
    return std::abs(gradient) * face.lanes() < least_rise ? 0 : gradient;
}

/// For a face that is not straight: a curve, a bend, a step or rough ground.
double bent_gradient(const Approach& approach, const Face& face) {
    int steps = 0, turns = 0, last_step = 0, level = 1, longest_level = 1;
    for (int lane = face.first + 1; lane <= face.last; ++lane) {
        const int step = face.depths[lane] - face.depths[lane - 1];
        level = step == 0 ? level + 1 : 1;
        longest_level = std::max(longest_level, level);
        if (step == 0) continue;
        ++steps;
        turns += step * last_step < 0 ? 1 : 0;
        last_step = step;
    }
    constexpr int mostly_level = 11;  // As a block with a rounded corner is.
    if (steps == 1 || longest_level >= mostly_level) return 0;
    return turns > 1 ? trend(approach, face) : mean_gradient(face, 4);
}

Fit fit_face(const Neighbourhood& cells, Direction direction) {
    const Approach approach(cells, direction);
    const Face face = approach.longest_face();
    if (face.lanes() == 0) return {};
    // A flat tile beside a slope must not take any of its tilt.
    const auto depths = std::span(face.depths).subspan(tile_size, tile_size);
    if (std::count(depths.begin(), depths.end(), depths[0]) == tile_size) return {0, tile_size, tile_size};
    if (const std::optional<Fit> straight = follow_straight(approach, face)) return *straight;
    return {bent_gradient(approach, face), face.lanes(), face.lanes()};
}

std::uint8_t angle_of_fit(const Fit& fit, Direction direction) {
    const int tilt = 2 * static_cast<int>(std::lround(std::atan(fit.gradient) * 64 / std::numbers::pi));
    const int side = static_cast<int>(direction);
    return tilt == 0 ? square_angle : byte(64 * side + (side % 2 == 0 ? tilt : -tilt));
}
}  // namespace

Mask transposed(const Mask& mask) {
    Mask result{};
    for (int row = 0; row < tile_size; ++row) {
        for (int column = 0; column < tile_size; ++column) result[column] |= (mask[row] >> column & 1) << row;
    }
    return result;
}

std::uint8_t surface_angle(const Neighbourhood& cells) {
    constexpr int telling_lanes = 6;
    // A cell has one angle for all its faces, and his feet need it most.
    const Fit floor = fit_face(cells, Direction::down);
    if (floor.lanes >= telling_lanes && std::abs(floor.gradient) <= 1) return angle_of_fit(floor, Direction::down);

    // A square face is met squarely whatever the angle, so a sloping one comes first.
    const auto rank = [](const Fit& fit, Direction direction) {
        const bool slopes = fit.lanes >= telling_lanes && angle_of_fit(fit, direction) != square_angle;
        return std::tuple(slopes, fit.own_lanes, fit.lanes);
    };
    std::pair best(floor, Direction::down);
    for (const Direction direction : {Direction::left, Direction::right, Direction::up}) {
        const Fit fit = fit_face(cells, direction);
        if (rank(fit, direction) > rank(best.first, best.second)) best = {fit, direction};
    }
    return angle_of_fit(best.first, best.second);
}
}  // namespace subpixel::sonic
