#include "tilesets.hpp"

#include <fmt/core.h>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::tiled {
namespace {
/// Where a tile is in its image.
struct Area {
    std::int64_t x = 0;
    std::int64_t y = 0;
    int width = 0;
    int height = 0;
};

Area area_in_sheet(const TileEntry& entry, const Image& image) {
    const Element& sheet = entry.tileset;
    const int margin = sheet.integer("margin");
    const int spacing = sheet.integer("spacing");
    if (margin < 0 || spacing < 0) throw Error("its margin and spacing cannot be negative");
    const std::int64_t pitch = level_tile_pixels + spacing;
    // The saved count comes first: the map's numbers still follow it if the image has since been widened.
    std::int64_t columns = sheet.integer("columns");
    if (columns <= 0) columns = std::max<std::int64_t>(1, (image.width - margin + spacing) / pitch);
    return {margin + entry.id % columns * pitch, margin + entry.id / columns * pitch, level_tile_pixels,
            level_tile_pixels};
}

Area area_in_own_image(const Element& tile, const Image& image) {
    return {tile.integer("x"), tile.integer("y"), tile.integer("width", image.width),
            tile.integer("height", image.height)};
}

/// The colour that counts as transparent, as 0xRRGGBB, or -1.
std::int64_t colour_key(std::string_view written) {
    if (written.empty()) return -1;
    const auto colour = parse_integer("$" + std::string(written.substr(written.starts_with('#') ? 1 : 0)));
    if (!colour) throw Error("its transparent colour " + in_quotes(written) + " should be like #ff00ff");
    return *colour & 0xFFFFFF;
}

std::array<std::uint16_t, 16> mask_of(const Image& image, const Area& area, std::int64_t key) {
    if (area.x < 0 || area.y < 0 || area.x + area.width > image.width || area.y + area.height > image.height) {
        throw Error(fmt::format("it lies outside the {} x {} px image; restore the image or erase the tile",
                                image.width, image.height));
    }
    std::array<std::uint16_t, 16> mask{};
    for (int row = 0; row < level_tile_pixels; ++row) {
        const std::uint8_t* pixel = &image.rgba[((area.y + row) * image.width + area.x) * Image::channels];
        for (int column = 0; column < level_tile_pixels; ++column, pixel += Image::channels) {
            if (pixel[3] != 0 && (pixel[0] << 16 | pixel[1] << 8 | pixel[2]) != key) mask[row] |= 1U << column;
        }
    }
    return mask;
}

/// Fills in the mask, or says why the tile does not cover exactly one cell of a level.
std::string read_mask(const TileEntry& entry, Sources& sources, TileMap::Tile& tile) {
    const auto fits = [](const Area& area) {
        return area.width == level_tile_pixels && area.height == level_tile_pixels;
    };
    const auto misfit = [](const Area& area) {
        return fmt::format("it is {} x {} px, not 16 x 16", area.width, area.height);
    };
    const bool in_sheet = !entry.tileset.text("image").empty();
    const Element& pictured = in_sheet ? entry.tileset : entry.tile;
    if (pictured.text("image").empty()) throw Error("it has no image file; give it one or erase the tile");
    if (in_sheet) {
        const Area size{0, 0, entry.tileset.integer("tilewidth"), entry.tileset.integer("tileheight")};
        if (!fits(size)) return misfit(size);
    }
    const Image& image = sources.image(beside(entry.file, pictured.text("image")));
    const Area area = in_sheet ? area_in_sheet(entry, image) : area_in_own_image(entry.tile, image);
    if (!fits(area)) return misfit(area);
    tile.mask = mask_of(image, area, colour_key(pictured.text("transparentcolor")));
    return entry.shifted ? "its tileset's drawing offset moves it off the grid" : "";
}
}  // namespace

Tilesets::Tilesets(const Element& owner, Path path, Sources& sources) : path_(std::move(path)), sources_(&sources) {
    for (const Element& child : owner.children) {
        if (child.tag == "tileset") by_first_gid_[child.integer("firstgid", 1)].element = &child;
    }
}

void Tilesets::open(Tileset& tileset) {
    const std::string_view source = tileset.element->text("source");
    tileset.file = source.empty() ? path_ : beside(path_, source);
    if (!source.empty()) tileset.element = &sources_->element(tileset.file);
    for (const Element& child : tileset.element->children) {
        if (child.tag == "tile") tileset.tiles[child.integer("id")] = &child;
        if (child.tag == "tileoffset") tileset.shifted = child.number("x") != 0 || child.number("y") != 0;
    }
    tileset.opened = true;
}

TileEntry Tilesets::find(std::uint32_t gid) {
    static const Element unlisted;
    const auto after = by_first_gid_.upper_bound(gid);
    if (after == by_first_gid_.begin())
        throw Error(fmt::format("tile number {} is in no tileset; add its tileset", gid));
    auto& [first_gid, tileset] = *std::prev(after);
    if (!tileset.opened) open(tileset);
    const auto listed = tileset.tiles.find(gid - first_gid);
    return {*tileset.element, listed == tileset.tiles.end() ? unlisted : *listed->second, tileset.file, gid - first_gid,
            tileset.shifted};
}

TileMap::Tile Tilesets::cut(std::uint32_t gid, bool must_fit) {
    const TileEntry entry = find(gid);
    TileMap::Tile tile{.properties = entry.tile.properties()};
    at_place(fmt::format("tile {} of tileset {}", entry.id, in_quotes(entry.tileset.text("name"))), [&] {
        const std::string misfit = read_mask(entry, *sources_, tile);
        if (must_fit && !misfit.empty())
            throw Error(misfit + "; if it is scenery, give its layer the property solid = none");
    });
    return tile;
}
}  // namespace subpixel::tiled
