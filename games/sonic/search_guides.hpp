#pragma once
#include <array>

#include "subpixel/core/game_info.hpp"
#include "subpixel/sonic/genesis_player.hpp"

// A spindash looks like standing still until a frame after its release, so each of its stages needs cells of its own:
// the crouch, the charge, and the ground speed that has not yet become a velocity.
namespace subpixel::sonic {
/// For any state that begins with a Player.
inline Value stance_of(const void* state) {
    const auto& s = *static_cast<const genesis::Player*>(state);
    const bool ducking = s.animation == genesis::Animation::duck && !s.airborne;
    return s.jump_ability << 4 | int{s.zipping} << 3 | int{s.path_b} << 2 | int{s.spindash} << 1 | int{ducking};
}

inline constexpr std::array genesis_guides{
    SearchGuide{.field = "x", .grain = 16, .rate = "x_vel"},
    SearchGuide{.field = "y", .grain = 16, .rate = "y_vel"},
    SearchGuide{.field = "x_vel", .grain = 256},
    SearchGuide{.field = "y_vel", .grain = 256},
    SearchGuide{.field = "ground_speed", .grain = 256},
    SearchGuide{.field = "spindash_charge", .grain = 256},
    SearchGuide{.grain = 1, .get = stance_of},
};

inline constexpr std::array further_act_guides{SearchGuide{.field = "boss_hits", .grain = 1}};

inline constexpr std::array mania_guides{
    SearchGuide{.field = "x", .grain = 16, .rate = "x_vel"},
    SearchGuide{.field = "y", .grain = 16, .rate = "y_vel"},
    SearchGuide{.field = "x_vel", .grain = 65536},
    SearchGuide{.field = "y_vel", .grain = 65536},
    SearchGuide{.field = "ground_speed", .grain = 65536},
    SearchGuide{.field = "action", .grain = 1},
    SearchGuide{.field = "spindash_charge", .grain = 65536},
    SearchGuide{.field = "jump_ability", .grain = 1},
    SearchGuide{.field = "path", .grain = 1},
};
}  // namespace subpixel::sonic
