#include "tilesets.hpp"

#include <fmt/core.h>

#include "outline.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::tiled {
namespace {
void find_in_sheet(TileMap::Picture& picture, const Element& sheet, std::uint32_t id) {
    picture.index = id;
    picture.x = picture.y = sheet.integer("margin");
    picture.spacing = sheet.integer("spacing");
    picture.width = sheet.integer("tilewidth");
    picture.height = sheet.integer("tileheight");
    if (picture.x < 0 || picture.spacing < 0) throw Error("its margin and spacing cannot be negative");
    if (picture.width <= 0 || picture.height <= 0)
        throw Error("its tileset needs a tilewidth and a tileheight above 0");
}

std::vector<TileMap::Outline> collision_shapes(const Element& tile) {
    std::vector<TileMap::Outline> shapes;
    const Element* group = tile.child("objectgroup");
    if (group == nullptr) return shapes;
    for (const Element& object : group->children) {
        if (object.tag != "object") continue;
        TileMap::Outline outline = outline_of(object, {object.number("width"), object.number("height")});
        put_outline(outline, object.number("rotation"), {object.number("x"), object.number("y")});
        if (outline.can_be_solid()) shapes.push_back(std::move(outline));
    }
    return shapes;
}
}  // namespace

TileMap::Picture picture_of(const Element& owner, const Path& file, Sources& sources) {
    TileMap::Picture picture;
    if (!owner.text("image").empty()) picture.file = sources.image(beside(file, owner.text("image")));
    if (const auto colour = owner.colour("transparentcolor")) picture.transparent = *colour & 0xFFFFFF;
    return picture;
}

Tilesets::Tilesets(const Element& owner, Path path, Sources& sources, Project& project)
    : path_(std::move(path)), sources_(&sources), project_(&project) {
    for (const Element& child : owner.children) {
        if (child.tag == "tileset") by_first_gid_[child.integer("firstgid", 1)].element = &child;
    }
}

void Tilesets::open(Tileset& tileset) {
    if (tileset.file.empty()) {
        const std::string_view source = tileset.element->text("source");
        const Path file = source.empty() ? path_ : beside(path_, source);
        if (!source.empty()) tileset.element = &sources_->element(file);
        tileset.file = file;
    }
    for (const Element& child : tileset.element->children) {
        if (child.tag == "tile") tileset.tiles[child.integer("id")] = &child;
        if (child.tag == "tileoffset") tileset.offset = &child;
    }
    tileset.opened = true;
}

TileMap::Tile Tilesets::describe(const Tileset& tileset, const Element& element, std::uint32_t id) {
    const Element& set = *tileset.element;
    TileMap::Tile tile{.place = fmt::format("tile {} of tileset {}", id, in_quotes(set.text("name"))),
                       .type = std::string(element.type()),
                       .fills_cell = set.text("tilerendersize") == "grid",
                       .keeps_aspect = set.text("fillmode") == "preserve-aspect-fit"};
    at_place(tile.place, [&] {
        const bool in_sheet = !set.text("image").empty();
        tile.picture = picture_of(in_sheet ? set : element, tileset.file, *sources_);
        if (in_sheet) {
            find_in_sheet(tile.picture, set, id);
        } else {
            tile.picture.x = element.integer("x");
            tile.picture.y = element.integer("y");
            tile.picture.width = element.integer("width");
            tile.picture.height = element.integer("height");
        }
        if (tileset.offset != nullptr) tile.offset = {tileset.offset->number("x"), tileset.offset->number("y")};
        tile.shapes = collision_shapes(element);
        tile.properties = project_->properties_of(element, project_->defaults_of(tile.type));
    });
    return tile;
}

const TileEntry& Tilesets::find(std::uint32_t gid) {
    static const Element unlisted;
    if (const auto known = entries_.find(gid); known != entries_.end()) return known->second;
    const auto after = by_first_gid_.upper_bound(gid);
    if (after == by_first_gid_.begin())
        throw Error(fmt::format("tile number {} is in no tileset; add its tileset", gid));
    const std::uint32_t id = gid - std::prev(after)->first;
    Tileset& tileset = std::prev(after)->second;
    if (!tileset.opened) open(tileset);
    const auto listed = tileset.tiles.find(id);
    const Element& element = listed == tileset.tiles.end() ? unlisted : *listed->second;
    return entries_[gid] = {std::make_shared<const TileMap::Tile>(describe(tileset, element, id)), &element,
                            tileset.element};
}
}  // namespace subpixel::tiled
