#pragma once
#include <array>

#include "subpixel/core/cartridge.hpp"

/// Where Sonic 2 REV01 keeps its constants. Each address is that of a 16-bit value.
namespace subpixel::sonic::genesis::rom {
inline constexpr Cartridge cartridge{
    .name = "Sonic the Hedgehog 2 (World) (Rev A), known as REV01",
    .crc32 = 0x7B905383,
    .size = 0x100000,
    .checksum = 0xD951,
    .master_code = "ATBT-AA4E",
    .caveat =
        "These are Sonic's constants: Tails has his own copies, and other objects share gravity. Nothing has been "
        "tried on a real console.",
};

template <std::uint32_t... Addresses>
inline constexpr std::array<RomSite, sizeof...(Addresses)> words{RomSite{Addresses}...};

template <std::uint32_t Address>
inline constexpr std::array<RomSite, 1> negated{RomSite{.address = Address, .negated = true}};

/// The game sets top speed, acceleration and deceleration with three instructions in a row, wherever it sets one.
template <std::uint32_t... Addresses>
struct Triple {
    static constexpr const auto& top_speed = words<Addresses...>;
    static constexpr const auto& acceleration = words<(Addresses + 6)...>;
    static constexpr const auto& deceleration = words<(Addresses + 12)...>;
};

using Dry = Triple<0x19FA2, 0x1A122, 0x1A20E, 0x1AC12>;  // Level start, shoes end, leaving water, Super ends.
using Wet = Triple<0x1A1B8, 0x1AC2C>;                    // Entering water, Super ends.
using SuperDry = Triple<0x1AB74, 0x1A13A, 0x1A226>;      // Transforming, shoes end, leaving water.
using SuperWet = Triple<0x1A1D0>;
using Shoes = Triple<0x129FE>;

/// A table of launch speeds, one for each 256 of charge.
template <std::uint32_t Address>
inline constexpr std::array<RomSite, 9> spindash_table = [] {
    std::array<RomSite, 9> sites{};
    for (std::uint32_t entry = 0; entry < sites.size(); ++entry) {
        sites[entry] = {.address = Address + 2 * entry, .step_rule = "spindash_step", .steps = static_cast<int>(entry)};
    }
    return sites;
}();
}  // namespace subpixel::sonic::genesis::rom
