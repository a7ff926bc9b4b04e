#include "subpixel/formats/tile_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cells.hpp"
#include "objects.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::tiled {
namespace {
/// What a layer takes from the groups around it.
struct Setting {
    double x = 0;
    double y = 0;
    bool has_parallax = false;
    Properties properties;

    [[nodiscard]] Setting with(const Element& layer) const {
        return {x + layer.number("offsetx"), y + layer.number("offsety"),
                has_parallax || layer.number("parallaxx", 1) != 1 || layer.number("parallaxy", 1) != 1,
                layer.properties(properties)};
    }

    /// Hiding is not among the signs: people hide a collision layer to see the art beneath it.
    [[nodiscard]] bool is_scenery() const {
        const auto solid = properties.find("solid");
        if (solid == properties.end()) return has_parallax;
        return lower_case(solid->second) == "none" || lower_case(solid->second) == "false";
    }
};

/// A rectangle of cells: a whole layer, or a chunk of an infinite one.
struct Patch {
    std::size_t layer = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    int width = 0;
    std::vector<std::uint32_t> cells;
};

class MapReader {
public:
    MapReader(const Path& path, Element root, bool as_level)
        : root_(std::move(root)),
          as_level_(as_level),
          tilesets_(root_, path, sources_),
          objects_(path, sources_, tilesets_) {
        map_.files.push_back(path);
    }

    TileMap read() {
        read_grid();
        read_layers(root_, {});
        join_patches();
        for (Path& path : sources_.paths()) map_.files.push_back(std::move(path));
        if (as_level_ && map_.tiles.empty()) throw Error(no_tiles());
        return std::move(map_);
    }

private:
    void read_grid() {
        if (root_.tag != "map" && (!root_.tag.empty() || root_.text("orientation").empty())) {
            throw Error("this is not a Tiled map; name the .tmx or .tmj file");
        }
        if (const std::string_view kind = root_.text("orientation"); !kind.empty() && kind != "orthogonal") {
            throw Error("the map is " + in_quotes(kind) + ", and only an orthogonal one can be a level");
        }
        map_.tile_width = root_.integer("tilewidth");
        map_.tile_height = root_.integer("tileheight");
        right_ = root_.integer("width");
        bottom_ = root_.integer("height");
        if (map_.tile_width <= 0 || map_.tile_height <= 0 || right_ < 0 || bottom_ < 0) {
            throw Error("the map needs a width, a height, a tilewidth and a tileheight above 0");
        }
        if (as_level_ && (map_.tile_width != level_tile_pixels || map_.tile_height != level_tile_pixels)) {
            throw Error(fmt::format("its tiles are {} x {} px, and a level needs 16 x 16 px tiles{}", map_.tile_width,
                                    map_.tile_height, has_tile_layer(root_) ? "" : "; also, " + no_tiles()));
        }
        check_size(right_, bottom_);
    }

    static bool has_tile_layer(const Element& group) {
        return group.tag == "layer" || std::any_of(group.children.begin(), group.children.end(), has_tile_layer);
    }

    static std::string no_tiles() {
        return "it has no solid tiles, and objects alone make no ground; paint some on a tile layer";
    }

    void check_size(std::int64_t columns, std::int64_t rows) const {
        if (columns <= limits::level_pixels / map_.tile_width && rows <= limits::level_pixels / map_.tile_height)
            return;
        throw Error(fmt::format("it is {} x {} tiles, over the limit of 32,768 px either way", columns, rows));
    }

    void read_layers(Element& group, const Setting& around) {
        for (Element& layer : group.children) {
            if (layer.tag != "layer" && layer.tag != "objectgroup" && layer.tag != "group") continue;
            at_place("layer " + in_quotes(layer.text("name")), [&] {
                const Setting setting = around.with(layer);
                budget_.spend(setting.properties);
                if (layer.tag == "group") read_layers(layer, setting);
                if (layer.tag == "objectgroup") read_objects(layer, setting);
                if (layer.tag == "layer" && !(as_level_ && setting.is_scenery())) read_tile_layer(layer, setting);
            });
        }
    }

    void read_objects(const Element& layer, const Setting& setting) {
        for (const Element& element : layer.children) {
            if (element.tag != "object") continue;
            at_place("object " + in_quotes(element.text("id")),
                     [&] { map_.objects.push_back(objects_.read(element)); });
            TileMap::Object& object = map_.objects.back();
            object.x += setting.x;
            object.y += setting.y;
            budget_.spend(object.properties);
            budget_.spend(object.name.size() + object.type.size());
        }
    }

    void read_tile_layer(Element& layer, const Setting& setting) {
        const double columns = setting.x / map_.tile_width;
        const double rows = setting.y / map_.tile_height;
        if (as_level_ && (columns != std::round(columns) || rows != std::round(rows))) {
            throw Error(
                fmt::format("its offset of {}, {} px is off the grid; make it a multiple of 16, or if the layer "
                            "is scenery, give it the property solid = none",
                            setting.x, setting.y));
        }
        map_.layers.push_back({std::string(layer.text("name")), setting.properties, {}});
        const bool chunked = layer.child("chunk") != nullptr;
        const bool blank = layer.gids.empty() && layer.text("data").empty();
        const bool infinite = root_.text("infinite") == "1" || root_.text("infinite") == "true";
        if (!chunked && !(blank && infinite)) read_patch(layer, layer, std::llround(columns), std::llround(rows));
        for (Element& chunk : layer.children) {
            if (chunk.tag == "chunk") read_patch(chunk, layer, std::llround(columns), std::llround(rows));
        }
    }

