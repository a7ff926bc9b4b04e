#include "map_art.hpp"

#include <cmath>
#include <set>
#include <unordered_map>
#include <utility>

#include "levels/map_objects.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/formats/tile_images.hpp"

namespace subpixel::sonic {
namespace {
constexpr double most_sprites = 100'000;
/// Objects are found through squares of this size.
constexpr double square_size = 512;

int floor_of(double value) { return static_cast<int>(std::floor(std::clamp(value, -1e9, 1e9))); }

Extent extent_of_sprite(const draw::Sprite& sprite) {
    std::array<TileMap::Point, 4> corners;
    for (std::size_t n = 0; n < corners.size(); ++n) corners[n] = {sprite.corners[n].x, sprite.corners[n].y};
    return extent_of(corners);
}

bool overlaps(const Extent& extent, draw::Box view) {
    return extent.right > view.x && extent.left < view.right() && extent.bottom > view.y && extent.top < view.bottom();
}

/// The places in a grid whose contents can show in a view, if they reach as far as `reach` from their own corner.
struct GridRange {
    int left, top, right, bottom;  ///< All four are included.

    GridRange(draw::Box view, const Extent& reach, double width, double height)
        : left(floor_of((view.x - reach.right) / width) + 1),
          top(floor_of((view.y - reach.bottom) / height) + 1),
          right(floor_of((view.right() - reach.left) / width)),
          bottom(floor_of((view.bottom() - reach.top) / height)) {}

    [[nodiscard]] double count() const { return std::max(1.0 + right - left, 0.0) * std::max(1.0 + bottom - top, 0.0); }
};

}  // namespace

class SpriteMaker {
public:
    /// Nothing if the picture cannot be read.
    template <class Place>
    std::optional<draw::Sprite> make(const TileMap::Picture& picture, Place place) {
        if (unreadable_.contains(picture.file)) return {};
        Cutout cutout;
        try {
            cutout = images_.cut_out({.file = picture.file, .transparent = picture.transparent});
            cutout = images_.cut_out(picture);
        } catch (const Error&) {
            if (cutout.image == nullptr) unreadable_.insert(picture.file);
            return {};
        }
        std::shared_ptr<const draw::Bitmap>& bitmap = bitmaps_[cutout.image];
        if (!bitmap)
            bitmap = std::make_shared<const draw::Bitmap>(
                draw::Bitmap{cutout.image->width, cutout.image->height, cutout.image->rgba});
        draw::Sprite sprite{bitmap, {1.0 * cutout.x, 1.0 * cutout.y, 1.0 * cutout.width, 1.0 * cutout.height}, {}};
        const std::vector<TileMap::Point> corners = place(cutout).corners_of(cutout);
        for (std::size_t n = 0; n < corners.size(); ++n) sprite.corners[n] = {corners[n].x, corners[n].y};
        return sprite;
    }

    /// Whether all that has been read is a collision mask, with one colour wherever it has any.
    [[nodiscard]] bool has_only_masks() const {
        const std::uint8_t* first = nullptr;
        for (const auto& entry : bitmaps_) {
            const std::vector<std::uint8_t>& rgba = entry.first->rgba;
            for (std::size_t at = 0; at < rgba.size(); at += Image::channels) {
                if (rgba[at + 3] == 0) continue;
                if (first == nullptr) first = &rgba[at];
                if (!std::equal(first, first + Image::channels, &rgba[at])) return false;
            }
        }
        return true;
    }

private:
    TileImages images_;
    std::map<const Image*, std::shared_ptr<const draw::Bitmap>> bitmaps_;
    std::set<Path> unreadable_;
};

/// One visible layer, whose sprites lie as if it had no offset and no parallax.
struct ArtLayer {
    const TileMap::Layer* layer = nullptr;
    std::unordered_map<std::uint32_t, std::optional<draw::Sprite>> tiles{};  ///< By cell value, from the cell's corner.
    Extent reach{};                                                          ///< Of those.
    std::vector<draw::Sprite> sprites{};  ///< Its tile objects in the order of painting, or its image.
    std::map<std::pair<int, int>, std::vector<std::size_t>>
        by_square{};  ///< By the square that has their top left corner.
    std::vector<std::size_t> oversized{};

