#include "act/arena.hpp"
#include "act/zones/aquatic_ruin/arrow_shooter.hpp"
#include "act/zones/aquatic_ruin/boss.hpp"
#include "act/zones/aquatic_ruin/bubbles.hpp"
#include "act/zones/aquatic_ruin/chop_chop.hpp"
#include "act/zones/aquatic_ruin/collapsing_platform.hpp"
#include "act/zones/aquatic_ruin/falling_pillar.hpp"
#include "act/zones/aquatic_ruin/grounder.hpp"
#include "act/zones/aquatic_ruin/leaves.hpp"
#include "act/zones/aquatic_ruin/pillar_platform.hpp"
#include "act/zones/aquatic_ruin/platform_wheel.hpp"
#include "act/zones/aquatic_ruin/rising_pillar.hpp"
#include "act/zones/aquatic_ruin/springboard.hpp"
#include "act/zones/aquatic_ruin/swing.hpp"
#include "act/zones/aquatic_ruin/whisp.hpp"

namespace subpixel::sonic::act {
namespace {
void run_events(Act& act) {
    constexpr int arena_x = 0x2A40;
    constexpr int art_frames = 122;
    State& s = act.s;
    RuinEvents& events = s.zone.as<RuinEvents>();
    if (act.world.number != 2) return;
    if (events.stage == RuinEvents::running && s.camera.x >= 0x2810) {
        arena::approach(s, 0x400);
        s.boss_lock = true;
        events.art_loading = art_frames;
        events.stage = RuinEvents::closing_in;
    } else if (events.stage == RuinEvents::closing_in && s.camera.x >= arena_x) {
        arena::close(s, arena_x, arena_x);
        act.create(Hammer::id, 0, 0);
        events.stage = RuinEvents::waiting;
    } else if (events.stage == RuinEvents::waiting) {
        arena::lower_roof(s, 0x3F8);
        if (++events.frames_waited >= arena::suspense) events.stage = RuinEvents::fighting;
    } else if (events.stage == RuinEvents::fighting) {
        arena::leave(s);
    }
    if (events.art_loading > 0) --events.art_loading;
}

/// It moves only the view, but that decides on which frame a rising pillar turns solid.
void shake_view(Act& act) {
    constexpr std::array<std::uint8_t, 32> tremor{1, 2, 1, 3, 1, 2, 2, 1, 2, 3, 1, 2, 1, 2, 0, 0,
                                                  2, 0, 3, 2, 2, 3, 2, 2, 1, 3, 0, 0, 1, 0, 1, 3};
    if (act.s.zone.as<RuinEvents>().shaking == 0) return;
    act.view_y += tremor[act.s.level_frame % tremor.size()];
    act.view_x += tremor[(act.s.level_frame + 1) % tremor.size()];
}

constexpr std::array kinds{arrow_shooter,  bubbles,       chop_chop,        collapsing_platform,
                           falling_pillar, grounder,      grounder_in_wall, grounder_rock,
                           grounder_wall,  hammer,        leaves,           pillar_platform,
                           platform_wheel, rising_pillar, springboard,      swing,
                           whisp};
}  // namespace

extern constexpr Zone aquatic_ruin{.name = "arz",
                                   .kinds = kinds,
                                   .events = run_events,
                                   .scroll = shake_view,
                                   .whole_acts = 0b110,
                                   .reads = reads::badnik | reads::level_frame};
}  // namespace subpixel::sonic::act
