#include "subpixel/formats/cell_map.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "budget.hpp"
#include "figure.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::tiled {
namespace {
using Mask = CellMap::Mask;

/// Numbers a CellMap's tiles as they are first needed.
class CellTiles {
public:
    explicit CellTiles(std::vector<CellMap::Tile>& tiles) : tiles_(tiles) {}

    std::uint32_t add(CellMap::Tile tile) {
        constexpr std::size_t most = 1 << 20;
        if (tiles_.size() == most) throw Error("its ground has over a million different 16 px cells; make it plainer");
        tiles_.push_back(std::move(tile));
        return static_cast<std::uint32_t>(tiles_.size() - 1);
    }

    /// One that comes from no tile in particular.
    std::uint32_t plain(const Mask& mask) {
        if (mask != tiles_[latest_].mask) {
            const auto [entry, is_new] = plain_.try_emplace(mask, 0);
            if (is_new && mask != Mask{}) entry->second = add({mask});
            latest_ = entry->second;
        }
        return latest_;
    }

    /// A tile that covers the other stays as it is.
    void lay(std::uint32_t& cell, std::uint32_t tile) {
        if (cell == 0 || cell == tile) {
            cell = tile;
        } else if (tile != 0) {
            const auto [entry, is_new] = unions_.try_emplace(std::uint64_t{cell} << 32 | tile, 0);
            if (is_new) entry->second = unite(cell, tile);
            cell = entry->second;
        }
    }

private:
    std::uint32_t unite(std::uint32_t under, std::uint32_t over) {
        Mask both = tiles_[under].mask;
        for (int row = 0; row < CellMap::cell_size; ++row) both[row] |= tiles_[over].mask[row];
        if (both == tiles_[over].mask) return over;
        return both == tiles_[under].mask ? under : plain(both);
    }

    std::vector<CellMap::Tile>& tiles_;
    std::map<Mask, std::uint32_t> plain_;
    std::uint32_t latest_ = 0;
    std::unordered_map<std::uint64_t, std::uint32_t> unions_;
};

/// The cells that one tile covers, counted from the one that holds the top left pixel of its place in the map's grid.
struct Stamp {
    CellBox box;
    std::vector<std::uint32_t> tiles;
};

struct SolidObject {
    Figure figure;
    Properties properties;
};

class Cutter {
public:
    explicit Cutter(const TileMap& map) : map_(map), tiles_(cells_.tiles) {
        bounds_.right = (map.width * map.tile_width + 15) >> 4;
        bounds_.bottom = (map.height * map.tile_height + 15) >> 4;
    }

    /// The level must be measured before anything is laid in it.
    void measure(const TileMap::Layer& layer) {
        for_each_stamp(layer, [&](const Stamp& stamp, int column, int row) {
            const CellBox& box = stamp.box;
            bounds_.include({column + box.left, row + box.top, column + box.right, row + box.bottom});
            spend(stamp.tiles.size() * 4);
        });
        bounds_.check_size();
    }

    Figure measure(const TileMap::Object& object) {
        Figure figure{.outlines = {object.outline}};
        if (object.tile) {
            const Cutout cutout = cut_out(*object.tile);
            figure = Figure::of_tile(*object.tile, cutout, place_object(object, cutout));
        }
        bounds_.include(figure.cells());
        bounds_.check_size();
        spend(figure.effort());
        return figure;
    }

    void lay_tiles(const TileMap::Layer& layer) {
        std::vector<std::uint32_t>& cells = cells_.layers[add_layer(layer.name, layer.properties)].cells;
        for_each_stamp(layer, [&](const Stamp& stamp, int column, int row) {
            const std::uint32_t* tile = stamp.tiles.data();
            for (int y = stamp.box.top; y < stamp.box.bottom; ++y) {
                for (int x = stamp.box.left; x < stamp.box.right; ++x)
                    tiles_.lay(cells[index_of(column + x, row + y)], *tile++);
            }
        });
    }

