// Tiled maps and projects, and the levels that games make of them.
#include "harness.hpp"
#include "subpixel/formats/tile_map.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace subpixel;
    const std::string_view text = fuzz::as_view(data, size);
    if (fuzz::may_leave_folder(text)) return -1;
    const bool is_project = text.find("propertyTypes") != std::string_view::npos;
    fuzz::saved("fuzzed.tiled-project", is_project ? text : "{}");
    const Path path = fuzz::saved("fuzzed.tmx", is_project ? read_bytes("starter.tmx") : std::string(text));
    TileMap map;
    if (!fuzz::accepts([&] { map = read_tile_map(path); })) return 0;
    for (const TileMap::Layer& layer : map.layers) {
        fuzz::require(std::ssize(layer.cells) == std::int64_t{layer.columns} * layer.rows, "a layer's cells fill it");
    }
    // Larger ones take long and do nothing new.
    if (std::int64_t{map.width} * map.tile_width * map.height * map.tile_height > 10'000 * 256) return 0;
    for (const std::string game : {"sonic2", "mania", "tmnt"}) {
        const std::string toml = "game = '" + game + "'\nlevel = 'fuzzed.tmx'\n[start]\nx = 24\ny = 12\n";
        fuzz::accepts([&] { fuzz::play_a_little(make_scenario(Node::parse(toml, game), "map.toml")); });
    }
    return 0;
}
