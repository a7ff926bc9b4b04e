#include "subpixel/formats/tile_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "cells.hpp"
#include "objects.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::tiled {
namespace {
using Layer = TileMap::Layer;

/// Multiplies each channel.
std::uint32_t tinted(std::uint32_t colour, std::uint32_t tint) {
    std::uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8)
        result |= (colour >> shift & 255) * (tint >> shift & 255) / 255 << shift;
    return result;
}

/// A rectangle of cells: a whole layer, or a chunk of an infinite one.
struct Chunk {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> cells{};
};

class MapReader {
public:
    MapReader(const Path& path, Element root)
        : root_(std::move(root)),
          project_(path, sources_),
          tilesets_(root_, path, sources_, project_),
          objects_(path, sources_, project_, tilesets_) {
        map_.files.push_back(path);
    }

    TileMap read() {
        read_grid();
        read_layers(root_, {});
        for (Path& path : sources_.paths()) map_.files.push_back(std::move(path));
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
        map_.width = root_.integer("width");
        map_.height = root_.integer("height");
        if (map_.tile_width <= 0 || map_.tile_height <= 0 || map_.width < 0 || map_.height < 0) {
            throw Error("the map needs a width, a height, a tilewidth and a tileheight above 0");
        }
        check_size(std::max(map_.width, 1), std::max(map_.height, 1));
        if (const auto colour = root_.colour("backgroundcolor")) map_.background = *colour & 0xFFFFFF;
        map_.parallax_origin = {root_.number("parallaxoriginx"), root_.number("parallaxoriginy")};
    }

    void check_size(int columns, int rows) const {
        if (columns <= limits::level_pixels / map_.tile_width && rows <= limits::level_pixels / map_.tile_height)
            return;
        throw Error(fmt::format("it is {} x {} tiles, over the limit of 32,768 px either way", columns, rows));
    }

    /// What a layer or a group says of itself, on top of what the groups round it say.
    Layer setting_of(const Element& element, Layer layer) {
        layer.name = element.text("name");
        layer.offset = {layer.offset.x + element.number("offsetx"), layer.offset.y + element.number("offsety")};
        const auto factor = [&](double around, std::string_view name) {
            constexpr double most = 1000;  // So that groups in groups cannot make it infinite.
            return std::clamp(around * element.number(name, 1), -most, most);
        };
        layer.parallax = {factor(layer.parallax.x, "parallaxx"), factor(layer.parallax.y, "parallaxy")};
        layer.is_visible = layer.is_visible && element.flag("visible", true);
        const auto alpha = static_cast<std::uint32_t>(255 * std::clamp(element.number("opacity", 1), 0.0, 1.0));
        layer.tint = tinted(tinted(layer.tint, alpha << 24 | 0xFFFFFF), element.colour("tintcolor").value_or(~0U));
        if (element.tag == "objectgroup") layer.properties.erase("solid");
        for (const auto& [name, value] : project_.defaults_of(element.text("class"))) layer.properties[name] = value;
        layer.properties = project_.properties_of(element, std::move(layer.properties));
        budget_.spend(sizeof layer);
        budget_.spend(layer.properties);
        for (const std::string& group : layer.groups) budget_.spend(sizeof(std::string) + group.size());
        return layer;
    }

    void read_layers(Element& group, const Layer& around) {
        for (Element& element : group.children) {
            const std::string_view tag = element.tag;
            if (tag != "layer" && tag != "objectgroup" && tag != "imagelayer" && tag != "group") continue;
            at_place("layer " + in_quotes(element.text("name")), [&] {
                Layer layer = setting_of(element, around);
                if (tag == "group") {
                    layer.groups.push_back(layer.name);
                    return read_layers(element, layer);
                }
                if (tag == "layer") read_cells(element, layer);
                if (tag == "objectgroup") read_objects(element, layer);
                if (tag == "imagelayer") read_image(element, layer);
                map_.layers.push_back(std::move(layer));
            });
        }
    }

    void read_image(const Element& element, Layer& layer) {
        layer.kind = Layer::Kind::image;
        layer.picture = picture_of(element, map_.files.front(), sources_);
        layer.repeats_x = element.flag("repeatx");
        layer.repeats_y = element.flag("repeaty");
        // Before Tiled 0.15 it had a place and no offset.
        if (element.text("offsetx").empty() && element.text("offsety").empty()) {
            layer.offset = {layer.offset.x + element.number("x"), layer.offset.y + element.number("y")};
        }
    }

