#pragma once
#include <span>

#include "subpixel/puyo/rules.hpp"
#include "subpixel/puyo/state.hpp"
#include "timing.hpp"

// The pair under control, from its first frame to its release. Both the match and the search for keys inline this.
namespace subpixel::puyo {
inline constexpr int half_cell = 0x8000;
inline constexpr int last_offset = 0xFFFF;
inline constexpr std::uint16_t lifted_offset = 0x7FFE;  ///< Any drop at all from here crosses the middle of the cell.
inline constexpr int quarter_turn = 64;
inline constexpr int spin_rate = 8;
inline constexpr int slide_pixels = 8;
inline constexpr Pad sideways_buttons = button::left | button::right;
inline constexpr Pad clockwise_buttons = button::b | button::c;

/// What a pad asks of the pair on one frame.
struct Command {
    int move = 0;  ///< -1 is left.
    int turn = 0;  ///< -1 is anticlockwise.
    bool soft = false;
};

constexpr Command read_pad(PadMemory& memory, Pad pad, const Rules& rules) {
    const Pad pressed = pad.without(memory.held);
    memory.held = pad;
    Pad signal = pressed & sideways_buttons;
    if (!signal.empty()) {
        memory.repeat_timer = rules.repeat_delay;
    } else if (memory.repeat_timer > 1) {
        --memory.repeat_timer;
    } else {
        memory.repeat_timer = rules.repeat_interval;
        signal = pad;
    }
    return {.move = signal.any(button::left) ? -1 : int{signal.any(button::right)},
            .turn = pressed.any(clockwise_buttons) ? 1 : -int{pressed.any(button::a)},
            .soft = pad.any(button::down) && !pad.any(sideways_buttons)};
}

inline constexpr std::array<std::uint8_t, 2> blink_waits{10, 8};
inline constexpr std::array<std::uint8_t, 8> bounce_waits{1, 0, 2, 0, 1, 0, 2, 0};

constexpr std::span<const std::uint8_t> waits_of(Animation::Script script) {
    if (script == Animation::Script::blink) return blink_waits;
    return script == Animation::Script::bounce ? bounce_waits : std::span<const std::uint8_t>{};
}

/// One frame of an animation. True if it has ended.
constexpr bool tick(Animation& animation) {
    if (animation.wait > 0) {
        --animation.wait;
        return false;
    }
    const std::span<const std::uint8_t> waits = waits_of(animation.script);
    if (animation.position >= waits.size()) return true;
    animation.wait = waits[animation.position++];
    return false;
}

/// The wait in progress is not cut short, so a blink can hold up a bounce.
constexpr void start_bounce(Animation& animation) { animation = {Animation::Script::bounce, 0, animation.wait}; }

constexpr bool is_solid(const Board& board, int x, int y) {
    return x < 0 || x >= board_width || y < 0 || y >= board_height || (board.filled(x) >> y & 1) != 0;
}

constexpr bool is_solid_beside(const Board& board, const Piece& piece, Rotation side) {
    return is_solid(board, piece.x + child_dx(side), piece.y + child_dy(side));
}

constexpr bool fits(const Board& board, int x, int y, Rotation rotation) {
    return !is_solid(board, x, y) && !is_solid(board, x + child_dx(rotation), y + child_dy(rotation));
}

struct Support {
    bool axis = false;
    bool child = false;

