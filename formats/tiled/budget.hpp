#pragma once
#include <cstdint>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/formats/tile_map.hpp"

namespace subpixel::tiled {
/// Holds all that one map unpacks to within the limit for a file, however many small parts it is made of.
class Budget {
public:
    /// Throws Error if `bytes` are more than is left.
    void spend(std::uint64_t bytes) {
        if (bytes > left_) throw Error("the map unpacks to more than the limit of 256 MiB; use fewer or smaller parts");
        left_ -= bytes;
    }

    void spend(const TileMap::Outline& outline) { spend(outline.points.size() * sizeof(TileMap::Point)); }

    void spend(const Properties& properties) {
        for (const auto& entry : properties) spend(sizeof entry + entry.first.size() + entry.second.size());
    }

private:
    std::uint64_t left_ = limits::file_bytes;
};
}  // namespace subpixel::tiled
