#include "act/act.hpp"

namespace subpixel::sonic::act {
namespace {
/// The surface bobs, and in act 2 it rises near the end.
struct Tide {
    std::int16_t risen;
    std::uint8_t is_rising;
};

void move_water(Act& act) {
    constexpr int rises_from_x = 7648, high_tide = 1296;
    if (!act.world.water_y || act.world.number != 2) return;
    Tide& tide = act.s.zone.as<Tide>();
    const int low_tide = *act.world.water_y;
    if (!act.sonic().dead && !act.s.frozen) {
        if (act.s.camera.x >= rises_from_x) tide.is_rising = 1;
        if (tide.is_rising != 0 && low_tide - tide.risen > high_tide) tide.risen = word(tide.risen + 1);
    }
    if (!act.sonic().dead) act.s.water_y = word(low_tide - tide.risen + act.oscillator(0) / 2);
}
}  // namespace

extern constexpr Zone chemical_plant{.name = "cpz", .water = move_water, .whole_acts = 0b010};
}  // namespace subpixel::sonic::act
