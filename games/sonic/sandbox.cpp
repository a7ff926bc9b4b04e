#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic {
/// A level of 16384 x 512 px with a floor at y = 384. The player stands near its left end.
std::shared_ptr<const Engine> make_sandbox(const RuleSet& rules) {
    constexpr int columns = 1024, rows = 32, floor_row = 24;
    Mask full;
    full.fill(0xFFFF);
    const std::array shapes{shape_of(full, square_angle)};
    std::vector<Cell> cells(columns * floor_row);
    cells.resize(columns * rows, {.solid = Solid::all});
    const auto world = std::make_shared<World>(std::make_shared<Terrain>(Level{columns, rows, shapes, {{cells}}}));

    const GameInfo& game = rules.game();
    const int height = &game == &mania::game ? mania::hitbox({}, rules.as<mania::Rules>()).bottom
                                             : genesis::radii(genesis::State{}, rules.as<genesis::Rules>()).height + 1;
    const std::array<std::pair<const Field*, Value>, 2> start{
        {{&game.field("x"), 256}, {&game.field("y"), floor_row * tile_size - height}}};
    return make_engine(rules, world, start);
}
}  // namespace subpixel::sonic