    [[nodiscard]] constexpr bool blocks() const { return axis || child; }
};

constexpr Support support_of(const Piece& piece, const Board& board) {
    const bool axis = is_solid(board, piece.x, piece.y + 1);
    const bool child = is_solid(board, piece.x + child_dx(piece.rotation), piece.y + child_dy(piece.rotation) + 1);
    return is_vertical(piece.rotation) ? Support{axis || child, axis || child} : Support{axis, child};
}

constexpr Events move_sideways(Piece& piece, int move, const Board& board) {
    if (piece.slide != 0) {
        piece.slide = 0;
        return {};
    }
    if (move == 0 || piece.locked != 0 || !fits(board, piece.x + move, piece.y, piece.rotation)) return {};
    piece.x = static_cast<std::int8_t>(piece.x + move);
    piece.slide = static_cast<std::int8_t>(-move * slide_pixels);
    return event::moved;
}

constexpr int resting_angle(const Piece& piece) { return quarter_turn * static_cast<int>(piece.rotation); }

constexpr void push_away_from(Piece& piece, Rotation side) {
    piece.x = static_cast<std::int8_t>(piece.x - child_dx(side));
    piece.y = static_cast<std::int8_t>(piece.y - child_dy(side));
    if (is_vertical(side)) piece.offset = lifted_offset;
}

constexpr Events rotate(Piece& piece, int quarters, const Board& board, const Rules& rules) {
    if (quarters == 0) return {};
    const Rotation side = turned(piece.rotation, quarters);
    if (is_solid_beside(board, piece, side)) {
        if (is_vertical(side) && piece.y < top_visible_row) return {};
        if (is_solid_beside(board, piece, turned(side, 2))) {
            if (is_vertical(side) || !rules.has_quick_turn) return {};
            piece.flip ^= 1;
            if (piece.flip != 0) return {};
            quarters *= 2;  // The quick turn. Stepping away from the new side puts the axis where the child was.
        }
        push_away_from(piece, turned(piece.rotation, quarters));
    }
    piece.flip = 0;
    piece.angle = static_cast<std::uint8_t>(resting_angle(piece));
    piece.spin = static_cast<std::int8_t>(quarters * spin_rate);
    piece.rotation = turned(piece.rotation, quarters);
    return event::turned;
}

constexpr Events lock(Piece& piece) {
    piece.locked = 1;
    return event::locked;
}

constexpr Events touch(Piece& piece, Support support, const Rules& rules) {
    if (support.axis) start_bounce(piece.axis);
    if (support.child) start_bounce(piece.child);
    return ++piece.crossings >= rules.crossing_limit ? event::touched | lock(piece) : event::touched;
}

/// The first rest only starts the grace period, even with Down held.
constexpr Events rest(Piece& piece, bool soft, const Rules& rules) {
    if (piece.grace == 0) {
        piece.grace = rules.grace_period;
        return {};
    }
    return --piece.grace == 0 || soft ? lock(piece) : Events{};
}

/// The usual drop. A pair touches at the middle of its cell, so one that arrives below the middle never bounces: that
/// is all there is to motion cancel.
constexpr Events drop_by_halves(Piece& piece, int step, bool soft, Support support, const Rules& rules) {
    const int sum = piece.offset + step;
    if (sum <= last_offset) {
        const bool crosses = piece.offset < half_cell && sum >= half_cell;
        piece.offset = static_cast<std::uint16_t>(sum);
        return crosses && support.blocks() ? touch(piece, support, rules) : Events{};
    }
    if (support.blocks()) return rest(piece, soft, rules);
    ++piece.y;
    piece.offset = 0;
    return {};
}

/// The drop at speeds beyond a soft drop, which only solo stages have. The pair touches at the bottom of its cell.
constexpr Events drop_fast(Piece& piece, int speed, bool soft, Support support, const Rules& rules) {
    const int sum = piece.offset + speed;
    if (sum <= last_offset) {
        piece.offset = static_cast<std::uint16_t>(sum);
        return {};
    }
    const auto remainder = static_cast<std::uint16_t>(sum & (last_offset - 1));
    if (!support.blocks()) {
        ++piece.y;
        piece.offset = remainder;
        return {};
    }
    const Events events = piece.offset == last_offset ? Events{} : touch(piece, support, rules);
    piece.offset = piece.locked != 0 ? remainder : last_offset;
    return piece.locked != 0 ? events : events | rest(piece, soft, rules);
}

/// Whether holding Down sets the speed, and scores.
constexpr bool can_soft_drop(int speed, const Rules& rules) { return speed <= half_cell || rules.down_slows_fast_drop; }

constexpr Events drop(Piece& piece, bool soft, int speed, const Board& board, const Rules& rules) {
    const Support support = support_of(piece, board);
    if (soft && can_soft_drop(speed, rules)) return drop_by_halves(piece, rules.soft_drop_speed, soft, support, rules);
    return speed <= half_cell ? drop_by_halves(piece, speed, soft, support, rules)
                              : drop_fast(piece, speed, soft, support, rules);
}

constexpr void swing_child(Piece& piece) {
    tick(piece.child);
    if (piece.spin == 0) return;
    piece.angle = static_cast<std::uint8_t>(piece.angle + piece.spin);
    if (piece.angle == resting_angle(piece)) piece.spin = 0;
}

struct PieceFrame {
    Events events;
    bool released = false;
};

/// One frame, in the game's order (ROM 5F66). The release is tested before the child swings, so it comes a frame after
/// a turn looks finished.
constexpr PieceFrame step_piece(Piece& piece, Command command, int speed, const Board& board, const Rules& rules) {
    if (tick(piece.axis)) piece.axis = {Animation::Script::blink, 1, blink_waits[0]};
    Events events = move_sideways(piece, command.move, board);
    if (piece.locked == 0) {
        events |= rotate(piece, command.turn, board, rules);
        events |= drop(piece, command.soft, speed, board, rules);
    }
    const bool released = piece.locked != 0 && piece.slide == 0 && piece.spin == 0;
    swing_child(piece);
    return {events, released};
}

/// Where a released puyo goes, and when. Nothing can disturb it any more, so its whole future is worked out at once.
constexpr Landing landing_of(int x, int y, Animation animation, bool supported, int delay, const Board& board) {
    const int rows = supported ? 0 : board.landing_row(x, y) - y;
    int frames = delay + 1;
    if (!supported) {
        frames += split_frames[rows];
        start_bounce(animation);
    }
    while (!tick(animation)) ++frames;
    return {static_cast<std::int8_t>(x), static_cast<std::int8_t>(y + rows), static_cast<std::uint8_t>(rows),
            static_cast<std::uint8_t>(frames)};
}

/// The axis drops the wait that it was in. The child keeps its own, and starts a frame later.
constexpr std::array<Landing, 2> release(const Piece& piece, const Board& board) {
    const Support support = support_of(piece, board);
    return {landing_of(piece.x, piece.y, {piece.axis.script, piece.axis.position, 0}, support.axis, 0, board),
            landing_of(piece.x + child_dx(piece.rotation), piece.y + child_dy(piece.rotation), piece.child,
                       support.child, 1, board)};
}
}  // namespace subpixel::puyo