    void lay_objects(const TileMap::Layer& layer, std::span<const SolidObject> objects) {
        std::map<Properties, std::size_t> parts;
        for (const SolidObject& object : objects) {
            Properties own;
            for (const char* name : {"solid", "path"}) {
                if (const auto found = object.properties.find(name); found != object.properties.end())
                    own.insert(*found);
            }
            const auto [part, is_new] = parts.try_emplace(own, 0);
            if (is_new) {
                own.insert(layer.properties.begin(), layer.properties.end());
                part->second = add_layer(layer.name, std::move(own));
            }
            std::vector<std::uint32_t>& cells = cells_.layers[part->second].cells;
            const CellBox box = object.figure.cells();
            for (int row = box.top; row < box.bottom && !box.is_empty(); ++row) {
                std::uint32_t* cell = &cells[index_of(box.left, row)];
                for (const Mask& mask : object.figure.paint_row(row, box.left, box.right))
                    tiles_.lay(*cell++, tiles_.plain(mask));
            }
        }
    }

    CellMap finish() {
        cells_.first_column = bounds_.left;
        cells_.first_row = bounds_.top;
        cells_.width = bounds_.width();
        cells_.height = bounds_.height();
        cells_.files = map_.files;
        return std::move(cells_);
    }

private:
    /// A few seconds' worth, in pixels, so that a small file cannot ask for hours.
    void spend(std::uint64_t effort) {
        constexpr std::uint64_t most = std::uint64_t{1} << 31;
        effort_ += effort;
        if (effort_ > most) throw Error("its solid tiles and shapes overlap too much; make fewer layers solid");
    }

    [[nodiscard]] std::size_t index_of(int column, int row) const {
        return static_cast<std::size_t>(row - bounds_.top) * bounds_.width() + (column - bounds_.left);
    }

    std::size_t add_layer(const std::string& name, Properties properties) {
        const std::size_t count = static_cast<std::size_t>(bounds_.width()) * bounds_.height();
        layer_budget_.spend(std::uint64_t{count} * sizeof(std::uint32_t));
        // It has been chosen by name, whatever it says of itself.
        if (properties.contains("solid") && says_not_solid(properties["solid"])) properties.erase("solid");
        cells_.layers.push_back({name, std::move(properties), std::vector<std::uint32_t>(count)});
        return cells_.layers.size() - 1;
    }

    Cutout cut_out(const TileMap::Tile& tile) {
        if (!tile.problem.empty()) throw Error(tile.problem);
        Cutout cutout;
        at_place(tile.place, [&] { cutout = images_.cut_out(tile.picture); });
        return cutout;
    }

    /// `x` and `y` say where in one of the games' cells the tile's own cell begins.
    Stamp make_stamp(std::uint32_t placed, int x, int y) {
        const std::shared_ptr<const TileMap::Tile>& tile = map_.tiles.at(placed & TileMap::gid_mask);
        const std::uint32_t flips = placed & (TileMap::flip_x | TileMap::flip_y | TileMap::flip_diagonal);
        const Cutout cutout = cut_out(*tile);
        Placement placement = place_in_cell(map_, *tile, cutout, flips);
        placement.corner = {placement.corner.x + x, placement.corner.y + y};
        const Figure figure = Figure::of_tile(*tile, cutout, placement);

        Stamp stamp{CellBox::round(extent_of(placement.corners_of(cutout))), {}};
        const bool is_whole = stamp.box.width() == 1 && stamp.box.height() == 1 &&
                              std::min(cutout.width, cutout.height) >= CellMap::cell_size;
        stamp.box.include(figure.cells());
        if (stamp.box.is_empty()) return {};
        stamp.box.check_size();
        spend(figure.effort());
        stamp_budget_.spend(sizeof stamp + sizeof(CellMap::Tile) * stamp.box.width() * stamp.box.height());
        for (int row = stamp.box.top; row < stamp.box.bottom; ++row) {
            for (const Mask& mask : figure.paint_row(row, stamp.box.left, stamp.box.right)) {
                const bool is_kept = mask != Mask{} || (is_whole && stamp.box.width() * stamp.box.height() == 1);
                // Which tile it is matters only through its properties, and fewer tiles mean fewer unions.
                const bool is_plain = !is_kept || (!is_whole && tile->properties.empty());
                stamp.tiles.push_back(is_plain ? tiles_.plain(mask) : tiles_.add({mask, tile, flips, is_whole}));
            }
        }
        return stamp;
    }

