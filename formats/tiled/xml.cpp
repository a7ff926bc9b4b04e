// .tmx, .tsx and .tx files as Elements.
#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>

#include "budget.hpp"
#include "element.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::tiled {
namespace {
/// Enough for two of the largest layers written as one tag and one attribute a cell. Each takes up to 64 bytes to
/// parse.
constexpr std::ptrdiff_t most_tags_and_attributes = 17'000'000;

Element to_element(pugi::xml_node node, int depth, Budget& budget);

/// What JSON keeps in a layer or a tileset itself, XML wraps in `<properties>`, `<data>` and `<image>`.
void absorb(pugi::xml_node node, Element& element, int depth, Budget& budget) {
    if (depth > limits::nesting) throw Error("nesting is deeper than the limit of 64");
    for (const pugi::xml_attribute attribute : node.attributes()) {
        budget.spend(2 * sizeof(std::string));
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
            absorb(child, element, depth + 1, budget);
        } else if (tag == "image") {
            element.attributes.emplace_back("image", child.attribute("source").value());
            element.attributes.emplace_back("imagewidth", child.attribute("width").value());
            element.attributes.emplace_back("imageheight", child.attribute("height").value());
            element.attributes.emplace_back("transparentcolor", child.attribute("trans").value());
        } else if (child.type() == pugi::node_element) {
            element.children.push_back(to_element(child, depth + 1, budget));
        }
    }
}

Element to_element(pugi::xml_node node, int depth, Budget& budget) {
    budget.spend(sizeof(Element));
    Element element;
    element.tag = node.name();
    absorb(node, element, depth, budget);
    return element;
}
}  // namespace

Element parse_xml(std::string_view text, const std::string& file) {
    if (std::count_if(text.begin(), text.end(), [](char c) { return c == '<' || c == '='; }) >
        most_tags_and_attributes) {
        throw Error(file +
                    ": it is over the limit of 17 million XML tags and attributes; save its layers as CSV or base64");
    }
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (!result) {
        throw Error(fmt::format("{}: the XML is damaged or cut short ({}); save it again from Tiled",
                                place_of(file, text, result.offset), result.description()));
    }
    Element root;
    Budget budget;
    at_place(file, [&] { root = to_element(document.document_element(), 1, budget); });
    return root;
}
}  // namespace subpixel::tiled
