#pragma once
#include <array>
#include <cstdint>

namespace subpixel {
/// The buttons held on one pad.
struct Pad {
    std::uint16_t bits = 0;

    /// Whether any of `buttons` is held.
    [[nodiscard]] constexpr bool any(Pad buttons) const { return (bits & buttons.bits) != 0; }
    [[nodiscard]] constexpr bool all(Pad buttons) const { return (bits & buttons.bits) == buttons.bits; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    /// `now.without(before)` is the buttons that were just pressed.
    [[nodiscard]] constexpr Pad without(Pad other) const { return {static_cast<std::uint16_t>(bits & ~other.bits)}; }

    friend constexpr Pad operator|(Pad a, Pad b) { return {static_cast<std::uint16_t>(a.bits | b.bits)}; }
    friend constexpr Pad operator&(Pad a, Pad b) { return {static_cast<std::uint16_t>(a.bits & b.bits)}; }
    constexpr Pad& operator|=(Pad other) { return *this = *this | other; }
    friend constexpr bool operator==(Pad, Pad) = default;
};

/// Bit n is letter n of `button_letters`.
namespace button {
inline constexpr Pad up{1 << 0}, down{1 << 1}, left{1 << 2}, right{1 << 3};
inline constexpr Pad a{1 << 4}, b{1 << 5}, c{1 << 6}, x{1 << 7}, y{1 << 8}, z{1 << 9};
inline constexpr Pad start{1 << 10}, select{1 << 11}, mode{1 << 12};
inline constexpr Pad directions = up | down | left | right;
inline constexpr Pad abc = a | b | c;
inline constexpr Pad every{(1 << 13) - 1};
}  // namespace button

/// Whether a real pad can hold this: its cross cannot rock both ways at once.
constexpr bool is_pressable(Pad pad) {
    return (pad.bits & pad.bits >> 1 & (button::up | button::left).bits) ==
           0;  // Each has its opposite in the next bit.
}

/// What the players hold during one step.
struct Input {
    std::array<Pad, 2> pads{};
    /// Video frames that passed without a step just before this one. Only a game that counts video frames can tell.
    std::uint32_t lag = 0;

    constexpr Input() = default;
    constexpr Input(Pad first, Pad second = {}, std::uint32_t lag_frames = 0) : pads{first, second}, lag(lag_frames) {}
    friend constexpr bool operator==(Input, Input) = default;
};
}  // namespace subpixel