    void add_tiles(const TileMap& map, SpriteMaker& maker) {
        std::uint32_t latest = 0;
        for (const std::uint32_t cell : layer->cells) {
            if (cell == 0 || std::exchange(latest, cell) == cell || tiles.contains(cell)) continue;
            const TileMap::Tile& tile = *map.tiles.at(cell & TileMap::gid_mask);
            const auto& sprite = tiles[cell] =
                maker.make(tile.picture, [&](const Cutout& cutout) { return place_in_cell(map, tile, cutout, cell); });
            if (!sprite) continue;
            const Extent own = extent_of_sprite(*sprite);
            reach = {std::min(reach.left, own.left), std::min(reach.top, own.top), std::max(reach.right, own.right),
                     std::max(reach.bottom, own.bottom)};
        }
    }

    void add_objects(std::vector<const TileMap::Object*> objects, SpriteMaker& maker) {
        const auto is_higher = [](const TileMap::Object* a, const TileMap::Object* b) {
            return a->outline.points.back().y < b->outline.points.back().y;
        };
        if (!layer->draws_in_order) std::stable_sort(objects.begin(), objects.end(), is_higher);
        for (const TileMap::Object* object : objects) {
            const auto sprite =
                maker.make(object->tile->picture, [&](const Cutout& cutout) { return place_object(*object, cutout); });
            if (!sprite) continue;
            const Extent box = extent_of_sprite(*sprite);
            const bool is_large = std::max(box.right - box.left, box.bottom - box.top) > square_size;
            (is_large ? oversized : by_square[{floor_of(box.top / square_size), floor_of(box.left / square_size)}])
                .push_back(sprites.size());
            sprites.push_back(*sprite);
        }
    }

    [[nodiscard]] bool shows_anything() const { return !sprites.empty() || reach.right > reach.left; }
};

namespace {
/// Gathers one layer's sprites. Each function gives false if there would be too many.
class LayerPainter {
public:
    LayerPainter(const TileMap& map, const ArtLayer& art, draw::Box view, std::vector<draw::Sprite>& sprites)
        : map_(map), art_(art), layer_(*art.layer), sprites_(sprites) {
        // The objects' outlines have the offset already.
        if (layer_.kind != TileMap::Layer::Kind::objects) shift_ = {layer_.offset.x, layer_.offset.y};
        shift_.x += (1 - layer_.parallax.x) * (view.x + view.width / 2 - map.parallax_origin.x);
        shift_.y += (1 - layer_.parallax.y) * (view.y + view.height / 2 - map.parallax_origin.y);
        view_ = {view.x - shift_.x, view.y - shift_.y, view.width, view.height};
    }

    bool paint() {
        if (layer_.kind == TileMap::Layer::Kind::tiles) return paint_tiles();
        return layer_.kind == TileMap::Layer::Kind::image ? paint_image() : paint_objects();
    }

private:
    [[nodiscard]] bool has_room_for(const GridRange& range) const {
        return static_cast<double>(sprites_.size()) + range.count() <= most_sprites;
    }

    void add(const draw::Sprite& sprite, double x, double y) {
        draw::Sprite& placed = sprites_.emplace_back(sprite);
        for (draw::Point& corner : placed.corners) corner = {corner.x + x + shift_.x, corner.y + y + shift_.y};
        placed.tint = draw::rgb(layer_.tint);
        placed.tint.alpha = static_cast<std::uint8_t>(layer_.tint >> 24);
    }

