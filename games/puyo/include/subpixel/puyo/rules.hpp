#pragma once
#include <array>
#include <cstdint>

namespace subpixel::puyo {
/// The constants of a match, with the values of Tsu's revision 0. Speeds are in 1/65536 cell a frame.
/// `subpixel games puyo-tsu` explains each one.
struct Rules {
    std::array<std::uint16_t, 8> speeds{0x1000, 0x1600, 0x1A00, 0x2000, 0x2500, 0x3000, 0x3400, 0x4000};
    std::array<std::uint16_t, 7> hardest_speeds{0x2000, 0x2500, 0x3000, 0x3400, 0x4000, 0x6000, 0x8000};
    std::uint16_t soft_drop_speed = 0x8000;
    bool down_slows_fast_drop = false;
    std::uint8_t speed_up_puyos = 32;

    std::uint8_t grace_period = 32;
    std::uint8_t crossing_limit = 8;
    std::uint8_t repeat_delay = 8;
    std::uint8_t repeat_interval = 2;
    bool has_quick_turn = true;

    std::uint16_t all_clear_points = 2100;
    std::uint16_t target_points = 70;
    std::uint16_t margin_seconds = 128;
    std::uint16_t offset_end_seconds = 300;
    std::uint8_t garbage_limit = 30;
};
}  // namespace subpixel::puyo
