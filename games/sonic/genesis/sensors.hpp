#pragma once
#include "genesis/frame.hpp"

namespace subpixel::sonic::genesis {

/// The free pixels between a sensor and the surface ahead of it: negative inside the ground. It looks at its own tile
/// and at one neighbour at most, and each tile that it visits leaves its angle in `slot`, even where it is empty.
template <Direction Facing>
int sense(const Terrain& terrain, int plane, int x, int y, std::uint8_t& slot) {
    constexpr bool vertical = is_vertical(Facing);
    constexpr int forwards = sign_of(Facing);
    const Terrain::Sight sight = terrain.sight<Facing>(x, y);
    const int lane = (vertical ? x : y) & 15;
    const int entered = ((vertical ? y : x) ^ (forwards < 0 ? 15 : 0)) & 15;

    const auto visit = [&](int ahead) {
        const int number = sight.tile(ahead, plane);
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

/// A sensor by itself: one that looks down finds floors, and the others find walls and ceilings.
template <Direction Facing>
int sense(Frame& f, int x, int y) {
    return sense<Facing>(f, Facing == Direction::down ? Solid::top : Solid::sides, x, y, f.s.sensed[0]);
}

/// A choice of angles without a branch, where the terrain makes it unpredictable.
constexpr std::uint8_t either(bool is_first, int first, int second) {
    return byte(second ^ ((first ^ second) & -int{is_first}));
}

/// What the nearer sensor of a pair found.
struct Reading {
    int distance = 0;
    int other_distance = 0;
    std::uint8_t angle = 0;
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
    const int first = corner(width, s.sensed[0]);
    const int second = corner(-width, s.sensed[1]);
    return {std::min(first, second), std::max(first, second), either(first < second, s.sensed[0], s.sensed[1])};
}

/// A pair as it is used off the ground, where a flagged angle counts as square.
template <Direction Facing>
Reading sense_ahead(Frame& f) {
    Reading contact = sense_pair<Facing>(f, Facing == Direction::down ? Solid::top : Solid::sides);
    if (contact.angle % 2 != 0) contact.angle = angle_of(Facing);
    return contact;
}
}  // namespace subpixel::sonic::genesis
