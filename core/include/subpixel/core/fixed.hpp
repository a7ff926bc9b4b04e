#pragma once
#include <cstdint>

namespace subpixel {
/// The low 16 bits, signed: what a 68000 word or a pair of 6502 bytes keeps of a sum.
constexpr std::int16_t word(std::int64_t value) { return static_cast<std::int16_t>(value); }

/// The low 8 bits, unsigned. Angles wrap this way.
constexpr std::uint8_t byte(std::int64_t value) { return static_cast<std::uint8_t>(value); }

/// The low 32 bits, signed, for 16.16 values.
constexpr std::int32_t long_word(std::int64_t value) { return static_cast<std::int32_t>(value); }

/// A place on one axis, in 1/256 pixel. It wraps at 256 pixels, as two 6502 bytes do.
struct Position8 {
    std::uint16_t raw = 0;

    [[nodiscard]] constexpr int pixel() const { return raw >> 8; }
    [[nodiscard]] constexpr int subpixel() const { return raw & 0xFF; }
    /// Collision moves whole pixels and leaves the fraction alone.
    constexpr void set_pixel(int value) { raw = static_cast<std::uint16_t>(byte(value) << 8 | subpixel()); }
    constexpr void set_subpixel(int value) { raw = static_cast<std::uint16_t>(pixel() << 8 | byte(value)); }
    constexpr void move(std::int16_t speed) { raw = static_cast<std::uint16_t>(raw + speed); }
    friend constexpr bool operator==(Position8, Position8) = default;
};

static_assert(word(0x7FFF + 1) == -0x8000 && byte(-2) == 254);
}  // namespace subpixel
