#pragma once
#include "handles.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::c {
inline void check_sonic(const GameInfo& game) {
    const auto family = sonic::games();
    if (std::find(family.begin(), family.end(), &game.base()) != family.end()) return;
    fail(SUBPIXEL_ERROR_GAME, std::string(game.name) + " is not a Sonic game");
}

inline const Engine& sonic_engine(const subpixel_game* game) {
    check_sonic(engine_of(game).game());
    return *game->engine;
}

inline bool is_mania(const subpixel_game* game) { return &sonic_engine(game).game().base() == &sonic::mania::game; }

inline const sonic::World& world_of(const subpixel_game* game) {
    return *static_cast<const sonic::World*>(sonic_engine(game).world());
}

inline void check_place(int32_t x, int32_t y) {
    for (const int32_t place : {x, y}) range(-limits::level_pixels, limits::level_pixels).check("a place", place);
}

sonic::Spring spring_of(const subpixel_sonic_spring& spring);
sonic::Paths paths_of(int32_t paths);
sonic::World world_within(std::shared_ptr<const sonic::Terrain> terrain, const subpixel_sonic_bounds& bounds);
}  // namespace subpixel::c
