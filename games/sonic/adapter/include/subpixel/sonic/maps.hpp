#pragma once
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/domain.hpp"
#include "subpixel/formats/files.hpp"
#include "subpixel/sonic/terrain.hpp"

namespace subpixel::sonic {
/// An object of a Tiled map, where and as Tiled shows it. Lengths are in pixels, rounded to the nearest.
struct MapObject {
    int id = 0;
    std::string type;  ///< Or its class, in lower case and with `_` for spaces and dashes.
    std::string name;
    int x = 0;  ///< Its middle.
    int y = 0;
    int left = 0;  ///< The upright box round it. That of a point has no size.
    int top = 0;
    int width = 0;
    int height = 0;
    bool flip_x = false;  ///< A tile object's flips, which come before its rotation.
    bool flip_y = false;
    double rotation = 0;  ///< Degrees, clockwise.
    /// As text (`true`, `64`, `top`), by names spelt like `type`, with those of its template, its tile and its class.
    std::map<std::string, std::string, std::less<>> properties;
    bool is_start = false;  ///< It marks where the player starts.
    std::string place;      ///< For messages: "hill.tmx: object 12".

    [[nodiscard]] bool is_point() const { return width == 0 && height == 0; }

    // These give nothing if it lacks the property, and throw Error, with its place, if the value does not fit.
    /// A whole number, a truth value (`on_off`) or the index of a name (`one_of`).
    [[nodiscard]] std::optional<int> value(std::string_view property, const Domain& domain) const;
    [[nodiscard]] std::optional<double> number(std::string_view property) const;
    /// Its `direction`, which is up if it has none, after its flips and its rotation.
    [[nodiscard]] Spring::Aim aim() const;

    /// Throws Error with the object's place and `message`.
    [[noreturn]] void fail(std::string_view message) const;
};

struct Map {
    std::shared_ptr<Terrain> terrain;  ///< With the map's swappers and springs.
    std::vector<MapObject> objects;    ///< In the map's order: those too, and all others that did not become ground.
    std::array<int, 2>
        start;  ///< The x and y of the player's centre: at the start object, or the first place to stand.
};

/// The names of a map's solid layers, as a scenario's `solid` gives them. Without any, the layers' properties decide.
using SolidNames = std::optional<std::vector<std::string>>;

/// A Tiled map (.tmx or .tmj), read as a scenario's `level` is. Throws Error.
Map read_map(const Path& tiled_map, const SolidNames& solid = {});
/// The same map's terrain alone.
std::shared_ptr<Terrain> read_terrain(const Path& tiled_map);
}  // namespace subpixel::sonic
