#include "objects.hpp"

#include "outline.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::tiled {
namespace {
/// How far along its side the anchor that `alignment` names is, as a part of the size.
double anchor_of(std::string_view alignment, std::string_view near_edge, std::string_view far_edge) {
    if (alignment.find(near_edge) != std::string_view::npos) return 0;
    return alignment.find(far_edge) != std::string_view::npos ? 1 : 0.5;
}
}  // namespace

ObjectReader::Template& ObjectReader::template_named(std::string_view name) {
    const Path path = beside(map_, name);
    if (const auto found = templates_.find(path); found != templates_.end()) return found->second;
    const Element& root = sources_->element(path);
    const Element* object = root.child("object");
    if (object == nullptr) throw Error(path.string() + ": this is not a template, since it has no object");
    return templates_.emplace(path, Template{object, Tilesets(root, path, *sources_, *project_)}).first->second;
}

TileMap::Point ObjectReader::size_of(const TileEntry& entry) {
    const TileMap::Picture& picture = entry.tile->picture;
    const TileMap::Point stated{picture.width > 0 ? picture.width : entry.element->number("imagewidth"),
                                picture.height > 0 ? picture.height : entry.element->number("imageheight")};
    if ((stated.x > 0 && stated.y > 0) || picture.file.empty()) return stated;
    const Cutout cutout = images_.cut_out(picture);
    return {1.0 * cutout.width, 1.0 * cutout.height};
}

TileMap::Outline ObjectReader::outline_of_tile(const TileEntry& entry, TileMap::Point size) {
    TileMap::Point offset = entry.tile->offset;
    if (size.x == 0 || size.y == 0 || offset.x != 0 || offset.y != 0) {
        const TileMap::Point own = size_of(entry);
        size = {size.x == 0 ? own.x : size.x, size.y == 0 ? own.y : size.y};
        if (own.x > 0 && own.y > 0) offset = {offset.x * size.x / own.x, offset.y * size.y / own.y};
    }
    std::string_view alignment = entry.tileset->text("objectalignment");
    if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
    const double left = offset.x - size.x * anchor_of(alignment, "left", "right");
    const double top = offset.y - size.y * anchor_of(alignment, "top", "bottom");
    return {TileMap::Outline::Kind::rectangle,
            {{left, top}, {left + size.x, top}, {left + size.x, top + size.y}, {left, top + size.y}}};
}

TileMap::Object ObjectReader::read(const Element& own, TileMap::Point offset) {
    Template* pattern = own.text("template").empty() ? nullptr : &template_named(own.text("template"));
    const Element& base = pattern != nullptr ? *pattern->object : own;
    const auto giver_of = [&](std::string_view name) -> const Element& { return own.text(name).empty() ? base : own; };

    TileMap::Object object{.id = own.integer("id"),
                           .name = std::string(giver_of("name").text("name")),
                           .type = std::string(own.type().empty() ? base.type() : own.type()),
                           .rotation = giver_of("rotation").number("rotation"),
                           .is_visible = giver_of("visible").flag("visible", true)};
    const TileMap::Point size{giver_of("width").number("width"), giver_of("height").number("height")};
    const Element& gid_giver = giver_of("gid");
    const std::uint32_t gid = gid_giver.text("gid").empty() ? 0 : parse_gid(gid_giver.text("gid"));
    const TileEntry* entry = nullptr;
    if ((gid & TileMap::gid_mask) != 0) {
        entry =
            &(&gid_giver == &own || pattern == nullptr ? *tilesets_ : pattern->tilesets).find(gid & TileMap::gid_mask);
        object.tile = entry->tile;
        object.flips = gid & (TileMap::flip_x | TileMap::flip_y);
        if (object.type.empty()) object.type = entry->tile->type;
    }
    object.outline =
        entry != nullptr ? outline_of_tile(*entry, size) : outline_of(states_shape(own) ? own : base, size);
    put_outline(object.outline, object.rotation, {own.number("x") + offset.x, own.number("y") + offset.y});

    object.properties = project_->defaults_of(object.type);
    for (const Element* giver : {entry != nullptr ? entry->element : nullptr, &base, &own}) {
        if (giver != nullptr) object.properties = project_->properties_of(*giver, std::move(object.properties));
    }
    return object;
}
}  // namespace subpixel::tiled