    void read_objects(const Element& group, Layer& layer) {
        layer.kind = Layer::Kind::objects;
        layer.draws_in_order = group.text("draworder") == "index";
        for (const Element& element : group.children) {
            if (element.tag != "object") continue;
            at_place("object " + in_quotes(element.text("id")),
                     [&] { map_.objects.push_back(objects_.read(element, layer.offset)); });
            TileMap::Object& object = map_.objects.back();
            object.layer = map_.layers.size();
            budget_.spend(object.properties);
            budget_.spend(object.outline);
            budget_.spend(object.name.size() + object.type.size());
        }
    }

    void read_cells(Element& element, Layer& layer) {
        std::vector<Chunk> chunks;
        for (Element& child : element.children) {
            if (child.tag == "chunk") chunks.push_back(read_chunk(child, element));
        }
        const bool blank = element.gids.empty() && element.text("data").empty();
        if (chunks.empty() && blank && root_.flag("infinite")) return;
        Chunk whole = chunks.empty() ? read_chunk(element, element) : joined(chunks);
        layer.first_column = whole.x;
        layer.first_row = whole.y;
        layer.columns = whole.width;
        layer.rows = whole.height;
        layer.cells = std::move(whole.cells);
    }

    Chunk read_chunk(Element& holder, const Element& layer) {
        Chunk chunk{holder.integer("x"), holder.integer("y"), holder.integer("width", map_.width),
                    holder.integer("height", map_.height)};
        if (chunk.width < 0 || chunk.height < 0) throw Error("its size cannot be negative");
        check_size(chunk.width, chunk.height);
        const std::size_t count = static_cast<std::size_t>(chunk.width) * chunk.height;
        cell_budget_.spend(std::uint64_t{count} * sizeof(std::uint32_t));
        chunk.cells = take_cells(holder, layer, count);
        std::uint32_t last = 0;
        for (std::uint32_t& cell : chunk.cells) {
            const std::uint32_t gid = cell & TileMap::gid_mask;
            if (gid == 0) cell = 0;
            if (gid != 0 && gid != last && placed_.insert(gid).second) add_tile(gid);
            last = gid;
        }
        return chunk;
    }

    Chunk joined(std::vector<Chunk>& chunks) {
        std::erase_if(chunks, [](const Chunk& chunk) {
            return std::all_of(chunk.cells.begin(), chunk.cells.end(), [](std::uint32_t cell) { return cell == 0; });
        });
        if (chunks.empty()) return {};
        int left = chunks[0].x, top = chunks[0].y, right = left, bottom = top;
        std::uint64_t paid = 0;
        for (const Chunk& chunk : chunks) {
            left = std::min(left, chunk.x);
            top = std::min(top, chunk.y);
            right = std::max(right, chunk.x + chunk.width);
            bottom = std::max(bottom, chunk.y + chunk.height);
            paid += chunk.cells.size();
        }
        Chunk whole{left, top, right - left, bottom - top};
        const std::uint64_t count = static_cast<std::uint64_t>(whole.width) * whole.height;
        cell_budget_.spend((count - std::min(count, paid)) * sizeof(std::uint32_t));
        whole.cells.resize(static_cast<std::size_t>(count));
        for (const Chunk& chunk : chunks) {
            for (int index = 0; index < std::ssize(chunk.cells); ++index) {
                const int row = chunk.y - top + index / chunk.width;
                const int column = chunk.x - left + index % chunk.width;
                if (chunk.cells[index] != 0) whole.cells[row * whole.width + column] = chunk.cells[index];
            }
        }
        return whole;
    }

    void add_tile(std::uint32_t gid) {
        std::shared_ptr<const TileMap::Tile>& tile = map_.tiles[gid];
        try {
            tile = tilesets_.find(gid).tile;
        } catch (const Error& error) {
            tile = std::make_shared<const TileMap::Tile>(TileMap::Tile{.problem = error.what()});
        }
        budget_.spend(2 * sizeof *tile + tile->problem.size() + tile->picture.file.native().size());
        budget_.spend(tile->properties);
        for (const TileMap::Outline& shape : tile->shapes) budget_.spend(shape);
    }

    Element root_;
    Sources sources_;
    Project project_;
    Tilesets tilesets_;
    ObjectReader objects_;
    Budget budget_;
    Budget cell_budget_;
    TileMap map_;
    std::unordered_set<std::uint32_t> placed_;
};
}  // namespace
}  // namespace subpixel::tiled

namespace subpixel {
TileMap read_tile_map(const Path& path) {
    tiled::Element root = tiled::load_element(path);
    TileMap map;
    at_place(path.string(), [&] { map = tiled::MapReader(path, std::move(root)).read(); });
    return map;
}
}  // namespace subpixel
