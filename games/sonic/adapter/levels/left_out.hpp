#pragma once
#include "imported_level.hpp"

namespace subpixel::sonic {
/// Something that the level's file has and the engine does not run.
struct LeftOut {
    LeftOut(int at_x, int at_y, std::string called) : x(at_x), y(at_y), name(std::move(called)) {}
    explicit LeftOut(const MapObject& object);
    explicit LeftOut(const ActObject& object) : x(object.x), y(object.y), name(object.name) {}

    int x;
    int y;
    std::string name;
    bool is_decoration = false;  ///< It has neither a type nor a name, so passing it is worth no note.
};

/// The level's objects that its terrain does not hold.
std::vector<LeftOut> beyond_terrain(const ImportedLevel& level);

/// A note that counts the objects by name.
std::string describe(std::span<const LeftOut> objects);
}  // namespace subpixel::sonic
