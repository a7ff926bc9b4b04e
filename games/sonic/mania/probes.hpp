#pragma once
#include "mania/frame.hpp"

namespace subpixel::sonic::mania {
/// Probes see whole pixels only.
struct Spot {
    int x = 0;
    int y = 0;

    constexpr Spot(int at_x, int at_y) : x(at_x), y(at_y) {}
    explicit constexpr Spot(Vector point) : Spot(static_cast<int>(point.x >> 16), static_cast<int>(point.y >> 16)) {}
    [[nodiscard]] constexpr Spot plus(int right, int down) const { return {x + right, y + down}; }
};

/// The first solid pixel of a tile that a probe's line meets, or nothing.
class Edge {
public:
    constexpr Edge() = default;
    constexpr Edge(int at, std::uint8_t angle) : at_(at), angle_(angle), found_(true) {}

    [[nodiscard]] constexpr bool found() const { return found_; }
    /// Its coordinate along the probe's direction, in whole pixels.
    [[nodiscard]] constexpr int at() const { return at_; }
    [[nodiscard]] constexpr std::uint8_t angle() const { return angle_; }

private:
    int at_ = 0;
    std::uint8_t angle_ = 0;
    bool found_ = false;
};

/// Looks through the cell behind a point, the point's own and, up to `Last`, the next. It gives the first edge that
/// `accept` likes, by how far the point is past it and by its angle.
template <Direction Facing, int Last, class Accept>
Edge scan(Tiles tiles, Solid solid, Spot point, Accept accept) {
    constexpr bool vertical = is_vertical(Facing);
    constexpr int forwards = sign_of(Facing);
    const Terrain& terrain = tiles.terrain;
    const int start = vertical ? point.y : point.x;
    const std::size_t lane = (vertical ? point.x : point.y) & 15;
    const int entered = entered_by(Facing, start);
    const auto sight_for = [&](Solid sensors) { return terrain.sight<Facing>(tiles.plane(sensors), point.x, point.y); };

    Edge edge;
    const auto visit = [&](int ahead) {
        std::size_t number = sight_for(solid).tile(ahead);
        if (solid == Solid::all && number == 0) number = sight_for(Solid::top).tile(ahead);
        // An empty cell has no edge anyway, and a short scan is quicker without a branch on that.
        if (Last > 0 && number == 0) return false;
        const Faces& faces = terrain.faces()[number];
        // Where there is no edge, the depth is far too negative to be accepted.
        const int depth = entered - ahead * tile_size - faces.gaps[static_cast<int>(Facing)][lane];
        const std::uint8_t angle = faces.angles[static_cast<int>(Facing)];
        if (!accept(depth, angle)) return false;
        edge = {start - forwards * depth, angle};
        return true;
    };
    return visit(-1) || visit(0) || (Last > 0 && visit(1)) ? edge : Edge{};
}

/// What stops something that moves in a direction.
constexpr Solid solid_towards(Direction direction) { return direction == Direction::down ? Solid::top : Solid::sides; }

/// The first edge in a point's cell or either neighbour.
template <Direction Facing>
Edge find_first(Tiles tiles, Spot point) {
    return scan<Facing, 1>(tiles, solid_towards(Facing), point,
                           [](int depth, int /*angle*/) { return depth > -2 * tile_size; });
}

/// An edge that a moving point has run into.
template <Direction Facing>
Edge find_hit(Tiles tiles, Spot point) {
    constexpr int shallowest = Facing == Direction::up ? 1 : 0;
    constexpr int deepest = 14;
    return scan<Facing, 0>(tiles, solid_towards(Facing), point,
                           [](int depth, int /*angle*/) { return depth >= shallowest && depth <= deepest; });
}

/// How far a foot may be from its edge, at speed or on a slope.
inline constexpr int widest_tolerance = 15;

/// What a foot can hold on to: an edge that is near enough, and not too sharp a turn from the ground's angle.
template <Direction Facing>
struct Grip {
    int angle;
    int tolerance;

    constexpr bool operator()(int depth, int face) const {
        constexpr int sharpest = 32;
        const int turn = Facing == Direction::down ? static_cast<std::int8_t>(face - angle) : face - angle;
        return is_at_most(depth, tolerance) && is_at_most(turn, sharpest);
    }
};

template <Direction Facing>
Edge find_grip(Tiles tiles, Spot point, Grip<Facing> grip) {
    return scan<Facing, 1>(tiles, is_vertical(Facing) ? solid_towards(Facing) : Solid::all, point, grip);
}

/// Orders the feet's edges, so that he stands on the least: the one that sticks out furthest, and of equals the last
/// flat one on a floor, or else the first. From the top, its bits are the edge's place, that rank, and its angle.
class Footing {
public:
    static constexpr int nothing = 1 << 30;

    /// For the first foot.
    template <Direction Side>
    static constexpr int of(int at, std::uint8_t angle) {
        const bool flat = Side == Direction::down && within(angle, -7, 7);
        return (sign_of(Side) * at * 8 + (flat ? 3 : 4)) * 256 + angle;
    }
    /// Of three that are each made as for the first foot.
    static constexpr int best_of(int first, int second, int third) {
        return std::min({first, second ^ 256, third ^ 512});
    }
    template <Direction Side>
    static constexpr Edge edge(int footing) {
        return {sign_of(Side) * (footing >> 11), byte(footing)};
    }
};

/// The Footing of the highest edge that a foot in a cell could ever grip, counted from the cell's `top` row.
inline int find_foothold(const Terrain& terrain, bool path_b, int x, int top) {
    const Edge edge = scan<Direction::down, 1>({terrain, path_b}, Solid::top, {x, top}, [](int depth, int /*angle*/) {
        return depth > -2 * tile_size && depth <= widest_tolerance;
    });
    return edge.found() ? Footing::of<Direction::down>(edge.at() - top, edge.angle()) : Footing::nothing;
}

/// Wall probes sit this far below the centre.
inline constexpr int wall_probe_drop = 4;
}  // namespace subpixel::sonic::mania
