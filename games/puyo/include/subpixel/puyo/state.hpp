#pragma once
#include <array>
#include <cstdint>

#include "subpixel/core/events.hpp"
#include "subpixel/core/input.hpp"
#include "subpixel/puyo/board.hpp"

// One frame of a match. Flags are bytes that hold 0 or 1, so that any bytes at all can be checked safely.
namespace subpixel::puyo {
/// Where every pair appears. A player who has a puyo here when a pair is due has lost.
inline constexpr int spawn_x = 2, spawn_y = 2;

/// Which side of the axis the child is on.
enum class Rotation : std::uint8_t { up, right, down, left };

constexpr int child_dx(Rotation rotation) { return int{rotation == Rotation::right} - int{rotation == Rotation::left}; }
constexpr int child_dy(Rotation rotation) { return int{rotation == Rotation::down} - int{rotation == Rotation::up}; }
constexpr bool is_vertical(Rotation rotation) { return rotation == Rotation::up || rotation == Rotation::down; }
/// Clockwise.
constexpr Rotation turned(Rotation rotation, int quarters) {
    return static_cast<Rotation>((static_cast<int>(rotation) + quarters) & 3);
}

/// The stretches of a turn, in order. A chain goes round from `scan` to `fall`.
enum class Phase : std::uint8_t { control, locked, settle, scan, flash, burst, fall, pause, garbage, next, dead };

/// A puyo's place in an animation. It is part of the mechanics: a puyo joins the board only when its animation ends.
struct Animation {
    enum class Script : std::uint8_t { none, blink, bounce };

    Script script = Script::none;
    std::uint8_t position = 0;
    std::uint8_t wait = 0;
};

/// The pair under control.
struct Piece {
    std::uint16_t offset = 0;  ///< How far it has fallen through its cell, in 1/65536.
    std::int8_t x = spawn_x;
    std::int8_t y = spawn_y;
    Rotation rotation = Rotation::up;
    std::uint8_t angle = 0;  ///< Where the child is drawn, in 1/256 turn.
    std::int8_t spin = 0;    ///< What `angle` gains each frame until it catches up with `rotation`.
    std::int8_t slide = 0;   ///< Pixels by which the picture lags a sideways move.
    std::uint8_t grace = 0;
    std::uint8_t crossings = 0;
    std::uint8_t flip = 0;  ///< One press towards a quick turn has been made.
    std::uint8_t locked = 0;
    Animation axis{Animation::Script::blink};
    Animation child{};
};

/// A puyo between its pair's release and the board.
struct Landing {
    std::int8_t x = 0;
    std::int8_t y = 0;             ///< Where it will be.
    std::uint8_t rows = 0;         ///< How far it falls to get there.
    std::uint8_t frames_left = 0;  ///< 0 once it is on the board.
};

/// One column's share of a garbage fall.
struct GarbageBlock {
    std::uint8_t puyos = 0;
    std::uint8_t frames_left = 0;
};

/// Waits for the end of a chain, to make the garbage that it sent ready to fall.
struct Watcher {
    std::uint8_t link = 0;  ///< 0 if there is no watcher.
    std::uint8_t until_first_look = 0;
    std::uint8_t until_blink = 0;  ///< It misses the one frame on which this reaches 0.
};

/// What the game remembers of a pad.
struct PadMemory {
    Pad held{};
    std::uint16_t repeat_timer = 0;
};

struct Player {
    Board board;
    Cells popped;  ///< Where the last link was, from `burst` to the end of `fall`. Only pictures use it.
    std::uint32_t score = 0;
    std::uint32_t turns = 0;  ///< Pairs that have appeared.
    std::uint32_t garbage_falls = 0;
    std::uint16_t unspent = 0;  ///< Points not yet turned into garbage.
    std::uint16_t pending = 0;  ///< Incoming garbage from a chain that is still running.
    std::uint16_t ready = 0;    ///< Incoming garbage that falls at the end of the turn.
    std::uint16_t speed = 0;
    PadMemory pad;
    Piece piece;
    std::array<Pair, 3> queue{};        ///< The pair in play, or last played, and the two on show.
    std::array<Landing, 2> landings{};  ///< The axis and the child.
    std::array<GarbageBlock, board_width> garbage{};
    std::array<Watcher, 2> watchers{};  ///< Newest first. Links are too far apart for a third to be alive.
    Phase phase = Phase::control;
    std::uint8_t elapsed = 0;   ///< Frames since the phase's first, once the pair is released.
    std::uint8_t duration = 0;  ///< The length of a phase that ends by the clock.
    std::uint8_t chain = 0;
    std::uint8_t speed_step = 0;
    std::uint8_t popped_since_speed_up = 0;
    std::uint8_t has_popped = 0;
    std::uint8_t soft_drop = 0;  ///< Bit 0: an odd number of soft frames so far. Bit 1: a point is owed.
    std::uint16_t reserved = 0;  ///< A state has no padding.
};

struct State {
    std::uint32_t clock = 0;  ///< Frames since the round began.
    std::array<Player, 2> players{};
};

/// Player 1's events. `of_player_2` gives the other player's.
namespace event {
inline constexpr Events moved = Events::bit(1), turned = Events::bit(2), touched = Events::bit(3);
inline constexpr Events locked = Events::bit(4), placed = Events::bit(5), popped = Events::bit(6);
inline constexpr Events attacked = Events::bit(7), garbage_landed = Events::bit(8), all_clear = Events::bit(9);
inline constexpr Events appeared = Events::bit(10);

constexpr Events of_player_2(Events events) { return {events.bits << 16}; }
}  // namespace event
}  // namespace subpixel::puyo
