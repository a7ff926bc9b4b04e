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

/// The first solid pixel of a tile that a probe's line meets.
struct Edge {
    bool found = false;
    int at = 0;  ///< Its coordinate along the probe's direction, in whole pixels.
    std::uint8_t angle = 0;
};

/// Looks through the cell behind a point, the point's own and, up to `Last`, the next. It gives the first edge that
/// `accept` likes, by how far the point is past it and by its angle.
template <Direction Facing, int Last, class Accept>
Edge scan(Tiles tiles, Solid solid, Spot point, Accept accept) {
    constexpr bool vertical = is_vertical(Facing);
    constexpr int forwards = sign_of(Facing);
    const Terrain& terrain = tiles.terrain;
    const int x = point.x;
    const int y = point.y;
    const int start = vertical ? y : x;
    const int entered = (start ^ (forwards < 0 ? 15 : 0)) & 15;

    const Terrain::Sight sight = terrain.sight<Facing>(x, y);
    const std::size_t plane = tiles.first_plane + Terrain::plane(false, solid);
    if (Last == 0 && (sight.tile(-1, plane) | sight.tile(0, plane)) == 0) return {};

    Edge edge;
    const auto visit = [&](int ahead) {
        std::size_t number = sight.tile(ahead, plane);
        if (solid == Solid::all && number == 0) number = sight.tile(ahead, tiles.first_plane);
        const Faces& faces = terrain.faces()[number];
        // Where there is no edge, the depth is far too negative to be accepted.
        const int depth = entered - ahead * tile_size - faces.gaps[static_cast<int>(Facing)][(vertical ? x : y) & 15];
        const std::uint8_t angle = faces.angles[static_cast<int>(Facing)];
        if (!accept(depth, angle)) return false;
        edge = {true, start - forwards * depth, angle};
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
Edge find_hit(const Frame& f, Spot point) {
    constexpr int shallowest = Facing == Direction::up ? 1 : 0;
    constexpr int deepest = 14;
    return scan<Facing, 0>(f.tiles, solid_towards(Facing), point,
                           [](int depth, int /*angle*/) { return depth >= shallowest && depth <= deepest; });
}

/// Whether a value's size is within a limit, in one comparison.
constexpr bool is_at_most(int value, int limit) {
    return static_cast<unsigned>(value + limit) <= static_cast<unsigned>(2 * limit);
}

/// An edge that a foot can hold on to: near enough, and not too sharp a turn from `angle`.
template <Direction Facing>
Edge find_grip(const Frame& f, Spot point, int angle, int tolerance) {
    constexpr int sharpest = 32;
    constexpr Solid solid = Facing == Direction::down ? Solid::top
                            : Facing == Direction::up ? Solid::sides
                                                      : Solid::all;
    return scan<Facing, 1>(f.tiles, solid, point, [=](int depth, int face) {
        const int turn = Facing == Direction::down ? static_cast<std::int8_t>(face - angle) : face - angle;
        return is_at_most(depth, tolerance) && is_at_most(turn, sharpest);
    });
}

/// Wall probes sit this far below the centre.
inline constexpr int wall_probe_drop = 4;
}  // namespace subpixel::sonic::mania
