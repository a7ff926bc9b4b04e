#pragma once
#include <array>

#include "subpixel/core/rule_set.hpp"

/// The USA cartridge, and the changes of code that we have for it. All are in bank 4.
namespace subpixel::tmnt::rom {
/// The high jump's check stores state 8, which spins. With state 7 he keeps the boost, as he does during a swing.
inline constexpr int state_without_spin = 7;
inline constexpr std::array spin_sites{
    RomSite{.address = 0xA03F, .part = RomSite::Part::whole_byte, .bias = state_without_spin}};

/// The first is what double_jump.asm assembles to, and the second calls its `start_fall`.
inline constexpr auto double_jump_hooks = std::to_array<Hook>({
    {.address = 0xA007,
     .code = "A532 097F 2D3005 8D3005 AC2005 C008 B003 EE2005 A530 102E AD3005 4A B028 EE3005 AD4005 2904 D005 A908"
             "8D1005 A9FA 8DB004 A900 8DC004 4C4DA0 8D1005 4E3005 0E3005 60 EAEA",
     .stock_crc32 = 0x74A6B665},
    {.address = 0xA1B5, .stock = "8D1005", .code = "2041A0"},
});
inline constexpr auto double_jump_constants = std::to_array<PatchConstant>({
    {"high_tick", {0xA015, RomSite::Part::whole_byte}, "HighTick"},
    {"spin", {.address = 0xA030, .part = RomSite::Part::whole_byte, .bias = state_without_spin}, "BoostedState"},
    {"high_speed", {0xA035, RomSite::Part::high_byte}, "HighSpeed"},
    {"high_speed", {0xA03A, RomSite::Part::low_byte}, "HighSpeed"},
});
inline constexpr std::array code_patches{
    CodePatch{.rule = "double_jump",
              .hooks = double_jump_hooks,
              .constants = double_jump_constants,
              .note = "double_jump has run in Nestopia on a small program of ours, and is untried in the full game"}};

/// The cap acts on the next step, after gravity, and on whole pixels only.
inline bool is_cut_by_rise_cap(const RuleSet& rules, std::string_view speed) {
    return (rules.get(speed) + rules.get("gravity")) >> 8 < rules.get("rise_cap");
}

inline constexpr std::string_view cuts_a_rise = "he has that speed for one step, and then rises no faster than the cap";
inline constexpr auto bluntings = std::to_array<Blunting>({
    {"takeoff_speed", "rise_cap", [](const RuleSet& r) { return is_cut_by_rise_cap(r, "takeoff_speed"); }, cuts_a_rise},
    {"short_speed", "rise_cap", [](const RuleSet& r) { return is_cut_by_rise_cap(r, "short_speed"); }, cuts_a_rise},
    {"high_speed", "rise_cap", [](const RuleSet& r) { return is_cut_by_rise_cap(r, "high_speed"); }, cuts_a_rise},
    {"short_tick", "high_tick", nullptr, "the count stops before it, so no jump is cut short"},
});

inline constexpr std::string_view piece_of_a_sprite = "what seems to be the x offset of one piece of a sprite";
inline constexpr std::array twins{BankTwin{0x9E66, 2, piece_of_a_sprite}, BankTwin{0xA01D, 2, piece_of_a_sprite}};

inline constexpr Cartridge usa{
    .name = "Teenage Mutant Ninja Turtles (USA)",
    .crc32 = 0xEE921D8E,
    .bank = 4,
    .caveat = "The addresses work in its movement code, but the changes are untried in the full game.",
    .patches = code_patches,
    .bluntings = bluntings,
    .twins = twins,
};
}  // namespace subpixel::tmnt::rom
