#pragma once
#include <array>
#include <span>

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

struct RuleSites {
    std::string_view rule;
    std::span<const RomSite> sites;
};

inline constexpr auto sites = std::to_array<RuleSites>({
    {"top_speed", Dry::top_speed},
    {"acceleration", Dry::acceleration},
    {"deceleration", Dry::deceleration},
    {"water_top_speed", Wet::top_speed},
    {"water_acceleration", Wet::acceleration},
    {"water_deceleration", Wet::deceleration},
    {"super_top_speed", SuperDry::top_speed},
    {"super_acceleration", SuperDry::acceleration},
    {"super_deceleration", SuperDry::deceleration},
    {"super_water_top_speed", SuperWet::top_speed},
    {"super_water_acceleration", SuperWet::acceleration},
    {"super_water_deceleration", SuperWet::deceleration},
    {"shoes_top_speed", Shoes::top_speed},
    {"shoes_acceleration", Shoes::acceleration},
    {"shoes_deceleration", Shoes::deceleration},
    {"shoes_duration", words<0x129EA>},
    {"super_friction", words<0x1A602>},
    {"slope_factor", words<0x1ADB0>},
    {"roll_slope_factor", words<0x1ADE6>},
    {"slip_speed", words<0x1AE2E>},
    {"slip_lock", words<0x1AE3E>},
    {"roll_start_speed", words<0x1A9E2>},
    {"roll_deceleration", words<0x1A7D4>},
    {"spindash_speed", spindash_table<0x1AD0C>},
    {"super_spindash_speed", spindash_table<0x1AD1E>},
    {"spindash_rev", words<0x1AD66>},
    {"spindash_max_charge", words<0x1AD6C, 0x1AD74>},
    {"gravity", words<0x16398>},
    {"buoyancy", words<0x1A2FC, 0x1A34C>},
    {"jump_force", words<0x1AA5C>},
    {"super_jump_force", words<0x1AA66>},
    {"water_jump_force", words<0x1AA72>},
    {"jump_cutoff", negated<0x1AAF8>},
    {"water_jump_cutoff", negated<0x1AB04>},
});
}  // namespace subpixel::sonic::genesis::rom
