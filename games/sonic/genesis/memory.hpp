#pragma once
#include "subpixel/sonic/contact.hpp"

/// What the bits of a Memory mean in this engine.
namespace subpixel::sonic::genesis::remembered {
/// Which of the player's `claims` is this object's, while `standing`.
inline constexpr std::uint16_t claim_bits = 0x07;
inline constexpr std::uint16_t standing = 0x08;
inline constexpr std::uint16_t pushing = 0x10;
/// The high byte counts the frames until a spring is ready again.
inline constexpr std::uint16_t rest_bits = 0xFF00;
inline constexpr std::uint16_t one_frame_of_rest = 0x100;

constexpr int claim(Memory memory) { return memory.bits & claim_bits; }
constexpr void clear(Memory& memory, int bits) { memory.bits = static_cast<std::uint16_t>(memory.bits & ~bits); }

constexpr void set_standing(Memory& memory, int claim) {
    memory.bits = static_cast<std::uint16_t>((memory.bits & ~claim_bits) | standing | claim);
}
}  // namespace subpixel::sonic::genesis::remembered
