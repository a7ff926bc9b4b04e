#include "standing.hpp"

namespace subpixel::sonic {
namespace {
/// Sonic's, who is the tallest and stands 20 px above the floor in every game.
constexpr int half_width = 9, above_floor = 20;
constexpr int feet = Terrain::plane(false, Solid::top), walls = Terrain::plane(false, Solid::sides);

bool fits(const Terrain& terrain, int x, int y) {
    // A slope may come up between his feet.
    for (int down = 1 - above_floor; down < above_floor / 2; down += 4) {
        for (const int across : {-half_width - 1, 0, half_width + 1}) {
            if (terrain.is_solid(walls, x + across, y + down)) return false;
        }
    }
    return true;
}

/// The y of the floor's first pixel, if that is near `y`.
std::optional<int> floor_near(const Terrain& terrain, int x, int y) {
    constexpr int steepest = 5;  // He would slide down more than this.
    for (int at = y - steepest; at <= y + steepest; ++at) {
        if (terrain.is_solid(feet, x, at) && !terrain.is_solid(feet, x, at - 1)) return at;
    }
    return {};
}

/// His y if he can stand with both feet on a floor that passes through this cell.
std::optional<int> stand_in(const Terrain& terrain, int column, int row) {
    const int x = column * tile_size + tile_size / 2;
    const int height = terrain.tiles()[terrain.cell(column, row).tile(feet)].shape().heights[x & 15];
    const int floor = (row + 1) * tile_size - (height < 0 ? tile_size : height);
    if (height == 0 || terrain.is_solid(feet, x, floor - 1)) return {};
    const std::optional<int> left = floor_near(terrain, x - half_width, floor);
    const std::optional<int> right = floor_near(terrain, x + half_width, floor);
    if (!left || !right) return {};
    const int y = std::min(*left, *right) - above_floor;
    return fits(terrain, x, y) ? std::optional(y) : std::nullopt;
}
}  // namespace

std::array<int, 2> stand_at(const Terrain& terrain, int x, int y) {
    for (int lift = 0; lift <= above_floor + tile_size / 2; ++lift) {
        const int soles = y - lift + above_floor - 1;
        const auto is_free = [&](int across) { return !terrain.is_solid(feet, x + across, soles); };
        if (is_free(-half_width) && is_free(half_width)) return {x, y - lift};
    }
    return {x, y};
}

std::array<int, 2> first_place_to_stand(const Terrain& terrain) {
    const int top = terrain.first_row() * tile_size;
    std::optional<std::array<int, 2>> on_top;
    // The bounds keep him out of the first column.
    for (int column = terrain.first_column() + 1; column < terrain.first_column() + terrain.columns(); ++column) {
        for (int row = terrain.first_row() + terrain.rows() - 1; row >= terrain.first_row(); --row) {
            const std::optional<int> y = stand_in(terrain, column, row);
            if (!y) continue;
            const std::array place{column * tile_size + tile_size / 2, *y};
            if (*y - above_floor >= top) return place;
            if (!on_top) on_top = place;
        }
    }
    return on_top.value_or(std::array{terrain.first_column() * tile_size + 3 * tile_size / 2, top - above_floor});
}

bool has_room(const Terrain& terrain) {
    for (int row = 1; row < terrain.rows() - 1; ++row) {
        for (int column = 1; column < terrain.columns(); ++column) {
            const int x = (terrain.first_column() + column) * tile_size;
            if (fits(terrain, x, (terrain.first_row() + row) * tile_size + above_floor - tile_size)) return true;
        }
    }
    return false;
}
}  // namespace subpixel::sonic
