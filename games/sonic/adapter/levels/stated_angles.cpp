#include "stated_angles.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "properties.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/fixed.hpp"
#include "surface_angle.hpp"

namespace subpixel::sonic {
namespace {
/// The angle that a tile's shape has beyond doubt: that of a surface that crosses most of it.
std::optional<int> evident_angle(const Mask& mask) {
    const Shape shape = shape_of(mask);
    const auto partial = [](const auto& runs) {
        return std::count_if(runs.begin(), runs.end(), [](int run) { return run % tile_size != 0; });
    };
    constexpr int most_of_it = 12;
    if (std::max(partial(shape.heights), partial(shape.widths)) < most_of_it) return {};
    if (shape.angle != square_angle) return shape.angle;
    // A level top can only be a floor, but one that hangs may be a ceiling or a thin floor.
    const bool is_level = std::count(shape.heights.begin(), shape.heights.end(), shape.heights[0]) == tile_size;
    return is_level && shape.heights[0] > 0 ? std::optional(0) : std::nullopt;
}

bool contradicts(int stated, int evident) {
    const int error = std::abs(static_cast<std::int8_t>(stated - evident));
    const int in_degrees = std::abs(static_cast<std::int8_t>(evident)) * 360 / 256;
    return error > 16 || (error > 4 && std::abs(stated - in_degrees) <= 2);
}
}  // namespace

Flip flip_of(const CellMap::Tile& tile) {
    return static_cast<Flip>(((tile.flips & TileMap::flip_x) != 0 ? 1 : 0) +
                             ((tile.flips & TileMap::flip_y) != 0 ? 2 : 0));
}

Mask unflipped(const CellMap::Tile& tile) {
    Mask mask = transposed(tile.mask);
    if ((tile.flips & TileMap::flip_x) != 0) std::reverse(mask.begin(), mask.end());
    mask = transposed(mask);
    if ((tile.flips & TileMap::flip_y) != 0) std::reverse(mask.begin(), mask.end());
    return mask;
}

std::optional<std::uint8_t> StatedAngles::read(const CellMap::Tile& tile) {
    if (!tile.source) return {};
    std::optional<int> stated;
    try {
        stated = property(tile.source->properties, "angle", range(0, 255, unit::angle));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}; angles here are not degrees, and without the property the shape gives one",
                                tile.source->place, error.what()));
    }
    if (!stated) return {};

    const auto turned = [&](int angle) {
        return byte((tile.flips & TileMap::flip_diagonal) != 0 ? 192 - angle : angle);
    };
    const std::optional<int> evident = evident_angle(unflipped(tile));
    if (*stated != square_angle && evident && contradicts(*stated, turned(*evident))) {
        contradictory_.add(*tile.source,
                           fmt::format("has angle = {}, but its shape has about {}", *stated, turned(*evident)));
    } else if (*stated != square_angle && *stated % 2 != 0) {
        odd_.add(*tile.source, fmt::format("has angle = {}", *stated));
    }
    // The rock inside a large sloping tile has no part in the slope.
    const bool is_full = std::count(tile.mask.begin(), tile.mask.end(), 0xFFFF) == tile_size;
    if (is_full && !tile.is_whole) return {};
    return turned(*stated);
}

void StatedAngles::Complaint::add(const TileMap::Tile& tile, const std::string& text) {
    if (tiles.empty()) first = tile.place + " " + text;
    tiles.insert(tile.place);
}

std::vector<std::string> StatedAngles::notes() const {
    std::vector<std::string> notes;
    const auto report = [&](const Complaint& complaint, std::string_view advice) {
        if (complaint.tiles.empty()) return;
        notes.push_back(fmt::format("{}{}", complaint.first, advice));
        constexpr std::size_t most_listed = 8;
        std::size_t listed = 0;
        for (const std::string& tile : complaint.tiles) {
            if (complaint.first.starts_with(tile + ' ') || listed++ >= most_listed) continue;
            notes.back() += (listed == 1 ? "; the same goes for " : ", ") + tile;
        }
        if (listed > most_listed) notes.back() += fmt::format(" and {} more", listed - most_listed);
    };
    report(contradictory_, ": an angle is in 1/256 turn clockwise, not in degrees, so correct it or remove it");
    report(odd_, ", and an odd angle snaps to the nearest quarter turn: use an even one, or 255 if that is meant");
    return notes;
}
}  // namespace subpixel::sonic
