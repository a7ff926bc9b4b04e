#include "act/zones/sky_chase/balkiry.hpp"
#include "act/zones/sky_chase/cloud.hpp"
#include "act/zones/sky_chase/jet.hpp"
#include "act/zones/sky_chase/nebula.hpp"
#include "act/zones/sky_chase/plane.hpp"
#include "act/zones/sky_chase/propellers.hpp"
#include "act/zones/sky_chase/turtloid.hpp"
#include "act/zones/sky_chase/wind.hpp"

namespace subpixel::sonic::act {
namespace {
/// East, then down and back, then east to the fortress.
void steer(Act& act) {
    constexpr int low_y = 0x500;
    State& s = act.s;
    Wind& wind = s.zone.as<Wind>();
    if (wind.leg == 0) {
        wind = {1, 0, 1};
    } else if (wind.leg == 1 && s.camera.x >= 0x1180) {
        wind = {-1, 1, 2};
        s.bottom_target = low_y;
    } else if (wind.leg == 2 && s.camera.y >= low_y) {
        wind = {1, 0, 3};
    } else if (wind.leg == 3 && s.camera.x >= Plane::journey_end) {
        wind = {0, 0, 4};
    }
}

/// This comes after the view is taken, so objects are drawn a move behind.
void scroll(Act& act) {
    const Wind wind = wind_of(act);
    act.s.camera.x = word(act.s.camera.x + wind.x);
    act.s.camera.y = word(act.s.camera.y + wind.y);
}

constexpr std::array kinds{balkiry,  cloud,          flat_propeller,   jet, nebula, plane,
                           turtloid, turtloid_rider, upright_propeller};
}  // namespace

extern constexpr Zone sky_chase{
    .name = "scz", .kinds = kinds, .events = steer, .scroll = scroll, .follows_player = false, .whole_acts = 0b010};
}  // namespace subpixel::sonic::act
