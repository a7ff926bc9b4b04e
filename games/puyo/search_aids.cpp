// What a search needs of the match: which states have the same future, and which pads are worth trying.
#include "foresight.hpp"
#include "tsu.hpp"

namespace subpixel::puyo {
namespace {
void forget_stale(PadMemory& memory) {
    memory.held = memory.held & (sideways_buttons | button::abc);
    // Any later hold starts with a press, which sets the timer.
    if (!memory.held.any(sideways_buttons)) memory.repeat_timer = 0;
}

int fewest_frames_to_lock(const Player& player, const Rules& rules) {
    const Piece& piece = player.piece;
    if (piece.locked != 0 || piece.y < top_visible_row) return 0;
    return Soonest(piece, highest_blocked_row(player.board), player.speed, rules).lock;
}

/// Without an opponent or garbage to cancel, points and the clock change nothing but each other.
void forget_points(State& state, bool solo) {
    for (Player& player : state.players) player.score = 0;
    Player& player = state.players[0];
    if (!solo || player.ready != 0 || player.pending != 0) return;
    player.unspent = 0;
    player.soft_drop = 0;
    state.clock = 0;
}
}  // namespace

void Tsu::canonical(State& state, const Rules& rules, const World& world, Keep keep) {
    for (std::size_t i = 0; i < world.size(); ++i) {
        Player& player = state.players[i];
        forget_stale(player.pad);
        forget_ended(player.piece.child);
        if (keep == Keep::behaviour) forget_swing(player.piece, fewest_frames_to_lock(player, rules));
        player.popped = {};
        if (player.phase > Phase::locked) player.piece = {};
        if (player.phase > Phase::settle) player.soft_drop = 0;
        for (Landing& landing : player.landings) {
            landing = landing.frames_left == 0 ? Landing{} : Landing{landing.x, landing.y, 0, landing.frames_left};
        }
    }
    if (keep == Keep::behaviour) forget_points(state, world.size() == 1);
}

void Tsu::list_moves(const State& state, const Rules& rules, const World& /*world*/, Moves& moves) {
    const Player& player = state.players[0];
    if (player.phase > Phase::locked || player.piece.locked != 0) return moves.offer({});
    offer_pads(player.piece, player.pad, player.board, rules, moves);
}
}  // namespace subpixel::puyo
