#pragma once
#include <array>
#include <cstdint>
#include <numbers>

#include "subpixel/core/fixed.hpp"
#include "subpixel/sonic/terrain.hpp"

namespace subpixel::sonic {
using SineTable = std::array<std::int16_t, 256>;

/// `scale` times the sine of each angle, cut towards zero. It is a series, because std::sin is not constexpr.
constexpr SineTable sines_times(int scale) {
    SineTable table{};
    for (int angle = 1; angle <= 64; ++angle) {
        const double radians = angle * std::numbers::pi / 128;
        double sum = 0;
        double term = radians;
        for (int power = 1; power < 24; power += 2) {
            sum += term;
            term *= -radians * radians / ((power + 1) * (power + 2));
        }
        table[angle] = table[128 - angle] = word(angle == 64 ? scale : static_cast<int>(sum * scale));
        table[128 + angle] = table[256 - angle] = word(-table[angle]);
    }
    return table;
}

/// The Genesis games preset a sensor's angle to this, so finding it there afterwards means that it met no tile.
inline constexpr std::uint8_t no_tile = 3;

/// Whether an angle lies in a range, both ends included.
constexpr bool within(int angle, int first, int last) { return byte(angle - first) <= last - first; }

/// The nearest of the four directions. A diagonal goes to the next one round.
constexpr Direction quadrant(int angle) { return static_cast<Direction>(byte(angle + 32) >> 6); }
constexpr std::uint8_t angle_of(Direction side) { return byte(static_cast<int>(side) * 64); }

constexpr bool is_vertical(Direction direction) { return direction == Direction::down || direction == Direction::up; }
/// +1 if the direction is that of a growing coordinate, else -1.
constexpr int sign_of(Direction direction) {
    return direction == Direction::down || direction == Direction::right ? 1 : -1;
}
/// How many pixels of its cell lie behind a coordinate, for one who goes in a direction.
constexpr int entered_by(Direction direction, int place) { return (sign_of(direction) < 0 ? ~place : place) & 15; }
constexpr Direction opposite(Direction direction) { return static_cast<Direction>(static_cast<int>(direction) ^ 2); }
}  // namespace subpixel::sonic
