#pragma once
#include "levels/imported_level.hpp"
#include "subpixel/draw/art.hpp"

namespace subpixel::sonic {
/// A Tiled map's own pictures. Those that cannot be read are left out, since the level does not need them.
class MapArt {
public:
    /// It reads all the images. `source` must outlive it.
    explicit MapArt(const TiledSource& source);
    ~MapArt();

    /// Nothing if the map shows no pictures but collision masks, or the view would take too many sprites.
    [[nodiscard]] std::optional<draw::Art> in_view(draw::Box view) const;

private:
    struct Parts;
    std::unique_ptr<const Parts> parts_;
};
}  // namespace subpixel::sonic
