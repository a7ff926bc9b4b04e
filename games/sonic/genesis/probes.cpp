// The terrain's sensors, for anything that is not a player.
#include "genesis/sensors.hpp"

namespace subpixel::sonic::genesis {
int sense(const Terrain& terrain, int x, int y, Direction facing, bool path_b, std::uint8_t& angle) {
    if (!terrain.repeats()) {
        // Anywhere far out is as empty as anywhere else, so long as the place within the cell stays.
        const auto within_range = [](int place) {
            return std::clamp(place & ~15, -Terrain::sensor_range, Terrain::sensor_range - tile_size) | (place & 15);
        };
        x = within_range(x);
        y = within_range(y);
    }
    const int plane = Terrain::plane(path_b, facing == Direction::down ? Solid::top : Solid::sides);
    if (facing == Direction::down) return sense<Direction::down>(terrain, plane, x, y, angle);
    if (facing == Direction::up) return sense<Direction::up>(terrain, plane, x, y, angle);
    return facing == Direction::left ? sense<Direction::left>(terrain, plane, x, y, angle)
                                     : sense<Direction::right>(terrain, plane, x, y, angle);
}

std::optional<Surface> probe(const World& world, int x, int y, Direction facing, bool path_b) {
    Surface surface;
    surface.distance = sense(*world.terrain, x, y, facing, path_b, surface.angle);
    const int entered = entered_by(facing, is_vertical(facing) ? y : x);
    if (surface.distance == 2 * tile_size - 1 - entered) return {};
    if (surface.angle % 2 != 0) surface.angle = angle_of(facing);
    return surface;
}
}  // namespace subpixel::sonic::genesis
