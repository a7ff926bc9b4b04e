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
Edge scan(const Frame& f, Solid solid, Spot point, Accept accept) {
    constexpr bool vertical = is_vertical(Facing);
    constexpr int forwards = sign_of(Facing);
    const Terrain& terrain = f.terrain;
    const int x = point.x;
    const int y = point.y;
    const int start = vertical ? y : x;
    const int entered = (start ^ (forwards < 0 ? 15 : 0)) & 15;

    const Terrain::Stack* cell = &terrain.at(x >> 4, y >> 4);
    Edge edge;
    const auto visit = [&](int ahead) {
        const Terrain::Stack& stack = cell[ahead * forwards * (vertical ? terrain.stride() : 1)];
        int number = stack[f.first_plane + Terrain::plane(false, solid)];
        if (solid == Solid::all && number == 0) number = stack[f.first_plane];
        if (number == 0) return false;
        const Tile& tile = terrain.tiles()[number];
        const int run = tile.runs[static_cast<int>(Facing)][(vertical ? x : y) & 15];
        const int depth = entered - ahead * tile_size - (run > 0 ? tile_size - run : 0);
        const std::uint8_t angle = tile.face_angles[static_cast<int>(Facing)];
        if (run == 0 || !accept(depth, angle)) return false;
        edge = {true, start - forwards * depth, angle};
        return true;
    };
    return visit(-1) || visit(0) || (Last > 0 && visit(1)) ? edge : Edge{};
}

/// An edge that a moving point has run into.
template <Direction Facing>
Edge find_hit(const Frame& f, Spot point) {
    constexpr int shallowest = Facing == Direction::up ? 1 : 0;
    constexpr int deepest = 14;
    return scan<Facing, 0>(f, Facing == Direction::down ? Solid::top : Solid::sides, point,
                           [](int depth, int /*angle*/) { return depth >= shallowest && depth <= deepest; });
}

/// An edge that a foot can hold on to: near enough, and not too sharp a turn from `angle`.
template <Direction Facing>
Edge find_grip(const Frame& f, Spot point, int angle, int tolerance) {
    constexpr int sharpest = 32;
    constexpr Solid solid = Facing == Direction::down ? Solid::top
                            : Facing == Direction::up ? Solid::sides
                                                      : Solid::all;
    return scan<Facing, 1>(f, solid, point, [=](int depth, int face) {
        const int turn = Facing == Direction::down ? static_cast<std::int8_t>(face - angle) : face - angle;
        return std::abs(depth) <= tolerance && std::abs(turn) <= sharpest;
    });
}

/// Wall probes sit this far below the centre.
inline constexpr int wall_probe_drop = 4;
}  // namespace subpixel::sonic::mania
