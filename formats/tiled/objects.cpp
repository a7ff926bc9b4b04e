#include "objects.hpp"

#include <cmath>
#include <numbers>

#include "subpixel/core/error.hpp"

namespace subpixel::tiled {
namespace {
/// Tiled 1.9 alone calls the type a class.
std::string_view type_of(const Element& element) {
    return element.text(element.text("type").empty() ? "class" : "type");
}

/// How far the middle is from the anchor that `alignment` names, as a part of the size.
double to_middle(std::string_view alignment, std::string_view near_edge, std::string_view far_edge) {
    if (alignment.find(near_edge) != std::string_view::npos) return 0.5;
    return alignment.find(far_edge) != std::string_view::npos ? -0.5 : 0;
}
}  // namespace

ObjectReader::Template& ObjectReader::template_named(std::string_view name) {
    const Path path = beside(map_, name);
    if (const auto found = templates_.find(path); found != templates_.end()) return found->second;
    const Element& root = sources_->element(path);
    const Element* object = root.child("object");
    if (object == nullptr) throw Error(path.string() + ": this is not a template, since it has no object");
    return templates_.emplace(path, Template{object, Tilesets(root, path, *sources_)}).first->second;
}

TileMap::Object ObjectReader::read(const Element& own) {
    Template* pattern = own.text("template").empty() ? nullptr : &template_named(own.text("template"));
    const Element& base = pattern != nullptr ? *pattern->object : own;
    const auto giver_of = [&](std::string_view name) -> const Element& { return own.text(name).empty() ? base : own; };

    TileMap::Object object;
    object.id = own.integer("id");
    object.name = giver_of("name").text("name");
    object.type = type_of(type_of(own).empty() ? base : own);

    std::string_view alignment = "topleft";
    if (const Element& giver = giver_of("gid"); !giver.text("gid").empty()) {
        Tilesets& tilesets = &giver == &own || pattern == nullptr ? *tilesets_ : pattern->tilesets;
        object.gid = parse_gid(giver.text("gid"));
        const TileEntry entry = tilesets.find(object.gid & TileMap::gid_mask);
        if (object.type.empty()) object.type = type_of(entry.tile);
        object.properties = entry.tile.properties();
        alignment = entry.tileset.text("objectalignment");
        if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
    }
    object.properties = own.properties(base.properties(std::move(object.properties)));

    const double across = giver_of("width").number("width") * to_middle(alignment, "left", "right");
    const double down = giver_of("height").number("height") * to_middle(alignment, "top", "bottom");
    const double turn = giver_of("rotation").number("rotation") * std::numbers::pi / 180;
    // Rounded, so that a quarter turn leaves whole pixels whole.
    const auto rounded = [](double pixels) { return std::round(pixels * 1024) / 1024; };
    object.x = own.number("x") + rounded(across * std::cos(turn) - down * std::sin(turn));
    object.y = own.number("y") + rounded(across * std::sin(turn) + down * std::cos(turn));
    const double width = giver_of("width").number("width"), height = giver_of("height").number("height");
    object.width = rounded(std::abs(width * std::cos(turn)) + std::abs(height * std::sin(turn)));
    object.height = rounded(std::abs(width * std::sin(turn)) + std::abs(height * std::cos(turn)));
    object.rotation = giver_of("rotation").number("rotation");
    return object;
}
}  // namespace subpixel::tiled
