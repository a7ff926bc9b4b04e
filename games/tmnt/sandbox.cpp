#include "subpixel/tmnt/tmnt.hpp"

namespace subpixel::tmnt {
/// The middle of an empty room, on a floor at y = 160.
std::shared_ptr<const Engine> make_sandbox(const RuleSet& rules) {
    Room room;
    room.solid[Room::rows - 2] = room.solid[Room::rows - 1] = 0xFFFF;
    State start;
    start.x.set_pixel(128);
    start.y.set_pixel(140);
    return make_engine(rules, room, start);
}
}  // namespace subpixel::tmnt