    void read_patch(Element& holder, const Element& layer, std::int64_t x, std::int64_t y) {
        const int width = holder.integer("width", root_.integer("width"));
        const int height = holder.integer("height", root_.integer("height"));
        if (width < 0 || height < 0) throw Error("its size cannot be negative");
        check_size(width, height);
        const std::size_t count = static_cast<std::size_t>(width) * height;
        budget_.spend(count * sizeof(std::uint32_t));
        Patch patch{map_.layers.size() - 1, x + holder.integer("x"), y + holder.integer("y"), width,
                    take_cells(holder, layer, count)};
        for (int row = 0; row < height; ++row) survey_row(patch, row);
        check_size(right_ - left_, bottom_ - top_);
        patches_.push_back(std::move(patch));
    }

    /// Reads each tile that is new, and widens the map to hold the row. Empty cells do not widen it, so that the level
    /// does not depend on the size of the chunks that it was saved in.
    void survey_row(Patch& patch, int row) {
        std::uint32_t* cells = patch.cells.data() + static_cast<std::size_t>(row) * patch.width;
        int first = -1;
        int last = -1;
        for (int column = 0; column < patch.width; ++column) {
            const std::uint32_t gid = cells[column] & TileMap::gid_mask;
            if (gid == 0) {
                cells[column] = 0;
                continue;
            }
            if (gid >= placed_.size() || !placed_[gid]) add_tile(gid);
            if (first < 0) first = column;
            last = column;
        }
        if (first < 0) return;
        left_ = std::min(left_, patch.x + first);
        right_ = std::max(right_, patch.x + last + 1);
        top_ = std::min(top_, patch.y + row);
        bottom_ = std::max(bottom_, patch.y + row + 1);
    }

    void add_tile(std::uint32_t gid) {
        const TileMap::Tile& tile = map_.tiles.emplace(gid, tilesets_.cut(gid, as_level_)).first->second;
        budget_.spend(tile.properties);
        if (gid >= placed_.size()) placed_.resize(gid + 1);
        placed_[gid] = true;
    }

    void join_patches() {
        map_.width = static_cast<int>(right_ - left_);
        map_.height = static_cast<int>(bottom_ - top_);
        map_.origin_x = static_cast<int>(left_) * map_.tile_width;
        map_.origin_y = static_cast<int>(top_) * map_.tile_height;
        for (TileMap::Object& object : map_.objects) {
            object.x -= map_.origin_x;
            object.y -= map_.origin_y;
        }
        const std::size_t count = static_cast<std::size_t>(map_.width) * map_.height;
        Budget().spend(std::uint64_t{count} * sizeof(std::uint32_t) * map_.layers.size());
        for (Patch& patch : patches_) {
            std::vector<std::uint32_t>& cells = map_.layers[patch.layer].cells;
            const bool covers =
                patch.x == left_ && patch.y == top_ && patch.width == map_.width && patch.cells.size() == count;
            if (covers && cells.empty()) {
                cells = std::move(patch.cells);
            } else {
                cells.resize(count);
                paste(patch, cells);
            }
        }
        for (TileMap::Layer& layer : map_.layers) layer.cells.resize(count);
    }

    void paste(const Patch& patch, std::vector<std::uint32_t>& cells) const {
        std::int64_t row_start = (patch.y - top_) * map_.width + (patch.x - left_);
        for (auto row = patch.cells.begin(); row != patch.cells.end(); row += patch.width, row_start += map_.width) {
            for (int column = 0; column < patch.width; ++column) {
                if (row[column] != 0) cells[row_start + column] = row[column];
            }
        }
    }

    Element root_;
    bool as_level_;
    Sources sources_;
    Tilesets tilesets_;
    ObjectReader objects_;
    Budget budget_;
    TileMap map_;
    std::vector<Patch> patches_;
    std::vector<bool> placed_;  ///< By gid.
    std::int64_t left_ = 0;     ///< These four are in cells, as Tiled counts them.
    std::int64_t top_ = 0;
    std::int64_t right_ = 0;
    std::int64_t bottom_ = 0;
};

TileMap read_map(const Path& path, bool as_level) {
    Element root = load_element(path);
    TileMap map;
    at_place(path.string(), [&] { map = MapReader(path, std::move(root), as_level).read(); });
    return map;
}
}  // namespace
}  // namespace subpixel::tiled

namespace subpixel {
TileMap read_tile_map(const Path& path) { return tiled::read_map(path, false); }
TileMap read_level_map(const Path& path) { return tiled::read_map(path, true); }
}  // namespace subpixel
