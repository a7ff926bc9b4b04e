#include <algorithm>
#include <array>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/cell_map.hpp"

namespace subpixel {
namespace {
/// Hiding is not among the signs of scenery: people hide a collision layer to see the art beneath it.
bool is_solid_by_default(const TileMap::Layer& layer) {
    if (layer.kind == TileMap::Layer::Kind::image) return false;
    const auto solid = layer.properties.find("solid");
    if (solid != layer.properties.end()) return !says_not_solid(solid->second);
    return layer.kind == TileMap::Layer::Kind::tiles && layer.parallax.x == 1 && layer.parallax.y == 1;
}

/// Its own name, and for a tile layer those of its groups.
std::vector<std::string_view> names_for(const TileMap::Layer& layer) {
    if (layer.kind == TileMap::Layer::Kind::image) return {};
    std::vector<std::string_view> names{layer.name};
    if (layer.kind == TileMap::Layer::Kind::tiles) names.insert(names.end(), layer.groups.begin(), layer.groups.end());
    return names;
}
}  // namespace

bool says_not_solid(std::string_view value) {
    constexpr std::array<std::string_view, 5> denials{"none", "false", "no", "off", "0"};
    return std::find(denials.begin(), denials.end(), lower_case(value)) != denials.end();
}

std::vector<bool> solid_by_default(const TileMap& map) {
    std::vector<bool> solid;
    solid.reserve(map.layers.size());
    for (const TileMap::Layer& layer : map.layers) solid.push_back(is_solid_by_default(layer));
    return solid;
}

std::vector<bool> solid_by_name(const TileMap& map, std::span<const std::string> names) {
    using Index = std::map<std::string, std::vector<std::size_t>, std::less<>>;
    Index exact;
    Index loose;
    for (std::size_t layer = 0; layer < map.layers.size(); ++layer) {
        for (const std::string_view name : names_for(map.layers[layer])) {
            exact[std::string(name)].push_back(layer);
            loose[plain_name(name)].push_back(layer);
        }
    }
    std::vector<bool> solid(map.layers.size());
    for (const std::string& name : names) {
        if (!loose.contains(plain_name(name))) {
            std::vector<std::string_view> known;
            for (const auto& entry : exact) known.emplace_back(entry.first);
            throw Error(unknown_name("layer", name, known));
        }
        for (const std::size_t layer : exact.contains(name) ? exact[name] : loose[plain_name(name)])
            solid[layer] = true;
    }
    return solid;
}

bool can_be_ground(const TileMap::Object& object, const std::vector<bool>& solid) {
    const auto own = object.properties.find("solid");
    return solid.at(object.layer) && object.outline.can_be_solid() &&
           (own == object.properties.end() || !says_not_solid(own->second));
}
}  // namespace subpixel
