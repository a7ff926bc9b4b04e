#pragma once
#include "genesis/frame.hpp"

namespace subpixel::sonic::genesis {
/// The free pixels between a sensor and the surface ahead of it: negative inside the ground. It looks at its own tile
/// and at one neighbour at most, and each tile that it visits leaves its angle in `slot`, even where it is empty.
template <Direction Facing>
int sense(const Terrain& terrain, std::size_t plane, int x, int y, std::uint8_t& slot) {
    constexpr bool vertical = is_vertical(Facing);
    const Terrain::Sight sight = terrain.sight<Facing>(plane, x, y);
    const std::size_t lane = (vertical ? x : y) & 15;
    const int entered = entered_by(Facing, vertical ? y : x);

    const auto visit = [&](int ahead) {
        const std::size_t number = sight.tile(ahead);
        if (number == 0) return 0;
        const Tile& tile = terrain.tiles()[number];
        slot = tile.angle;
        const int run = tile.runs[static_cast<int>(Facing)][lane];
        if (run >= 0) [[likely]] {
            return run;
        }
        // A run against the near edge fills the tile for a sensor inside it, and is no obstacle to one past it.
        return entered + run < 0 ? tile_size : 0;
    };

    const int to_far_edge = tile_size - 1 - entered;
    const int run = visit(0);
    if (run == 0) return to_far_edge + tile_size - visit(1);
    return to_far_edge - run - (run == tile_size ? visit(-1) : 0);
}

/// The same on the player's path.
template <Direction Facing>
int sense(const Frame& f, Solid solid, int x, int y, std::uint8_t& slot) {
    return sense<Facing>(f.terrain, Terrain::plane(f.s.path_b, solid), x, y, slot);
}

/// Whether `sense` would be negative. The sensor's own tile decides that, with no branch.
template <Direction Facing>
bool is_inside(const Frame& f, Solid solid, int x, int y) {
    constexpr bool vertical = is_vertical(Facing);
    const Tile& tile = f.terrain.tiles()[f.terrain.sight<Facing>(Terrain::plane(f.s.path_b, solid), x, y).tile(0)];
    const int run = tile.runs[static_cast<int>(Facing)][(vertical ? x : y) & 15];
    return Tile::covers(run, entered_by(Facing, vertical ? y : x));
}

/// A sensor by itself: one that looks down finds floors, and the others find walls and ceilings.
template <Direction Facing>
int sense(Frame& f, int x, int y) {
    return sense<Facing>(f, Facing == Direction::down ? Solid::top : Solid::sides, x, y, f.s.sensed[0]);
}

/// A sensor's distance above its angle, so that the nearer of two can be chosen without a branch.
constexpr int packed(int distance, std::uint8_t angle) { return distance * 512 + angle; }

/// What the nearer sensor of a pair found.
struct Reading {
    int distance = 0;
    int other_distance = 0;
    std::uint8_t angle = 0;

    /// From two that are `packed`. The second wins a tie.
    static constexpr Reading of(int first, int second) {
        const int nearer = std::min(first + 256, second);
        return {nearer >> 9, std::max(first, second) >> 9, byte(nearer)};
    }
};

/// The two sensors at the corners of the side that faces `Facing`.
template <Direction Facing>
Reading sense_pair(Frame& f, Solid solid) {
    Player& s = f.s;
    const auto [width, height] = f.radii();
    const int ahead = sign_of(Facing) * height;
    const auto corner = [&](int side, std::uint8_t& slot) {
        if constexpr (is_vertical(Facing)) return sense<Facing>(f, solid, s.x + side, s.y + ahead, slot);
        return sense<Facing>(f, solid, s.x + ahead, s.y - side, slot);
    };
    SensedAngles angles = s.sensed;
    const int first = corner(width, angles[0]);
    const int second = corner(-width, angles[1]);
    s.sensed = angles;
    return Reading::of(packed(first, angles[0]), packed(second, angles[1]));
}

/// His feet. Even on walls and ceilings they see what is solid from the top.
template <Direction Side>
Reading sense_feet(Frame& f) {
    f.s.sensed = {no_tile, no_tile};
    return sense_pair<Side>(f, Solid::top);
}

/// What a foot on a cell's `top` row finds. Under a run that hangs, one lower down may find something else.
inline int find_foothold(const Terrain& terrain, bool path_b, int x, int top) {
    const auto from = [&](int row) {
        std::uint8_t angle = no_tile;
        const int distance = sense<Direction::down>(terrain, Terrain::plane(path_b, Solid::top), x, top + row, angle);
        return packed(row + distance, angle);
    };
    return from(0) == from(tile_size - 1) ? from(0) : Footholds::unknown;
}

[[gnu::noinline, gnu::flatten]] inline Reading search_floor(Frame f) { return sense_feet<Direction::down>(f); }

/// His feet on a floor, where the terrain nearly always has the answer ready.
inline Reading sense_floor(Frame& f) {
    Player& s = f.s;
    const auto [width, height] = f.radii();
    const int y = s.y + height;
    const auto foot = [&](int x) { return f.terrain.footholds(s.path_b, x, y).genesis[x & 15]; };
    const int first = foot(s.x + width), second = foot(s.x - width);
    const Reading from_top = Reading::of(first, second);
    if (from_top.distance == Footholds::unknown >> 9) [[unlikely]] {
        return search_floor(f);
    }
    s.sensed = {byte(first), byte(second)};
    return {from_top.distance - (y & 15), from_top.other_distance - (y & 15), from_top.angle};
}

/// A pair as it is used off the ground, where a flagged angle counts as square.
template <Direction Facing>
Reading sense_ahead(Frame& f) {
    Reading contact = sense_pair<Facing>(f, Facing == Direction::down ? Solid::top : Solid::sides);
    if (contact.angle % 2 != 0) contact.angle = angle_of(Facing);
    return contact;
}
}  // namespace subpixel::sonic::genesis
