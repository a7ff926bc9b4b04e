#pragma once
#include "piece.hpp"
#include "subpixel/core/engine.hpp"

// What can be said about a pair's future without playing it. Both the general search and the search for keys use it.
namespace subpixel::puyo {
/// Offers every pad that can do something new to a pair that is not locked.
inline void offer_pads(const Piece& piece, PadMemory memory, const Board& board, const Rules& rules, Moves& moves) {
    // Holding a turn button does nothing. Taking B and C in turn gives a clockwise turn on every frame.
    const Pad unheld = moves.allowed().buttons.without(memory.held);
    const Pad clockwise = unheld.any(button::b) ? button::b : unheld & button::c;
    const auto offer_with_turns = [&](Pad direction) {
        moves.offer(direction);
        if (!clockwise.empty()) moves.offer(direction | clockwise);
        if (unheld.any(button::a)) moves.offer(direction | button::a);
    };
    offer_with_turns(button::down);
    offer_with_turns({});
    if (piece.slide != 0) return;
    // A direction that moves nothing is no better than letting go, which allows a fresh press on the next frame.
    for (const Pad pad : {button::left, button::right}) {
        PadMemory after = memory;
        const int move = read_pad(after, pad, rules).move;
        if (move != 0 && fits(board, piece.x + move, piece.y, piece.rotation)) offer_with_turns(pad);
    }
}

/// Frames until the child has swung into place.
constexpr int swing_left(const Piece& piece) {
    return piece.spin == 0 ? 0 : static_cast<std::int8_t>(resting_angle(piece) - piece.angle) / piece.spin;
}

/// Whether a pair has touched since it last fell into a new row. One that locks without having done so has cancelled.
constexpr bool has_bounced(bool had_bounced, Events frame, bool fell) {
    return frame.any(event::touched) || (had_bounced && !fell);
}

constexpr int frames_to_board(const Piece& released, const Board& board) {
    const auto [axis, child] = release(released, board);
    return std::max(axis.frames_left, child.frames_left);
}

/// The highest row in which an axis can be held up: with the child hanging between it and the highest puyo.
constexpr int highest_blocked_row(const Board& board) {
    return std::countr_zero((board.filled_rows() | 1U << board_height) & ~(1U << ghost_row)) - 2;
}

/// No input can make these happen in fewer frames, if the pair is not blocked before its axis is in `row`.
struct Soonest {
    int touch = 0;

    int lock = 0;  ///< By resting or by the last crossing.

    constexpr Soonest(const Piece& piece, int row, int speed, const Rules& rules) {
        const int frames_per_row = speed > half_cell ? 1 : 2;
        const int past_middle = int{frames_per_row == 2 && piece.offset >= half_cell};
        const int rest = std::max(frames_per_row * (row - piece.y + 1) - past_middle, 1);
        touch = std::max(rest + 1 - frames_per_row, 1);

        lock = std::min(rest + int{piece.grace == 0}, touch + std::max(rules.crossing_limit - piece.crossings - 1, 0));
    }
};

/// A swing only delays a release. Its direction never matters, and nor does one that ends before the pair can lock.
constexpr void forget_swing(Piece& piece, int frames_to_lock) {
    const int frames = swing_left(piece) < frames_to_lock ? 0 : swing_left(piece);
    piece.spin = static_cast<std::int8_t>(frames == 0 ? 0 : spin_rate);
    piece.angle = static_cast<std::uint8_t>(resting_angle(piece) - frames * spin_rate);
}

constexpr void forget_ended(Animation& child) {
    if (child.wait == 0 && child.position >= waits_of(child.script).size()) child = {};
}
}  // namespace subpixel::puyo
