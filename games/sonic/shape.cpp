#include <bit>
#include <cstdlib>
#include <limits>

#include "angles.hpp"

namespace subpixel::sonic {
namespace {
using Runs = std::array<std::int8_t, tile_size>;

/// The run that covers the set bits of a column or row. One that touches neither edge grows to the last bit, or with
/// `to_nearer_edge`, whichever way is shorter.
std::int8_t run_of(std::uint16_t bits, bool to_nearer_edge) {
    const int before = std::countr_zero(bits);
    const int after = std::countl_zero(bits);
    const bool from_first = to_nearer_edge ? before < after : before == 0 && after > 0;
    return static_cast<std::int8_t>(from_first ? after - tile_size : tile_size - before);
}

/// A straight line through the ends of the runs that stop inside the tile.
struct Surface {
    int lanes = 0;
    int side = 0;  ///< The sign of those runs.
    int rise = 0;  ///< They grow by `rise` in `distance` lanes; 0 if they are level or lie on no line.
    int distance = 1;
};

Surface fit_surface(const Runs& runs) {
    const auto is_partial = [&](int lane) { return runs[lane] % tile_size != 0; };
    int lanes = 0, sum_lane = 0, sum_run = 0, sum_square = 0, sum_product = 0, signs = 0;
    for (int lane = 0; lane < tile_size; ++lane) {
        if (!is_partial(lane)) continue;
        ++lanes;
        sum_lane += lane;
        sum_run += runs[lane];
        sum_square += lane * lane;
        sum_product += lane * runs[lane];
        signs += runs[lane] > 0 ? 1 : -1;
    }
    // A sliver in a corner is too small to fit a line to, but its neighbour shows which way it slopes.
    if (lanes == 1 && sum_lane == 0) return {1, signs, runs[1] - runs[0]};
    if (lanes == 1 && sum_lane == tile_size - 1) return {1, signs, runs[sum_lane] - runs[sum_lane - 1]};
    if (lanes < 2 || std::abs(signs) != lanes) return {lanes};

    const int rise = lanes * sum_product - sum_lane * sum_run;
    const int distance = lanes * sum_square - sum_lane * sum_lane;
    constexpr int tolerance = 2;  // Pixels. Anything rougher is a step or an ornament, not a slope.
    for (int lane = 0; lane < tile_size; ++lane) {
        const int error = (lanes * runs[lane] - sum_run) * distance - (lanes * lane - sum_lane) * rise;
        if (is_partial(lane) && std::abs(error) > tolerance * lanes * distance) return {lanes};
    }
    return {lanes, signs / lanes, rise, distance};
}

/// The even angle that points most nearly along (x, y).
std::uint8_t angle_along(std::int64_t x, std::int64_t y) {
    static constexpr SineTable sines = sines_times(0x4000);
    int best = 0;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (int angle = 0; angle < 256; angle += 2) {
        const int sine = sines[angle], cosine = sines[byte(angle + 64)];
        const std::int64_t across = std::abs(x * sine - y * cosine);
        if (x * cosine + y * sine > 0 && across < least) {
            least = across;
            best = angle;
        }
    }
    return byte(best);
}

std::uint8_t surface_angle(const Shape& shape) {
    const Surface floor = fit_surface(shape.heights);
    const Surface wall = fit_surface(shape.widths);
    if (floor.lanes >= wall.lanes) {
        return floor.rise == 0 ? square_angle : angle_along(floor.side * floor.distance, -floor.side * floor.rise);
    }
    return wall.rise == 0 ? square_angle : angle_along(wall.side * wall.rise, -wall.side * wall.distance);
}
}  // namespace

Shape shape_of(const Mask& mask, std::optional<std::uint8_t> angle) {
    Shape shape;
    for (int column = 0; column < tile_size; ++column) {
        std::uint16_t bits = 0;
        for (int row = 0; row < tile_size; ++row) bits |= (mask[row] >> column & 1) << row;
        shape.heights[column] = run_of(bits, false);
    }
    const Mask filled = mask_of(shape);
    for (int row = 0; row < tile_size; ++row) shape.widths[row] = run_of(filled[row], true);
    shape.angle = angle ? *angle : surface_angle(shape);
    return shape;
}

Mask mask_of(const Shape& shape) {
    Mask mask{};
    for (int row = 0; row < tile_size; ++row) {
        for (int column = 0; column < tile_size; ++column) {
            const int height = shape.heights[column];
            if (row >= tile_size - height || row < -height) mask[row] |= 1U << column;
        }
    }
    return mask;
}
}  // namespace subpixel::sonic
