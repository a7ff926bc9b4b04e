#pragma once
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "subpixel/formats/files.hpp"

namespace subpixel {
/// Custom properties by `plain_name`, each value as text (`true`, `64`, `top`).
using Properties = std::map<std::string, std::string, std::less<>>;

/// A Tiled map with its groups flattened, its chunks joined and its files resolved.
struct TileMap {
    static constexpr std::uint32_t flip_x = 1U << 31;
    static constexpr std::uint32_t flip_y = 1U << 30;
    static constexpr std::uint32_t flip_diagonal = 1U << 29;  ///< Applied before the other two.
    static constexpr std::uint32_t gid_mask = (1U << 28) - 1;

    struct Tile {
        /// Rows from the top; bit n is set if column n has any alpha. Filled for 16 px tiles only.
        std::array<std::uint16_t, 16> mask{};
        Properties properties;
    };

    struct Layer {
        std::string name;
        Properties properties;             ///< With those of its groups, where it has none of that name.
        std::vector<std::uint32_t> cells;  ///< `width` x `height`, row by row: a gid with flip bits, or 0.
    };

    struct Object {
        int id = 0;
        std::string name;
        std::string type;  ///< Or its class, as newer versions of Tiled call it.
        double x = 0;      ///< Its middle, in pixels from cell (0, 0), with the offsets of its layer and groups.
        double y = 0;
        double width = 0;  ///< Of the upright box round it.
        double height = 0;
        double rotation = 0;    ///< Degrees, clockwise.
        std::uint32_t gid = 0;  ///< A tile object's, with flip bits.
        Properties properties;
    };

    int width = 0;  ///< In cells.
    int height = 0;
    int tile_width = 0;  ///< In pixels.
    int tile_height = 0;
    /// Where Tiled shows cell (0, 0), in pixels: negative if tiles lie left of or above Tiled's 0, and otherwise 0.
    int origin_x = 0;
    int origin_y = 0;
    std::vector<Layer> layers;
    std::vector<Object> objects;          ///< In the file's order.
    std::map<std::uint32_t, Tile> tiles;  ///< By gid, for every tile that is placed.
    std::vector<Path> files;              ///< The map and all that it refers to.
};

/// Reads any orthogonal .tmx or .tmj map.
TileMap read_tile_map(const Path& path);

/// The same, but throws Error with the reason unless it can be a level: 16 px tiles, and some of them placed.
/// Scenery is left out: tile layers with `solid` = `none` or false, or with parallax and no `solid`.
TileMap read_level_map(const Path& path);
}  // namespace subpixel
