#pragma once
#include "act/objects/debris.hpp"

namespace subpixel::sonic::act {
inline constexpr Kind dust{0x08, "dust", linger<18, 4>};

/// A skid leaves a puff every four frames, unless he is short of air, when its pictures are the countdown's.
inline void kick_up_dust(Act& act, int who) {
    constexpr int least_air = 12;
    Wake& wake = act.s.wakes[who];
    const Player& player = act.player(who);
    if (act.contact(who).cues().events.any(event::skidded) && player.air >= least_air) wake.skidding = true;
    if (!wake.skidding) return;
    if (player.animation != Animation::skid) {
        wake.skidding = false;
        wake.next_dust = 0;
    } else if (--wake.next_dust < 0) {
        wake.next_dust = 3;
        act.create(dust.id, player.x, player.y + (player.character == genesis::Character::tails ? 12 : 16));
    }
}
}  // namespace subpixel::sonic::act
