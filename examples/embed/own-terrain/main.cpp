// Sonic 2's movement on terrain that the program draws itself.
#include <subpixel/sonic/genesis.hpp>

#include <cstdio>
#include <string_view>

using namespace subpixel;
using namespace subpixel::sonic;

// clang-format off
constexpr std::array<std::string_view, 6> picture{
    "................................................",
    "................................................",
    "................................................",
    "...................................../##########",
    "..................................../###########",
    "################################################",
};
// clang-format on

std::shared_ptr<const Terrain> make_terrain() {
    Mask block{}, slope{};
    for (int row = 0; row < tile_size; ++row) {
        block[row] = 0xFFFF;
        slope[row] = static_cast<std::uint16_t>(0xFFFF << (tile_size - 1 - row));
    }
    const std::array shapes{shape_of(block), shape_of(slope)};

    std::vector<Cell> cells;
    for (const std::string_view row : picture) {
        for (const char tile : row) cells.push_back({tile == '/', tile == '.' ? Solid::none : Solid::all});
    }
    return std::make_shared<Terrain>(
        Level{.columns = picture[0].size(), .rows = picture.size(), .shapes = shapes, .layers = {{cells}}});
}

int main() {
    const World world(make_terrain());
    genesis::State player = genesis::start_at(32, 60);
    for (int frame = 0; frame < 180; ++frame) genesis::step(player, button::right, genesis::sonic2_rules, world);
    std::printf("After three seconds he is at %d, %d\n", player.x, player.y);
}
