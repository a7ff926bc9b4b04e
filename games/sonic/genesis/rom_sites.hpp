#pragma once
#include <array>
#include <initializer_list>
#include <span>

#include "subpixel/core/cartridge.hpp"
#include "subpixel/sonic/genesis_rules.hpp"

/// Where Sonic 2 REV01 keeps its constants, each a 16-bit value, and where s2disasm has the same.
namespace subpixel::sonic::genesis::rom {
extern const Cartridge cartridge;

inline constexpr int of_sonic = static_cast<int>(Character::sonic);
inline constexpr int of_tails = static_cast<int>(Character::tails);

/// An address, and which of the `of` like statements in the routine `label` is there.
struct At {
    std::uint32_t address = 0;
    std::string_view label{};
    int nth = 0;
    int of = 1;
};

/// All the sites, with each rule's together.
class SiteList {
public:
    static constexpr std::size_t capacity = 200;
    enum Sign : bool { plus, minus };

    std::array<std::string_view, capacity> rules{};
    std::array<RomSite, capacity> sites{};
    std::size_t size = 0;
    std::size_t rule_count = 0;

    constexpr RomSite& add(std::string_view rule, int who, std::string_view pattern, At at, Sign sign = plus) {
        std::size_t place = size++;
        while (place > 0 && rules[place - 1] != rule) --place;
        if (place == 0) {
            place = size - 1;
            ++rule_count;
        }
        for (std::size_t later = size - 1; later > place; --later) {
            rules[later] = rules[later - 1];
            sites[later] = sites[later - 1];
        }
        rules[place] = rule;
        return sites[place] = {.address = at.address,
                               .negated = sign == minus,
                               .character = who,
                               .source = {at.label, pattern, at.nth, at.of}};
    }

    /// Tails's code is a copy of Sonic's, with its own constants.
    constexpr void both(std::string_view rule, std::string_view pattern, At sonic, At tails, Sign sign = plus) {
        add(rule, of_sonic, pattern, sonic, sign);
        add(rule, of_tails, pattern, tails, sign);
    }

    /// The game sets top speed, acceleration and deceleration with three instructions in a row, wherever it sets one.
    using Three = std::array<std::string_view, 3>;
    constexpr void running(const Three& names, int who, std::initializer_list<At> places) {
        constexpr Three sonic{"move.w #@,(Sonic_top_speed).w", "move.w #@,(Sonic_acceleration).w",
                              "move.w #@,(Sonic_deceleration).w"};
        constexpr Three tails{"move.w #@,(Tails_top_speed).w", "move.w #@,(Tails_acceleration).w",
                              "move.w #@,(Tails_deceleration).w"};
        for (At at : places) {
            for (std::size_t i = 0; i < names.size(); ++i, at.address += 6)
                add(names[i], who, (who == of_sonic ? sonic : tails)[i], at);
        }
    }

