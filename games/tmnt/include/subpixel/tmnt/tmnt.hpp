#pragma once
#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "subpixel/core/engine.hpp"
#include "subpixel/core/fixed.hpp"

/// Teenage Mutant Ninja Turtles (NES, USA). One step is two video frames. Speeds are in 1/256 pixel a step, and y grows
/// downwards.
namespace subpixel::tmnt {
enum class Turtle : std::uint8_t { leonardo, raphael, michelangelo, donatello };

/// The game's own numbers, which the `state` field shows.
enum class Action : std::uint8_t {
    standing = 0,
    walking = 1,
    crouching = 2,
    floor_gone = 6,
    air = 7,
    air_spinning = 8
};

enum class Swing : std::uint8_t { none, forward, up, down };

struct SwingLengths {
    std::uint8_t forward, up, down;  ///< In steps.
};

/// The defaults are the stock game. docs/reference/tmnt.md gives each one's meaning and range.
struct Rules {
    std::int16_t takeoff_speed = -1536;
    std::int16_t short_speed = -624;
    std::int16_t high_speed = -1536;
    std::int16_t gravity = 84;
    std::int16_t walk_speed = 576;
    std::uint8_t short_tick = 4;
    std::uint8_t high_tick = 8;
    std::int8_t rise_cap = -7;  ///< Whole pixels a step.
    std::int8_t fall_cap = 9;
    SwingLengths leonardo{10, 12, 12};
    SwingLengths raphael{10, 12, 10};
    SwingLengths michelangelo{8, 8, 8};
    SwingLengths donatello{20, 14, 14};
    std::uint8_t left_limit = 20;  ///< Whole pixels.
    std::uint8_t right_limit = 236;
    std::uint8_t top_limit = 12;
    std::uint8_t standing_half_height = 16;
    std::uint8_t crouching_half_height = 11;
    std::uint8_t spinning_half_height = 6;
    bool spin = true;
    bool double_jump = false;
};

/// One screen of 16 px cells.
struct Room {
    static constexpr int cell_size = 16;
    static constexpr int columns = 16;
    static constexpr int rows = 12;

    std::array<std::uint16_t, rows> solid{};  ///< From the top; bit n is column n.

    /// All below the room is empty.
    [[nodiscard]] constexpr bool is_solid(std::uint8_t x, std::uint8_t y) const {
        return y < rows * cell_size && (solid[y / cell_size] >> (x / cell_size) & 1) != 0;
    }
};

/// A turtle who stands still is all zeros but for `x`, `y` and `box_half_height`. Flags are bytes, 0 or 1.
struct State {
    Position8 x, y;  ///< The centre. The floor is 20 px lower.
    std::int16_t x_vel = 0;
    std::int16_t y_vel = 0;
    Pad previous;  ///< The buttons of the last step.
    Turtle turtle = Turtle::leonardo;
    Action action = Action::standing;
    std::uint8_t counter = 0;  ///< Steps since take-off, up to `high_tick`.
    std::uint8_t a_held = 0;   ///< A has been down ever since take-off.
    std::uint8_t facing_left = 0;
    Swing swing = Swing::none;
    std::uint8_t swing_left = 0;  ///< Steps.
    std::uint8_t swing_began_on_ground = 0;
    std::uint8_t spinning = 0;
    std::uint8_t box_half_height = 16;
    std::uint8_t double_jump_used = 0;
    std::uint8_t fallen = 0;  ///< He has dropped out of the room.

    /// Whether he has the crouching box, 8 px lower. A swing keeps its own pose until it ends.
    [[nodiscard]] constexpr bool is_low() const {
        return swing == Swing::none ? action == Action::crouching : swing == Swing::down;
    }
};

namespace event {
inline constexpr Events jumped = Events::bit(1);
inline constexpr Events cut_short = Events::bit(2);
inline constexpr Events boosted = Events::bit(3);
inline constexpr Events bumped = Events::bit(4);
inline constexpr Events landed = Events::bit(5);
inline constexpr Events swung = Events::bit(6);
}  // namespace event

/// A point, from the turtle's centre, at which the game tests the room. `forward` is towards the side being tested.
struct Probe {
    int forward, down;
};

namespace probe {
inline constexpr std::array<Probe, 2> walking_wall{{{9, 13}, {9, -4}}};
inline constexpr std::array<Probe, 2> walking_floor{{{6, 21}, {-6, 21}}};
inline constexpr Probe standing_floor{0, 21};
inline constexpr Probe crouching_floor{0, 23};
inline constexpr Probe ceiling{0, -12};
/// The first is level with the ceiling probe, so a ceiling stops him sideways too.
inline constexpr std::array<Probe, 3> air_wall{{{6, -12}, {7, 0}, {7, 17}}};
inline constexpr Probe landing{0, 17};
inline constexpr Probe landed_feet{0, 19};
inline constexpr Probe landed_wall{8, 7};
}  // namespace probe

Events step(State& state, Pad pad, const Rules& rules, const Room& room);

std::span<const GameInfo* const> games();
/// The game behind the interface that the tools use. `start` needs only a position.
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const Room& room, const State& start);
}  // namespace subpixel::tmnt
