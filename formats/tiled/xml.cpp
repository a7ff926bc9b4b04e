// .tmx, .tsx and .tx files as Elements.
#include <fmt/core.h>
#include <pugixml.hpp>

#include "element.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::tiled {
namespace {
Element to_element(pugi::xml_node node, int depth);

/// What JSON keeps in a layer or a tileset itself, XML wraps in `<properties>`, `<data>` and `<image>`.
void absorb(pugi::xml_node node, Element& element, int depth) {
    if (depth > limits::nesting) throw Error("nesting is deeper than the limit of 64");
    for (const pugi::xml_attribute attribute : node.attributes()) {
        element.attributes.emplace_back(attribute.name(), attribute.value());
    }
    const bool holds_cells = element.tag == "layer" || element.tag == "chunk";
    if (const pugi::xml_text text = node.text()) {
        element.attributes.emplace_back(holds_cells ? "data" : "value", text.get());
    }
    for (const pugi::xml_node child : node.children()) {
        const std::string_view tag = child.name();
        if (holds_cells && tag == "tile") {
            element.gids.push_back(parse_gid(child.attribute("gid").as_string("0")));
        } else if (tag == "properties" || tag == "data") {
            absorb(child, element, depth + 1);
        } else if (tag == "image") {
            element.attributes.emplace_back("image", child.attribute("source").value());
            element.attributes.emplace_back("transparentcolor", child.attribute("trans").value());
        } else if (child.type() == pugi::node_element) {
            element.children.push_back(to_element(child, depth + 1));
        }
    }
}

Element to_element(pugi::xml_node node, int depth) {
    Element element;
    element.tag = node.name();
    absorb(node, element, depth);
    return element;
}
}  // namespace

Element parse_xml(std::string_view text, const std::string& file) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (!result) {
        throw Error(fmt::format("{}: the XML is damaged or cut short ({}); save it again from Tiled",
                                place_of(file, text, result.offset), result.description()));
    }
    Element root;
    at_place(file, [&] { root = to_element(document.document_element(), 1); });
    return root;
}
}  // namespace subpixel::tiled
