#pragma once
#include "handles.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::c {
inline void check_sonic(const GameInfo& game) {
    const auto family = sonic::games();
    if (std::find(family.begin(), family.end(), &game) != family.end()) return;
    fail(SUBPIXEL_ERROR_GAME, std::string(game.name) + " is not a Sonic game");
}
}  // namespace subpixel::c