    /// A table of launch speeds, one for each 256 of charge.
    constexpr void spindash_table(std::string_view rule, int who, std::uint32_t address, std::string_view label) {
        constexpr int entries = 9;
        for (int entry = 0; entry < entries; ++entry, address += 2) {
            RomSite& site = add(rule, who, "dc.w @", {address, label, entry, entries});
            site.step_rule = "spindash_step";
            site.steps = entry;
        }
    }
};

// The scene that ends Wing Fortress also resets Sonic's speeds. It is left alone, as its steps are timed for them.
constexpr void add_running(SiteList& list) {
    constexpr SiteList::Three dry{"top_speed", "acceleration", "deceleration"};
    list.running(dry, of_sonic,
                 {{0x19FA2, "Obj01_Init"},
                  {0x1A122, "Obj01_ChkShoes", 0, 2},
                  {0x1A20E, "Obj01_OutWater", 0, 2},
                  {0x1AC12, "Sonic_RevertToNormal", 0, 2}});
    list.running(dry, of_tails, {{0x1B904, "Obj02_Init"}, {0x1BAB2, "Obj02_ChkShoes"}, {0x1BFC2, "Obj02_OutWater"}});

    constexpr SiteList::Three wet{"water_top_speed", "water_acceleration", "water_deceleration"};
    list.running(wet, of_sonic, {{0x1A1B8, "Obj01_InWater", 0, 4}, {0x1AC2C, "Sonic_RevertToNormal", 1, 2}});
    list.running(wet, of_tails, {{0x1BF84, "Obj02_InWater", 0, 2}});

    list.running(
        {"super_top_speed", "super_acceleration", "super_deceleration"}, of_sonic,
        {{0x1AB74, "Sonic_CheckGoSuper"}, {0x1A13A, "Obj01_ChkShoes", 1, 2}, {0x1A226, "Obj01_OutWater", 1, 2}});
    list.running({"super_water_top_speed", "super_water_acceleration", "super_water_deceleration"}, of_sonic,
                 {{0x1A1D0, "Obj01_InWater", 1, 4}});
    list.add("super_friction", of_sonic, "move.w #@,d5", {0x1A602, "Obj01_UpdateSpeedOnGround"});

    constexpr SiteList::Three shoes{"shoes_top_speed", "shoes_acceleration", "shoes_deceleration"};
    list.running(shoes, of_sonic, {{0x129FE, "super_shoes"}});
    list.running(shoes, of_tails, {{0x12A12, "super_shoes"}});
    list.add("shoes_duration", everyone, "move.w #@,speedshoes_time(a1)", {0x129EA, "super_shoes"});
}

constexpr void add_ground(SiteList& list) {
    constexpr auto minus = SiteList::minus;
    constexpr std::string_view turn = "bcc.s *\nmove.w #@,d0";
    list.both("turn_speed", turn, {0x1A700, "Sonic_TurnLeft"}, {0x1C2E4, "Tails_TurnLeft"}, minus);
    list.both("turn_speed", turn, {0x1A780, "Sonic_TurnRight"}, {0x1C364, "Tails_TurnRight"});
    list.both("turn_speed", turn, {0x1A8BE, "Sonic_RollLeft"}, {0x1C4A4, "Tails_RollLeft"}, minus);
    list.both("turn_speed", turn, {0x1A8E0, "Sonic_RollRight"}, {0x1C4C6, "Tails_RollRight"});
    list.both("skid_speed", "cmpi.w #@,d0", {0x1A716, "Sonic_TurnLeft"}, {0x1C2FA, "Tails_TurnLeft"});
    list.both("skid_speed", "cmpi.w #@,d0", {0x1A796, "Sonic_TurnRight"}, {0x1C37A, "Tails_TurnRight"}, minus);

    list.both("slope_factor", "muls.w #@,d0", {0x1ADB0, "Sonic_SlopeResist"}, {0x1C860, "Tails_SlopeResist"});
    list.both("roll_slope_factor", "muls.w #@,d0", {0x1ADE6, "Sonic_RollRepel"}, {0x1C896, "Tails_RollRepel"});
    list.both("slip_speed", "cmpi.w #@,d0", {0x1AE2E, "Sonic_SlopeRepel"}, {0x1C8DE, "Tails_SlopeRepel"});
    list.both("slip_lock", "move.w #@,move_lock(a0)", {0x1AE3E, "Sonic_SlopeRepel"}, {0x1C8EE, "Tails_SlopeRepel"});

    list.both("roll_start_speed", "cmpi.w #@,d0", {0x1A9E2, "Sonic_Roll"}, {0x1C5C8, "Tails_Roll"});
    list.add("roll_deceleration", of_sonic, "move.w #@,d4", {0x1A7D4, "Sonic_RollSpeed"});
    const auto roll_cap = [&](std::string_view pattern, std::uint32_t offset, int nth, SiteList::Sign sign) {
        list.both("roll_speed_cap", pattern, {0x1A888 + offset, "Sonic_RollSpeed", nth, 2},
                  {0x1C46E + offset, "Tails_RollSpeed", nth, 2}, sign);
    };
    roll_cap("cmpi.w #@,d1", 0, 0, SiteList::plus);
    roll_cap("move.w #@,d1", 6, 0, SiteList::plus);
    roll_cap("cmpi.w #@,d1", 10, 1, minus);
    roll_cap("move.w #@,d1", 16, 1, minus);
}

constexpr void add_spindash(SiteList& list) {
    list.spindash_table("spindash_speed", of_sonic, 0x1AD0C, "SpindashSpeeds");
    list.spindash_table("spindash_speed", of_tails, 0x1C7CE, "Tails_SpindashSpeeds");
    list.spindash_table("super_spindash_speed", of_sonic, 0x1AD1E, "SpindashSpeedsSuper");
    constexpr std::string_view sonic = "Sonic_ChargingSpindash";
    constexpr std::string_view tails = "Tails_ChargingSpindash";
    list.both("spindash_rev", "addi.w #@,spindash_counter(a0)", {0x1AD66, sonic}, {0x1C816, tails});
    list.both("spindash_max_charge", "cmpi.w #@,spindash_counter(a0)", {0x1AD6C, sonic}, {0x1C81C, tails});
    list.both("spindash_max_charge", "move.w #@,spindash_counter(a0)", {0x1AD74, sonic, 1, 2}, {0x1C824, tails, 1, 2});
}

constexpr void add_air(SiteList& list) {
    constexpr auto minus = SiteList::minus;
    list.add("gravity", everyone, "addi.w #@,y_vel(a0)", {0x16398, "ObjectMoveAndFall"});
    list.both("buoyancy", "subi.w #@,y_vel(a0)", {0x1A2FC, "Obj01_MdAir"}, {0x1C04E, "Obj02_MdAir"});
    list.both("buoyancy", "subi.w #@,y_vel(a0)", {0x1A34C, "Obj01_MdJump"}, {0x1C09E, "Obj02_MdJump"});

    list.both("jump_headroom", "cmpi.w #@,d1", {0x1AA54, "Sonic_Jump"}, {0x1C63A, "Tails_Jump"});
    list.both("jump_force", "move.w #@,d2", {0x1AA5C, "Sonic_Jump", 0, 3}, {0x1C642, "Tails_Jump", 0, 2});
    list.add("super_jump_force", of_sonic, "move.w #@,d2", {0x1AA66, "Sonic_Jump", 1, 3});
    list.both("water_jump_force", "move.w #@,d2", {0x1AA72, "Sonic_Jump", 2, 3}, {0x1C64E, "Tails_Jump", 1, 2});
    list.both("jump_cutoff", "move.w #@,d1", {0x1AAF8, "Sonic_JumpHeight", 0, 2}, {0x1C6D4, "Tails_JumpHeight", 0, 2},
              minus);
    list.both("water_jump_cutoff", "move.w #@,d1", {0x1AB04, "Sonic_JumpHeight", 1, 2},
              {0x1C6E0, "Tails_JumpHeight", 1, 2}, minus);

    // A limit on y_vel is a comparison, a branch and a move.
    const auto limit = [&](std::string_view rule, At sonic, At tails, SiteList::Sign sign) {
        list.both(rule, "cmpi.w #@,y_vel(a0)\nb*\nmove.w #*,y_vel(a0)", sonic, tails, sign);
        sonic.address += 8;
        tails.address += 8;
        list.both(rule, "cmpi.w #*,y_vel(a0)\nb*\nmove.w #@,y_vel(a0)", sonic, tails, sign);
    };
    limit("rise_speed_cap", {0x1AB2A, "Sonic_UpVelCap"}, {0x1C700, "Tails_UpVelCap"}, minus);
    limit("steep_landing_cap", {0x1AF70, "Sonic_DoLevelCollision"}, {0x1CA20, "Tails_DoLevelCollision"},
          SiteList::plus);
    limit("water_exit_cap", {0x1A258, "Obj01_OutWater"}, {0x1BFF4, "Obj02_OutWater"}, minus);

    // The ordinary springs. Oil Ocean's pressure springs and the springboards have strengths of their own.
    list.add("red_spring_speed", everyone, "dc.w @", {0x1897C, "Obj41_Strengths", 0, 2}, minus);
    list.add("yellow_spring_speed", everyone, "dc.w @", {0x1897E, "Obj41_Strengths", 1, 2}, minus);
    list.add("spring_lock", everyone, "move.w #@,move_lock(a1)", {0x18B1E, "Obj41_Horizontal"});
}

inline constexpr SiteList all_sites = [] {
    SiteList list;
    add_running(list);
    add_ground(list);
    add_spindash(list);
    add_air(list);
    return list;
}();

struct RuleSites {
    std::string_view rule;
    std::span<const RomSite> sites;
};

inline constexpr auto sites = [] {
    std::array<RuleSites, all_sites.rule_count> rows{};
    std::size_t end = 0;
    for (RuleSites& row : rows) {
        const std::size_t first = end;
        while (end < all_sites.size && all_sites.rules[end] == all_sites.rules[first]) ++end;
        row = {all_sites.rules[first], {&all_sites.sites[first], end - first}};
    }
    return rows;
}();
}  // namespace subpixel::sonic::genesis::rom
