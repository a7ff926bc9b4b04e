#pragma once
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "subpixel/formats/files.hpp"

namespace subpixel {
/// Custom properties by `plain_name`, each value as text (`true`, `64`, `top`), with the defaults of their owner's
/// class.
using Properties = std::map<std::string, std::string, std::less<>>;

/// A Tiled map as Tiled shows it, with its groups flattened, its chunks joined and its files resolved. Lengths are in
/// pixels, and no image has been read.
struct TileMap {
    static constexpr std::uint32_t flip_x = 1U << 31;
    static constexpr std::uint32_t flip_y = 1U << 30;
    static constexpr std::uint32_t flip_diagonal = 1U << 29;  ///< Applied before the other two.
    static constexpr std::uint32_t gid_mask = (1U << 28) - 1;

    struct Point {
        double x = 0;
        double y = 0;
    };

    /// What an object looks like, with its rotation.
    struct Outline {
        /// `other` is a polygon, an ellipse or a capsule.
        enum class Kind : std::uint8_t { point, text, rectangle, other, line };

        Kind kind = Kind::point;
        std::vector<Point> points{};  ///< Those of a rectangle go clockwise from its own top left corner.

        [[nodiscard]] bool can_be_solid() const { return kind >= Kind::rectangle; }
    };

    /// A part of an image file.
    struct Picture {
        Path file{};
        std::optional<std::uint32_t> transparent{};  ///< A colour, as 0xRRGGBB.
        int x = 0;                                   ///< In a sheet, this and `y` are the margin.
        int y = 0;
        int width = 0;  ///< 0 for all of it.
        int height = 0;
        std::optional<std::uint32_t> index{};  ///< Its number in a sheet of equal tiles.
        int spacing = 0;
    };

    struct Tile {
        std::string place{};  ///< For messages: "tile 390 of tileset 'rock'".
        std::string type{};
        std::string problem{};  ///< Why its tileset cannot be read, which does not matter if it is scenery.
        Picture picture{};
        Point offset{};
        bool fills_cell = false;  ///< It is scaled to the map's grid.
        bool keeps_aspect = false;
        std::vector<Outline> shapes{};  ///< Those from the collision editor that can be solid.
        Properties properties{};
    };

    struct Layer {
        enum class Kind : std::uint8_t { tiles, objects, image };

        Kind kind = Kind::tiles;
        std::string name{};
        std::vector<std::string> groups{};  ///< The names of those round it.
        /// With those of its groups, where it has none of that name. Objects never get `solid` in that way.
        Properties properties{};
        Point offset{};
        Point parallax{1, 1};
        bool is_visible = true;
        std::uint32_t tint = 0xFFFFFFFF;  ///< 0xAARRGGBB, with its opacity.

        // The rectangle that `cells` fills, row by row, with a gid and its flip bits or 0.
        int first_column = 0;
        int first_row = 0;
        int columns = 0;
        int rows = 0;
        std::vector<std::uint32_t> cells{};

        bool draws_in_order = false;  ///< Its objects are drawn as listed, and not from the top down.
        Picture picture{};
        bool repeats_x = false;
        bool repeats_y = false;
    };

    struct Object {
        int id = 0;
        std::size_t layer = 0;
        std::string name{};
        std::string type{};   ///< Or its class, as newer versions of Tiled call it.
        Outline outline{};    ///< With the offset of its layer.
        double rotation = 0;  ///< Degrees, clockwise.
        bool is_visible = true;
        std::shared_ptr<const Tile> tile{};  ///< Only a tile object has this, and flips.
        std::uint32_t flips = 0;
        Properties properties{};
    };

    int width = 0;  ///< Its stated size, in tiles. Layers may reach beyond it.
    int height = 0;
    int tile_width = 0;
    int tile_height = 0;
    std::optional<std::uint32_t> background{};  ///< 0xRRGGBB.
    Point parallax_origin{};
    std::vector<Layer> layers{};                                   ///< From the bottom up.
    std::vector<Object> objects{};                                 ///< In the file's order.
    std::map<std::uint32_t, std::shared_ptr<const Tile>> tiles{};  ///< By gid, for every one that a layer places.
    std::vector<Path> files{};                                     ///< The map and all that it refers to.
};

/// The upright box round some points.
struct Extent {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};
/// There must be at least one.
Extent extent_of(std::span<const TileMap::Point> points);

/// Reads any orthogonal .tmx or .tmj map.
TileMap read_tile_map(const Path& path);
}  // namespace subpixel