    /// Calls `visit` with the stamp of each tile in a layer, and the column and row that it counts from.
    template <class Visit>
    void for_each_stamp(const TileMap::Layer& layer, Visit visit) {
        const std::int64_t left = std::llround(layer.offset.x) + std::int64_t{layer.first_column} * map_.tile_width;
        const std::int64_t top = std::llround(layer.offset.y) + std::int64_t{layer.first_row} * map_.tile_height;
        const std::uint32_t* placed = layer.cells.data();
        std::uint64_t latest_key = 0;
        const Stamp* stamp = nullptr;
        for (std::int64_t row = 0; row < layer.rows; ++row) {
            for (std::int64_t column = 0; column < layer.columns; ++column, ++placed) {
                if (*placed == 0) continue;
                const int x = within_reach(left + column * map_.tile_width);
                const int y = within_reach(top + row * map_.tile_height);
                const std::uint64_t key = std::uint64_t{*placed} << 8 | (x & 15) << 4 | (y & 15);
                if (key != latest_key) {
                    const auto known = stamps_.find(key);
                    stamp =
                        known != stamps_.end() ? &known->second : &(stamps_[key] = make_stamp(*placed, x & 15, y & 15));
                    latest_key = key;
                }
                visit(*stamp, x >> 4, y >> 4);
            }
        }
    }

    /// Far enough for any tile beyond it to be over the limit.
    static int within_reach(std::int64_t pixel) {
        return static_cast<int>(std::clamp<std::int64_t>(pixel, -(1 << 24), 1 << 24));
    }

    const TileMap& map_;
    CellMap cells_;
    CellTiles tiles_;
    TileImages images_;
    CellBox bounds_;
    Budget layer_budget_;
    Budget stamp_budget_;
    std::uint64_t effort_ = 0;
    std::unordered_map<std::uint64_t, Stamp> stamps_;
};
}  // namespace
}  // namespace subpixel::tiled

namespace subpixel {
CellMap cut_into_cells(const TileMap& map, const std::vector<bool>& solid,
                       const std::function<std::optional<Properties>(const TileMap::Object&)>& properties_of) {
    tiled::Cutter cutter(map);
    std::vector<std::vector<tiled::SolidObject>> objects(map.layers.size());
    for (const TileMap::Object& object : map.objects) {
        std::optional<Properties> properties = can_be_ground(object, solid) ? properties_of(object) : std::nullopt;
        if (!properties) continue;
        at_place("object " + std::to_string(object.id), [&] {
            objects[object.layer].push_back({cutter.measure(object), std::move(*properties)});
        });
    }
    const auto for_each_solid_layer = [&](const auto& work) {
        for (std::size_t index = 0; index < map.layers.size(); ++index) {
            if (solid.at(index)) at_place("layer " + in_quotes(map.layers[index].name), [&] { work(index); });
        }
    };
    for_each_solid_layer([&](std::size_t index) { cutter.measure(map.layers[index]); });
    for_each_solid_layer([&](std::size_t index) {
        if (map.layers[index].kind == TileMap::Layer::Kind::tiles) cutter.lay_tiles(map.layers[index]);
        cutter.lay_objects(map.layers[index], objects[index]);
    });
    return cutter.finish();
}

CellMap read_level_map(const Path& path) {
    const TileMap map = read_tile_map(path);
    CellMap cells;
    at_place(path.string(), [&] {
        cells =
            cut_into_cells(map, solid_by_default(map), [](const TileMap::Object& object) { return object.properties; });
        if (cells.is_empty()) throw Error("it has no solid tiles; paint some on a tile layer");
    });
    return cells;
}
}  // namespace subpixel
