#pragma once
#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "subpixel/core/engine.hpp"
#include "subpixel/core/fixed.hpp"

/// Ninja Gaiden (NES, USA). One step is one video frame. Speeds are in 1/256 pixel a step, and y grows downwards.
namespace subpixel::ninja_gaiden {
/// The defaults are the stock game. docs/reference/ninja-gaiden.md gives each one's meaning and range.
struct Rules {
    std::int8_t takeoff_speed = -4;  ///< Whole pixels a step.
    std::int8_t wall_jump_speed = -2;
    std::int16_t gravity = 55;
    std::int16_t run_speed = 384;
    std::int16_t back_speed = 128;
    std::uint8_t sword_steps = 16;
    std::uint8_t air_sword_steps = 20;
    std::uint8_t throw_steps = 16;
    std::uint8_t landing_depth = 8;  ///< Whole pixels.
    std::uint8_t left_limit = 16;
    std::uint8_t right_limit = 240;
};

/// What a cell does to Ryu, and so what he is touching, in the game's own bits.
using Contact = std::uint8_t;

namespace contact {
inline constexpr Contact stops_right = 1, hold_on_right = 2;  ///< Of a wall on his right.
inline constexpr Contact stops_left = 4, hold_on_left = 8;
inline constexpr Contact floor = 16, ladder = 32;
inline constexpr Contact loose = 128;  ///< Never a cell's. Walls neither stop nor hold him until he is clear of them.

inline constexpr Contact right_wall = stops_right | hold_on_right;
inline constexpr Contact left_wall = stops_left | hold_on_left;
inline constexpr Contact holdable = hold_on_right | hold_on_left;
inline constexpr Contact holding = holdable | ladder;
inline constexpr Contact block = right_wall | left_wall | floor;
}  // namespace contact

/// One screen of 16 px cells, under the status bar.
struct Room {
    static constexpr int cell_size = 16;
    static constexpr int columns = 16;
    static constexpr int rows = 12;
    static constexpr int top = 64;  ///< The y of the first row.

    std::array<std::array<Contact, columns>, rows> cells{};

    [[nodiscard]] constexpr Contact at(std::uint8_t x, std::uint8_t y) const {
        return y < top ? Contact{} : cells[(y - top) / cell_size][x / cell_size];
    }
};

/// The game's own numbers, which the `action` field shows. Its 7 needs a power-up, and its 11 is a knock-back.
enum class Action : std::uint8_t {
    stand = 0,
    run = 1,
    crouch = 2,
    sword = 3,
    crouching_sword = 4,
    jump = 5,
    air_sword = 6,
    ground_throw = 8,
    air_throw = 9,
    hold_on = 10,
    climb = 12
};

/// As a room begins, all is zero but the place. Flags are bytes, 0 or 1.
struct State {
    Position8 x;  ///< With `y`, a point at his feet: as he stands, it is in the floor's top row of pixels.
    std::int16_t y_vel = 0;
    std::int16_t x_speed = 0;  ///< The size of a sideways step, which only Left or Right makes him take.
    Pad previous;              ///< The buttons of the last step.
    std::uint8_t y = 0;        ///< It has no fraction.
    Action action = Action::stand;
    std::uint8_t action_left = 0;  ///< Steps, if the action has a length.
    Contact contact = 0;
    std::uint8_t airborne = 0;
    std::uint8_t facing_left = 0;
    std::uint8_t attacking = 0;
    std::uint8_t dead = 0;
};

/// Select only prevents a wall jump, as any further button does.
inline constexpr Pad read_buttons = button::directions | button::a | button::b | button::select;

namespace event {
inline constexpr Events jumped = Events::bit(1);
inline constexpr Events landed = Events::bit(2);
inline constexpr Events grabbed = Events::bit(3);
inline constexpr Events wall_jumped = Events::bit(4);
inline constexpr Events swung = Events::bit(5);
}  // namespace event

/// A point, from his feet, at which the game tests the room. These do not turn round with him.
struct Probe {
    int right, down;
};

namespace probe {
inline constexpr Probe upper_right{5, -5}, lower_right{5, -1};
inline constexpr Probe upper_left{-9, -5}, lower_left{-9, -1};
inline constexpr Probe right_foot{3, 0}, left_foot{-7, 0};
}  // namespace probe

Events step(State& state, Pad pad, const Rules& rules, const Room& room);

std::span<const GameInfo* const> games();
/// The game behind the interface that the tools use. `start` needs only a position.
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const Room& room, const State& start);
}  // namespace subpixel::ninja_gaiden