    bool paint_tiles() {
        GridRange range(view_, art_.reach, map_.tile_width, map_.tile_height);
        range.left = std::max(range.left, layer_.first_column);
        range.top = std::max(range.top, layer_.first_row);
        range.right = std::min(range.right, layer_.first_column + layer_.columns - 1);
        range.bottom = std::min(range.bottom, layer_.first_row + layer_.rows - 1);
        if (!has_room_for(range)) return false;
        for (int row = range.top; row <= range.bottom; ++row) {
            for (int column = range.left; column <= range.right; ++column) {
                const std::uint32_t cell =
                    layer_.cells[(row - layer_.first_row) * layer_.columns + column - layer_.first_column];
                if (cell == 0) continue;
                if (const auto& sprite = art_.tiles.at(cell))
                    add(*sprite, 1.0 * column * map_.tile_width, 1.0 * row * map_.tile_height);
            }
        }
        return true;
    }

    bool paint_image() {
        const draw::Sprite& image = art_.sprites.front();
        GridRange range(view_, extent_of_sprite(image), image.source.width, image.source.height);
        if (!layer_.repeats_x) range.left = range.right = 0;
        if (!layer_.repeats_y) range.top = range.bottom = 0;
        if (!has_room_for(range)) return false;
        for (int row = range.top; row <= range.bottom; ++row) {
            for (int column = range.left; column <= range.right; ++column)
                add(image, column * image.source.width, row * image.source.height);
        }
        return true;
    }

    bool paint_objects() {
        const GridRange range(view_, {0, 0, 2 * square_size, 2 * square_size}, square_size, square_size);
        if (!has_room_for(range)) return false;
        std::vector<std::size_t> nearby = art_.oversized;
        for (int row = range.top; row <= range.bottom; ++row) {
            const auto end = art_.by_square.upper_bound({row, range.right});
            for (auto square = art_.by_square.lower_bound({row, range.left}); square != end; ++square) {
                nearby.insert(nearby.end(), square->second.begin(), square->second.end());
            }
        }
        std::sort(nearby.begin(), nearby.end());
        for (const std::size_t index : nearby) {
            if (overlaps(extent_of_sprite(art_.sprites[index]), view_)) add(art_.sprites[index], 0, 0);
        }
        return true;
    }

    const TileMap& map_;
    const ArtLayer& art_;
    const TileMap::Layer& layer_;
    std::vector<draw::Sprite>& sprites_;
    draw::Point shift_;
    draw::Box view_;  ///< In the layer's own pixels.
};
}  // namespace

struct MapArt::Parts {
    const TileMap* map;
    std::vector<ArtLayer> layers;
};

MapArt::MapArt(const TiledSource& source) {
    const TileMap& map = source.map;
    std::vector<std::vector<const TileMap::Object*>> objects(map.layers.size());
    for (const TileMap::Object& object : map.objects) {
        // What the game runs may move or go, so the game draws it.
        if (object.tile && object.is_visible && &object != source.start && as_ground(object))
            objects[object.layer].push_back(&object);
    }
    SpriteMaker maker;
    Parts parts{&map, {}};
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        ArtLayer art{&map.layers[index]};
        if (!art.layer->is_visible) continue;
        art.add_tiles(map, maker);
        art.add_objects(std::move(objects[index]), maker);
        const auto as_it_is = [](const Cutout& /*cutout*/) { return Placement{{0, 0}, {1, 0}, {0, 1}}; };
        if (const auto image = maker.make(art.layer->picture, as_it_is)) art.sprites.push_back(*image);
        if (art.shows_anything()) parts.layers.push_back(std::move(art));
    }
    if (maker.has_only_masks()) parts.layers.clear();
    parts_ = std::make_unique<const Parts>(std::move(parts));
}

MapArt::~MapArt() = default;

std::optional<draw::Art> MapArt::in_view(draw::Box view) const {
    if (parts_->layers.empty()) return {};
    constexpr std::uint32_t night_sky = 0x1B2C4B;
    draw::Art art{draw::rgb(parts_->map->background.value_or(night_sky))};
    for (const ArtLayer& layer : parts_->layers) {
        if (!LayerPainter(*parts_->map, layer, view, art.sprites).paint()) return {};
    }
    return art;
}
}  // namespace subpixel::sonic
