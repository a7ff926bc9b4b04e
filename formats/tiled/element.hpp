#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "subpixel/formats/tile_map.hpp"

namespace subpixel::tiled {
/// One part of a Tiled file, in a shape that is the same for XML and JSON, so that its meaning is read only once.
/// Tags are XML's (`layer`, `tileset`, `property`) and attributes are JSON's (`image`, `encoding`, `data`).
struct Element {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element> children;
    std::vector<std::uint32_t> gids;  ///< Cells that the file lists one by one, and not as the text of `data`.

    /// Empty if there is no such attribute.
    [[nodiscard]] std::string_view text(std::string_view name) const;
    /// These throw Error for anything but a number of a sane size.
    [[nodiscard]] double number(std::string_view name, double otherwise = 0) const;
    [[nodiscard]] int integer(std::string_view name, int otherwise = 0) const;
    [[nodiscard]] const Element* child(std::string_view child_tag) const;
    /// XML's `1` and `0`, or JSON's `true` and `false`.
    [[nodiscard]] bool flag(std::string_view name, bool otherwise = false) const;
    /// `#RRGGBB` or `#AARRGGBB`, with or without the `#`, as 0xAARRGGBB.
    [[nodiscard]] std::optional<std::uint32_t> colour(std::string_view name) const;
    /// All the values of an attribute that repeats.
    [[nodiscard]] std::vector<std::string_view> list(std::string_view name) const;
    /// That of an object or a tile, which Tiled 1.9 alone calls a class.
    [[nodiscard]] std::string_view type() const { return text(text("type").empty() ? "class" : "type"); }
};

/// These throw Error, naming `file` and the line.
Element parse_xml(std::string_view text, const std::string& file);
Element parse_json(std::string_view text, const std::string& file);

/// Tiled lets either kind of file have any name, so the first character decides.
Element load_element(const Path& path);

/// "FILE:LINE" of a byte of `text`.
std::string place_of(const std::string& file, std::string_view text, std::size_t offset);
/// Throws Error unless `text` is a cell: a gid with its flip bits.
std::uint32_t parse_gid(std::string_view text);
}  // namespace subpixel::tiled
