#include "act/arena.hpp"
#include "act/zones/emerald_hill/boss.hpp"
#include "act/zones/emerald_hill/bridge.hpp"
#include "act/zones/emerald_hill/buzzer.hpp"
#include "act/zones/emerald_hill/coconuts.hpp"
#include "act/zones/emerald_hill/corkscrew.hpp"
#include "act/zones/emerald_hill/masher.hpp"

namespace subpixel::sonic::act {
namespace {
void run_events(Act& act) {
    State& s = act.s;
    HillEvents& events = s.zone.as<HillEvents>();
    if (act.world.number != 2) return;
    if (events.stage == HillEvents::running && s.camera.x >= 0x2780) {
        arena::approach(s, 0x390);
        events.stage = HillEvents::closing_in;
    } else if (events.stage == HillEvents::closing_in && s.camera.x >= DrillCar::arena_left) {
        arena::close(s, DrillCar::arena_left, 0x2940);
        s.boss_lock = true;
        events.stage = HillEvents::waiting;
    } else if (events.stage == HillEvents::waiting) {
        arena::lower_roof(s, 0x388);
        if (++events.frames_waited < arena::suspense) return;
        act.create(DrillCar::id, DrillCar::parked_x, DrillCar::parked_y);
        events.stage = HillEvents::fighting;
    } else if (events.stage == HillEvents::won) {
        arena::leave(s);
    }
}

constexpr Kind waterfall{0x49, "waterfall", [](Act& act, Object& o) { act.remove_if_far(o, o.x); }};
constexpr std::array kinds{bridge, buzzer, coconuts, corkscrew, drill_car, masher, waterfall};
}  // namespace

extern constexpr Zone emerald_hill{
    .name = "ehz", .kinds = kinds, .events = run_events, .whole_acts = 0b110, .reads = reads::badnik};
}  // namespace subpixel::sonic::act
