// The terrain's sensors, for anything that is not a player.
#include "genesis/sensors.hpp"

namespace subpixel::sonic::genesis {
int sense(const Terrain& terrain, int x, int y, Direction facing, bool path_b, std::uint8_t& angle) {
    const int plane = Terrain::plane(path_b, facing == Direction::down ? Solid::top : Solid::sides);
    if (facing == Direction::down) return sense<Direction::down>(terrain, plane, x, y, angle);
    if (facing == Direction::up) return sense<Direction::up>(terrain, plane, x, y, angle);
    return facing == Direction::left ? sense<Direction::left>(terrain, plane, x, y, angle)
                                     : sense<Direction::right>(terrain, plane, x, y, angle);
}

std::optional<Surface> probe(const World& world, int x, int y, Direction facing, bool path_b) {
    Surface surface;
    surface.distance = sense(*world.terrain, x, y, facing, path_b, surface.angle);
    const int entered = ((is_vertical(facing) ? y : x) ^ (sign_of(facing) < 0 ? 15 : 0)) & 15;
    if (surface.distance == 2 * tile_size - 1 - entered) return {};
    if (surface.angle % 2 != 0) surface.angle = angle_of(facing);
    return surface;
}
}  // namespace subpixel::sonic::genesis
