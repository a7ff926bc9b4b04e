#pragma once
#include <cstdint>
#include <string_view>

#include "subpixel/core/input.hpp"

namespace subpixel {
enum class Console : std::uint8_t { nes, genesis, pc };

/// NTSC video frames a second.
constexpr double video_rate(Console console) {
    if (console == Console::nes) return 60.0988;
    return console == Console::genesis ? 53'693'175.0 / (3420 * 262) : 60.0;
}

/// Every button on the console's pad, whether or not a game reads it.
constexpr Pad pad_buttons(Console console) {
    return button::every.without(console == Console::nes ? button::c | button::x | button::y | button::z | button::mode
                                                         : button::select);
}

/// One place where a ROM keeps a rule.
struct RomSite {
    enum class Part : std::uint8_t { whole_word, whole_byte, low_byte, high_byte };

    std::uint32_t address = 0;  ///< As the CPU sees it.
    Part part = Part::whole_word;
    bool negated = false;  ///< The ROM holds minus the rule here.
    /// For an entry of a table: the ROM holds the rule plus `steps` times the rule named `step_rule`.
    std::string_view step_rule{};
    int steps = 0;
};

/// The one ROM revision that a game's addresses belong to.
struct Cartridge {
    std::string_view name{};
    std::uint32_t crc32 = 0;         ///< Of the ROM without its file header.
    std::uint32_t size = 0;          ///< Genesis: of the ROM, in bytes.
    std::uint16_t checksum = 0;      ///< Genesis: the one in the header.
    int bank = 0;                    ///< NES: the 16 KiB bank that holds the rules.
    std::string_view master_code{};  ///< Genesis: the Game Genie code that skips the checksum test.
    std::string_view caveat{};       ///< Shown with every patch: how far it has been tried.
};
}  // namespace subpixel
