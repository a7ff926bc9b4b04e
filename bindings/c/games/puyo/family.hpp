#pragma once
#include "games/puyo/values.hpp"
#include "handles.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::c {
inline const GameInfo& tsu() { return *puyo::games().front(); }

/// The state of a game of Puyo that has such a player.
inline const puyo::State& match_with(const subpixel_game* game, int32_t player) {
    const Engine& engine = engine_of(game);
    if (&engine.game() != &tsu()) fail(SUBPIXEL_ERROR_GAME, std::string(engine.game().name) + " is not a Puyo game");
    range(0, engine.players() - 1).check("player", player);
    return state_of<puyo::State>(game);
}
}  // namespace subpixel::c
