#include "layer_advice.hpp"

#include <algorithm>

#include "map_objects.hpp"
#include "subpixel/adapter/adapter.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/cell_map.hpp"

namespace subpixel::sonic {
namespace {
using Names = std::vector<std::string>;

/// For each layer, whether it has tiles, or shapes that would be ground.
std::vector<bool> could_be_solid(const TiledSource& source) {
    std::vector<bool> could;
    could.reserve(source.map.layers.size());
    for (const TileMap::Layer& layer : source.map.layers) {
        could.push_back(
            std::any_of(layer.cells.begin(), layer.cells.end(), [](std::uint32_t cell) { return cell != 0; }));
    }
    for (const TileMap::Object& object : source.map.objects) {
        if (!could[object.layer] && &object != source.start) {
            could[object.layer] = object.outline.can_be_solid() && as_ground(object);
        }
    }
    return could;
}

template <class Wanted>
Names names_where(const std::vector<LayerChoice>& layers, Wanted wanted) {
    Names names;
    for (const LayerChoice& layer : layers) {
        if (wanted(layer)) names.push_back(layer.name);
    }
    return names;
}

/// Whether one of the words of a name begins with one of `stems`.
bool mentions(const std::string& name, std::initializer_list<const char*> stems) {
    const std::string words = "_" + plain_name(name);
    return std::any_of(stems.begin(), stems.end(),
                       [&](const char* stem) { return words.find("_" + std::string(stem)) != std::string::npos; });
}

/// The best guess at the solid layers from their names, given those that bury him.
Names suggest(const std::vector<LayerChoice>& layers, const Names& burying) {
    const auto is_possible = [&](const LayerChoice& layer) {
        return std::find(burying.begin(), burying.end(), layer.name) == burying.end() &&
               !mentions(layer.name, {"back", "bg", "fore", "fg", "front", "deco", "sky", "cloud"});
    };
    const auto named = [&](std::initializer_list<const char*> stems) {
        return names_where(layers,
                           [&](const LayerChoice& layer) { return is_possible(layer) && mentions(layer.name, stems); });
    };
    if (!named({"colli", "solid"}).empty()) return named({"colli", "solid", "platform"});
    Names names = named({"ground", "terrain", "floor", "wall", "platform"});
    if (names.empty())
        names = names_where(layers, [&](const LayerChoice& layer) { return layer.solid && is_possible(layer); });
    if (!names.empty()) return names;
    return names_where(layers, [&](const LayerChoice& layer) {
        return layer.solid && std::find(burying.begin(), burying.end(), layer.name) == burying.end();
    });
}

std::string quoted_list(const Names& names) {
    constexpr std::size_t most_listed = 40;
    std::string text;
    for (std::size_t index = 0; index < std::min(names.size(), most_listed); ++index)
        text += (index == 0 ? "" : ", ") + in_quotes(names[index]);
    return names.size() > most_listed ? text + " and more" : text;
}

std::string line_for(const Names& names) {
    std::string line = "solid = [";
    for (const std::string& name : names) {
        line += &name == names.data() ? "\"" : ", \"";
        for (const char letter : name) {
            if (letter == '"' || letter == '\\') line += '\\';
            line += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
        line += '"';
    }
    return line + "]";
}

[[noreturn]] void ask_for_layers(const TiledSource& source, const std::string& problem, const Names& burying) {
    const std::vector<LayerChoice> layers = layer_choices(source);
    const Names all = names_where(layers, [](const LayerChoice& /*layer*/) { return true; });
    const Names suggestion = suggest(layers, burying);
    SolidLayersUnknown error(source.map.files.front().string() + ": " + problem + ". Its layers are " +
                             quoted_list(all) + "; name the solid ones at the top of a scenario, as in " +
                             line_for(suggestion.empty() ? Names{all.back()} : suggestion));
    error.suggestion = suggestion;
    throw error;
}

Names layers_at(const TiledSource& source, int x, int y) {
    const CellMap cells = cut_into_cells(source.map, source.solid, as_ground);
    const int column = (x >> 4) - cells.first_column;
    const int row = (y >> 4) - cells.first_row;
    Names names;
    for (const CellMap::Layer& layer : cells.layers) {
        // By the cell and not the pixel, since holes are filled in.
        const bool has_cell = cells.tiles[layer.cells.at(row * cells.width + column)].mask != CellMap::Mask{};
        if (has_cell && std::find(names.begin(), names.end(), layer.name) == names.end()) names.push_back(layer.name);
    }
    return names;
}
}  // namespace

std::vector<LayerChoice> layer_choices(const TiledSource& source) {
    const std::vector<bool> could = could_be_solid(source);
    std::vector<LayerChoice> choices;
    std::map<std::string_view, std::size_t> places;
    for (std::size_t index = 0; index < could.size(); ++index) {
        if (!could[index]) continue;
        const std::string& name = source.map.layers[index].name;
        const auto [place, is_new] = places.try_emplace(name, choices.size());
        if (is_new) choices.push_back({name});
        if (source.solid[index]) choices[place->second].solid = true;
    }
    return choices;
}

void require_ground(const TiledSource& source) {
    if (source.has_ground) return;
    if (layer_choices(source).empty()) {
        throw Error(
            source.map.files.front().string() +
            ": it has no solid tiles; paint some on a tile layer, or to play on its objects alone, write solid = []");
    }
    ask_for_layers(source, "it has no solid tiles, and objects are ground only in a layer that is declared solid", {});
}

std::optional<std::string> check_layers(const ImportedLevel& level, int x, int y) {
    const TiledSource& source = *level.tiled;
    const auto says = [](const TileMap::Layer& layer) { return layer.properties.contains("solid"); };
    if (std::any_of(source.map.layers.begin(), source.map.layers.end(), says)) return {};
    const std::vector<LayerChoice> layers = layer_choices(source);
    const Names solid = names_where(layers, [](const LayerChoice& layer) { return layer.solid; });
    const Names likely = suggest(layers, {});
    if (solid.size() < 2 && likely == solid) return {};

    const Terrain& terrain = *level.world.terrain;
    if (terrain.is_solid(Terrain::plane(false, Solid::sides), x, y) &&
        terrain.is_solid(Terrain::plane(true, Solid::sides), x, y)) {
        const Names burying = layers_at(source, x, y);
        ask_for_layers(source,
                       "he starts inside " + quoted_list(burying) + ", since nothing says which layers are solid",
                       burying);
    }
    if (likely == solid) return {};
    return "nothing says which layers are solid, so these are: " + quoted_list(solid) +
           ". To choose, write a line such as " + line_for(likely) + " at the top of a scenario";
}
}  // namespace subpixel::sonic
