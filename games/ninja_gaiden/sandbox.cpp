#include "subpixel/ninja_gaiden/ninja_gaiden.hpp"

namespace subpixel::ninja_gaiden {
/// The middle of an empty room, on a floor at y = 224.
std::shared_ptr<const Engine> make_sandbox(const RuleSet& rules) {
    Room room;
    for (const int row : {Room::rows - 2, Room::rows - 1}) room.cells[row].fill(contact::block);
    return make_engine(rules, room, {.x = {128 << 8}, .previous = {}, .y = 224});
}
}  // namespace subpixel::ninja_gaiden
