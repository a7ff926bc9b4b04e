#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/cartridge.hpp"

namespace subpixel {
/// What one cheat code does: it replaces a byte on the NES, and a big-endian word on the Genesis.
struct Code {
    Console console = Console::nes;
    std::uint32_t address = 0;  ///< As the CPU sees it.
    std::uint16_t value = 0;
    std::optional<std::uint8_t> compare{};  ///< NES: the code acts only where the cartridge has this byte.

    [[nodiscard]] bool is_in_ram() const;
    friend bool operator==(const Code&, const Code&) = default;
};

/// How many codes a real Game Genie takes.
constexpr int genie_slots(Console console) { return console == Console::nes ? 3 : 5; }

/// The codes in typed text, which spaces, commas or `+` separate.
std::vector<std::string> split_codes(std::span<const std::string> typed);

/// Reads a Game Genie code (`TAOXIAGA`, `ATBT-AA4E`) or a plain one (`A01D?04:06`, `000344:6004`) in any letter case.
/// Eight letters with no hyphen can suit either console, and then `likely` decides.
Code decode_code(std::string_view text, Console likely = Console::nes);

/// Reads a plain code, or the hexadecimal words ADDRESS VALUE [COMPARE]. Unless `console` is given, it is the Genesis
/// if the address has over four digits or the value over two.
Code parse_code_parts(std::span<const std::string> words, std::optional<Console> console);

/// Throws Error unless a Game Genie can act at the code's address.
void check_genie_address(const Code& code);
/// Spells any address that the letters can hold, and throws Error for another.
std::string to_genie(const Code& code);
/// `AAAAAA:VVVV` for the Pro Action Replay, and `AAAA:VV` or `AAAA?CC:VV` for NES emulators.
std::string to_plain(const Code& code);
}  // namespace subpixel
