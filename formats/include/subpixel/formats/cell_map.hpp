#pragma once
#include <array>
#include <functional>

#include "subpixel/formats/tile_map.hpp"

namespace subpixel {
/// What is solid in a Tiled map, cut into the 16 px cells that the games have.
struct CellMap {
    static constexpr int cell_size = 16;
    /// Rows from the top. Bit n is set where column n is solid.
    using Mask = std::array<std::uint16_t, cell_size>;

    /// What a cell can hold.
    struct Tile {
        Mask mask{};                                    ///< As it lies in the level.
        std::shared_ptr<const TileMap::Tile> source{};  ///< The one tile of a tile layer that it comes from, if any.
        std::uint32_t flips = 0;                        ///< How that tile was placed.
        bool is_whole = false;                          ///< It is all of that tile. Only then can it be blank.
    };

    struct Layer {
        std::string name;
        Properties properties;
        std::vector<std::uint32_t> cells;  ///< `width` x `height` indexes into `tiles`, row by row; 0 for nothing.
    };

    int first_column = 0;  ///< Negative if something solid lies left of Tiled's 0, and otherwise 0.
    int first_row = 0;
    int width = 0;  ///< In cells.
    int height = 0;
    /// An object layer gives one for each `solid` and `path` that its objects have.
    std::vector<Layer> layers{};
    std::vector<Tile> tiles{Tile{}};
    std::vector<Path> files{};

    [[nodiscard]] bool is_empty() const { return tiles.size() == 1; }
};

/// Whether a value of the property `solid` is `none` or false.
bool says_not_solid(std::string_view value);

/// For each of the map's layers, whether it is solid by its properties. A tile layer is, unless it says that it is
/// not, or has parallax and no `solid`. An object layer is only if it says so.
std::vector<bool> solid_by_default(const TileMap& map);
/// The same for the layers with these names, and the tile layers in groups with them. Throws Error for an unknown name.
std::vector<bool> solid_by_name(const TileMap& map, std::span<const std::string> names);

/// Whether an object's layer is solid, and it has a shape that can be.
bool can_be_ground(const TileMap::Object& object, const std::vector<bool>& solid);

/// A tile is solid within its collision shapes or, if it has none, wherever it has any alpha. An object that can be
/// ground is, if `properties_of` gives it properties. Throws Error, without the map's name.
CellMap cut_into_cells(const TileMap& map, const std::vector<bool>& solid,
                       const std::function<std::optional<Properties>(const TileMap::Object&)>& properties_of);

/// A map's layers that are solid by default, for a game with no objects. Throws Error if they hold nothing.
CellMap read_level_map(const Path& path);
}  // namespace subpixel
