// What a search needs of the match: which states have the same future, and which pads are worth trying.
#include "piece.hpp"
#include "tsu.hpp"

namespace subpixel::puyo {
namespace {
/// The pads on which a pair moves sideways, and the one or two on which it does not.
template <class Offer>
void for_each_direction(const Piece& piece, PadMemory memory, const Board& board, const Rules& rules, Offer offer) {
    offer(Pad{});
    offer(button::down);
    if (piece.slide != 0) return;
    // A direction that moves nothing is no better than letting go, which allows a fresh press on the next frame.
    for (const Pad pad : {button::left, button::right}) {
        PadMemory after = memory;
        const int move = read_pad(after, pad, rules).move;
        if (move != 0 && fits(board, piece.x + move, piece.y, piece.rotation)) offer(pad);
    }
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

void offer_pads(const Piece& piece, PadMemory memory, const Board& board, const Rules& rules, Moves& moves) {
    if (piece.locked != 0) return moves.offer({});
    // Holding a turn button does nothing. Taking B and C in turn gives a clockwise turn on every frame.
    const Pad unheld = moves.allowed().buttons.without(memory.held);
    const Pad clockwise = unheld.any(button::b) ? button::b : unheld & button::c;
    for_each_direction(piece, memory, board, rules, [&](Pad direction) {
        moves.offer(direction);
        if (!clockwise.empty()) moves.offer(direction | clockwise);
        if (unheld.any(button::a)) moves.offer(direction | button::a);
    });
}

void forget_stale(PadMemory& memory) {
    memory.held = memory.held & (sideways_buttons | button::abc);
    // Any later hold starts with a press, which sets the timer.
    if (!memory.held.any(sideways_buttons)) memory.repeat_timer = 0;
}

void forget_stale(Piece& piece) {
    if (piece.child.wait == 0 && piece.child.position >= waits_of(piece.child.script).size()) piece.child = {};
}

void Tsu::canonical(State& state, const Rules& /*rules*/, const World& world, Keep keep) {
    for (std::size_t i = 0; i < world.size(); ++i) {
        Player& player = state.players[i];
        forget_stale(player.pad);
        forget_stale(player.piece);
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
    if (player.phase != Phase::control) return moves.offer({});
    offer_pads(player.piece, player.pad, player.board, rules, moves);
}
}  // namespace subpixel::puyo
