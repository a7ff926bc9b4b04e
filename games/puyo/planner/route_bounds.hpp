#pragma once
#include <unordered_map>

#include "nodes.hpp"
#include "subpixel/puyo/finesse.hpp"

namespace subpixel::puyo {
/// More frames than any route takes.
inline constexpr int never = 1 << 30;

/// The fewest frames in which a pair could be on the board at one placement.
class RouteBounds {
public:
    RouteBounds(const Turn& turn, Placement placement) : turn_(&turn) {
        const Board& board = turn.board;
        const auto [x, rotation] = placement;
        const int y = std::min(board.landing_row(x, ghost_row),
                               board.landing_row(x + child_dx(rotation), ghost_row) - child_dy(rotation));
        resting_ = {.x = x, .y = static_cast<std::int8_t>(y), .rotation = rotation, .locked = 1, .axis = {}};
        after_release_ = frames_to_board(resting_, board);
        // A quick turn in a shaft can put the axis a row lower without a fall.
        first_row_ = y - int{is_solid(board, x - 1, y - 1) && is_solid(board, x + 1, y - 1)};
        first_blocked_row_ = highest_blocked_row(board);
        for (int other = 0; other < board_width; ++other) can_cancel_ |= board.landing_row(other, ghost_row) > y;
    }

    /// Whether there is anywhere to pass the middle of the placement's row with nothing underneath.
    [[nodiscard]] bool can_cancel() const { return can_cancel_; }
    [[nodiscard]] bool is_above(const Piece& piece) const { return piece.y < first_row_; }
    [[nodiscard]] int after_release() const { return after_release_; }
    [[nodiscard]] Soonest soonest(const Piece& piece) const {
        Soonest there(piece, first_row_, turn_->speed, turn_->rules);
        // Ledges on the way can use up crossings, so that the first touch there is the last.
        const int last_crossing = first_touch(piece) + turn_->rules.crossing_limit - piece.crossings - 1;
        there.lock = std::min(there.lock, std::max(there.touch, last_crossing));
        return there;
    }

    struct Frames {
        int by_any_route;
        int with_a_touch_there;
    };

    Frames frames_for(const Piece& piece, Soonest soonest) {
        // The script has 14 frames and ends on the next, but a release can spare the axis a wait of 2.
        constexpr int shortest_bounce = 13;
        const int first_release = std::max(soonest.lock, swing_left(piece) + 1);

        const auto touching_at = [&](int touch) {
            return std::max(touch + shortest_bounce, first_release + after_release_);
        };
        return {std::min(untouched(piece, first_release), touching_at(first_touch(piece))), touching_at(soonest.touch)};
    }

private:
    [[nodiscard]] int first_touch(const Piece& piece) const {
        return Soonest(piece, first_blocked_row_, turn_->speed, turn_->rules).touch;
    }
    /// If nothing disturbs the animations again, only the frame of the release is left to choose.
    int untouched(const Piece& piece, int first_release) {
        const std::uint64_t key = animation_bits(piece) << 32 | static_cast<unsigned>(first_release);
        int& best = untouched_.try_emplace(key, never).first->second;
        if (best != never) return best;
        Piece waiting = resting_;
        waiting.axis = piece.axis;
        waiting.child = piece.child;
        for (int frame = 1; frame < best; ++frame) {
            step_piece(waiting, {}, turn_->speed, turn_->board, turn_->rules);
            if (frame >= first_release) best = std::min(best, frame + frames_to_board(waiting, turn_->board));
        }
        return best;
    }

    const Turn* turn_;
    Piece resting_;
    int after_release_ = 0;
    int first_row_ = 0;
    int first_blocked_row_ = 0;
    bool can_cancel_ = false;
    std::unordered_map<std::uint64_t, int> untouched_;
};
}  // namespace subpixel::puyo
