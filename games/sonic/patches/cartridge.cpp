// Sonic 2 REV01, and the changes of code that we have for its switches.
#include "genesis/rom_sites.hpp"
#include "subpixel/core/rule_set.hpp"

namespace subpixel::sonic::genesis::rom {
namespace {
// Switches that need routines of ours. Those go in the padding after the object lists, from $EBD6A to $EBFFF, and each
// hook is as long as what it replaces. The bytes are what the .asm files beside this one assemble to.

constexpr std::string_view plays_sound = "jsr (PlaySound).l";
constexpr std::string_view call_of_play_sound = "4EB9 0000 1370";

constexpr Hook release_hook(std::uint32_t address, int who, std::string_view label) {
    return {address, call_of_play_sound, "4EB9 000E BD6A", who, {label, plays_sound}, "jsr (SpindashFix_Release).l"};
}
constexpr std::array release_hooks{release_hook(0x1AD04, of_sonic, "Sonic_UpdateSpindash"),
                                   release_hook(0x1C7C6, of_tails, "Tails_UpdateSpindash")};
constexpr CodePatch boundary_fix_patch{
    .rule = "spindash_boundary_fix",
    .hooks = release_hooks,
    .address = 0xEBD6A,
    .routines = "4EB9 0000 1370 1028 0026 4EB9 0000 33B6 3428 0014 C1C2 C3C2 E080 E081 3141 0010 3140 0012 4E75",
    .assembly =
#include "spindash_boundary_fix.asm.inc"
};

constexpr Hook left_limit_hook(std::uint32_t address, int who, std::string_view label) {
    const SourcePlace place{label, "cmp.w d1,d0\nbgt.s *\nmove.w d1,d0"};
    return {address, "B041 6E02 3001", "4EB9 000E BD90", who, place, "jsr (AirSpeed_LimitLeft).l"};
}
constexpr Hook right_limit_hook(std::uint32_t address, int who, std::string_view label) {
    const SourcePlace place{label, "cmp.w d6,d0\nblt.s *\nmove.w d6,d0"};
    return {address, "B046 6D02 3006", "4EB9 000E BD98", who, place, "jsr (AirSpeed_LimitRight).l"};
}
constexpr std::array air_speed_hooks{
    left_limit_hook(0x1A912, of_sonic, "Sonic_ChgJumpDir"), right_limit_hook(0x1A928, of_sonic, "Sonic_ChgJumpDir"),
    left_limit_hook(0x1C4F8, of_tails, "Tails_ChgJumpDir"), right_limit_hook(0x1C50E, of_tails, "Tails_ChgJumpDir")};
constexpr CodePatch air_speed_patch{.rule = "air_speed_cap",
                                    .hooks = air_speed_hooks,
                                    .address = 0xEBD90,
                                    .routines = "4440 6104 4440 4E75 B046 6F08 9045 B046 6C02 3006 4E75",
                                    .assembly =
#include "air_speed_cap.asm.inc"
};

// clang-format off
constexpr auto drop_dash_hooks = std::to_array<Hook>({
    {0x1AAB0, call_of_play_sound, "4EB9 000E BDA6", of_sonic, {"Sonic_Jump", plays_sound}, "jsr (DropDash_Jump).l"},
    {0x18D64, "4EF9 0000 1370", "4EF9 000E BDB2", of_sonic,
     {"Obj41_Down", "jmp (PlaySound).l"}, "jmp (DropDash_Spring).l"},
    {0x18FA4, "4EF9 0000 1370", "4EF9 000E BDB2", of_sonic,
     {"Obj41_DiagonallyDown", "jmp (PlaySound).l"}, "jmp (DropDash_Spring).l"},
    {0x1A056, "0828 0000 002A", "4EB9 000E BDBC", of_sonic,
     {"Obj01_Control", "btst #0,obj_control(a0)"}, "jsr (DropDash_Watch).l"},
    {0x1A33C, "4EB9 0001 6380", "4EB9 000E BE90", of_sonic,
     {"Obj01_MdJump", "jsr (ObjectMoveAndFall).l"}, "jsr (DropDash_Charge).l"},
    {0x1B0B6, "0828 0002 0022", "4EB9 000E BEE0", of_sonic,
     {"Sonic_ResetOnFloor_Part2", "btst *,status(a0)"}, "jsr (DropDash_Land).l"},
    {0x1A0B4, "4EB9 0003 F554", "4EB9 000E BF52", of_sonic,
     {"Obj01_Control", "jsr (TouchResponse).l"}, "jsr (DropDash_Pose).l"},
});
// clang-format on
constexpr std::uint32_t drop_dash_at = 0xEBDA6;
constexpr auto drop_dash_constants = std::to_array<PatchConstant>({
    {"drop_dash_speed", {.address = drop_dash_at + 0x76}, "DropDash_Speed"},
    {"drop_dash_cap", {.address = drop_dash_at + 0x7A}, "DropDash_Cap"},
    {"super_drop_dash_speed", {.address = drop_dash_at + 0x84}, "DropDash_SuperSpeed"},
    {"super_drop_dash_cap", {.address = drop_dash_at + 0x88}, "DropDash_SuperCap"},
    {"drop_dash_rise_limit", {.address = drop_dash_at + 0x108, .negated = true}, "DropDash_RiseLimit"},
    {"drop_dash_frames", {.address = drop_dash_at + 0x120, .bias = jump_ability::charging}, "DropDash_Frames"},
});
constexpr CodePatch drop_dash_patch{
    .rule = "drop_dash",
    .hooks = drop_dash_hooks,
    .address = drop_dash_at,
    .routines =
        "317C 0001 0020 4EF9 0000 1370 4269 0020 4EF9 0000 1370 4A68 0020 6722 0828 0000 002A 6616 0828 0002 0022 670E"
        "0828 0001 0022 6712 4A28 003C 6604 4268 0020 0828 0000 002A 4E75 4A28 0020 67EE 6122 4EB9 0001 A85A 4EB9 0001"
        "A974 4EB9 0001 63AC 4EB9 0001 E234 4EB9 0001 AE08 7001 4E75 4268 0020 323C 0800 343C 0C00 4A38 FE19 6708 323C"
        "0C00 343C 0D00 700C C038 F602 5900 6606 08E8 0000 0022 5900 6606 08A8 0000 0022 3028 0014 0828 0000 0022 660E"
        "4A40 6B1E E440 D240 B242 6F20 6010 4441 4442 4A40 6E0C E440 D240 B242 6C0E 3202 600A 4A28 0026 6704 E240 D240"
        "3141 0014 303C 00BC 4EF9 0000 1370 1228 0021 6744 7070 C038 F602 4A28 0020 670A 4A00 6634 4268 0020 602E 0C68"
        "FC00 0012 6D26 5301 6604 C038 F603 4A00 671A 5228 0021 0C28 0016 0021 650E 50E8 0020 303C 00E0 4EB9 0000 1370"
        "4EF9 0001 6380 0C28 0002 0024 660E 0828 0000 002A 6606 4A28 0020 660C 4268 0020 0828 0002 0022 4E75 48E7 C000"
        "72F2 D228 0016 4881 1028 0026 0800 0006 6602 5300 0600 0020 0200 00C0 6710 D000 670A 6502 4441 D368 0008 6006"
        "4441 D368 000C 117C 000E 0016 117C 0007 0017 117C 0002 001C 7000 4CDF 0003 4E75 4A28 0020 6724 4A28 003C 671E"
        "0C28 0002 001C 6616 7007 C038 FE0F 43F9 0001 B755 1171 0000 001A 4228 001E 4EF9 0003 F554",
    .assembly =
#include "drop_dash.asm.inc"
        ,
    .constants = drop_dash_constants,
    .note = "the Drop Dash keeps its state in bytes $20 and $21 of Sonic's object, which the stock game leaves unused",
};

// Switches that take one word in each place: a branch is made certain or impossible, or an instruction is passed over.

constexpr std::string_view nop = "4E71";

constexpr auto ground_cap_hooks = std::to_array<Hook>({
    {0x1A6EA, "6F02", nop, of_sonic, {"Sonic_MoveLeft", "ble.s *"}},
    {0x1A76A, "6C02", nop, of_sonic, {"Sonic_MoveRight", "bge.s *"}},
    {0x1C2CE, "6F02", nop, of_tails, {"Tails_MoveLeft", "ble.s *"}},
    {0x1C34E, "6C02", nop, of_tails, {"Tails_MoveRight", "bge.s *"}},
});
constexpr auto pushing_hooks = std::to_array<Hook>({
    {0x1B37E, "08A8", "6004", of_sonic, {"Sonic_Animate", "bclr *,status(a0)"}},
    {0x1CDE6, "08A8", "6004", of_tails, {"Tails_Animate", "bclr *,status(a0)"}},
});
constexpr auto impatience_hooks = std::to_array<Hook>({
    {0x1A276, "6640", "6040", of_sonic, {"Obj01_MdNormal_Checks", "bne.s @", 0, 2}, "bra.s @"},
});
constexpr auto balance_hooks = std::to_array<Hook>({
    {0x1A3EC, "6600", "6000", of_sonic, {"Sonic_Move", "bne.w SuperSonic_Balance"}, "bra.w SuperSonic_Balance"},
    {0x1A49E, "6600", "6000", of_sonic, {"Sonic_Balance", "bne.w SuperSonic_Balance2"}, "bra.w SuperSonic_Balance2"},
});
constexpr std::string_view limits_snap = "cmpi.b #$E,d0\nblo.s *";
constexpr auto snap_hooks = std::to_array<Hook>({
    {0x1E32C, "6504", nop, everyone, {"AnglePos", limits_snap, 0, 4}},
    {0x1E410, "6504", nop, everyone, {"Sonic_WalkVertR", limits_snap}},
    {0x1E4BE, "6504", nop, everyone, {"Sonic_WalkCeiling", limits_snap}},
    {0x1E56C, "6504", nop, everyone, {"Sonic_WalkVertL", limits_snap}},
});
constexpr auto sharp_turn_hooks = std::to_array<Hook>({
    {0x1E378, "6406", nop, everyone, {"Sonic_Angle", "bhs.s *"}},
});
constexpr auto spindash_hooks = std::to_array<Hook>({
    {0x1AC4A, "6640", "6040", of_sonic, {"Sonic_CheckSpindash", "cmpi.b *,anim(a0)\nbne.s @"}, "bra.s @"},
    {0x1C71A, "6640", "6040", of_tails, {"Tails_CheckSpindash", "cmpi.b *,anim(a0)\nbne.s @"}, "bra.s @"},
});
constexpr auto roll_lock_hooks = std::to_array<Hook>({
    {0x1AAE8, "08E8", "4E75", of_sonic, {"Sonic_RollJump", "bset *,status(a0)"}},
    {0x1C6C4, "08E8", "4E75", of_tails, {"Tails_RollJump", "bset *,status(a0)"}},
});
constexpr std::string_view takes_radii = "move.b *,y_radius(a0)\nmove.b *,x_radius(a0)";
constexpr auto roll_radii_hooks = std::to_array<Hook>({
    {0x1AAB6, "117C", "600A", of_sonic, {"Sonic_Jump", takes_radii, 0, 2}},
    {0x1C692, "117C", "600A", of_tails, {"Tails_Jump", takes_radii, 0, 2}},
});
constexpr std::string_view stops_at_wall = "move.w y_vel(a0),inertia(a0)\nrts";
constexpr std::string_view goes_on_from_wall = "move.w y_vel(a0),inertia(a0)";
constexpr auto wall_hit_hooks = std::to_array<Hook>({
    {0x1AFA4, "4E75", nop, of_sonic, {"Sonic_HitLeftWall", stops_at_wall}, goes_on_from_wall},
    {0x1B05C, "4E75", nop, of_sonic, {"Sonic_HitRightWall", stops_at_wall}, goes_on_from_wall},
    {0x1CA54, "4E75", nop, of_tails, {"Tails_HitLeftWall", stops_at_wall}, goes_on_from_wall},
    {0x1CB0C, "4E75", nop, of_tails, {"Tails_HitRightWall", stops_at_wall}, goes_on_from_wall},
});
constexpr auto right_bound_hooks = std::to_array<Hook>({
    {0x1A9A4, "6314", "6514", of_sonic, {"Sonic_LevelBound", "bls.s @"}, "blo.s @"},
    {0x1C58A, "6314", "6514", of_tails, {"Tails_LevelBound", "bls.s @"}, "blo.s @"},
});
constexpr auto level_wrap_hooks = std::to_array<Hook>({
    {0x1A98E, "622A", "6E2A", of_sonic, {"Sonic_LevelBound", "bhi.s @"}, "bgt.s @"},
    {0x1C574, "622A", "6E2A", of_tails, {"Tails_LevelBound", "bhi.s @"}, "bgt.s @"},
});

constexpr auto code_patches = std::to_array<CodePatch>({
    boundary_fix_patch,
    air_speed_patch,
    drop_dash_patch,
    {"ground_speed_cap", ground_cap_hooks},
    {"animation_clears_pushing", pushing_hooks},
    {"impatience", impatience_hooks},
    {"balance_faces_drop", balance_hooks},
    {"snap_scales_with_speed", snap_hooks},
    {"sharp_turns_snap", sharp_turn_hooks},
    {"spindash", spindash_hooks},
    {"roll_jump_lock", roll_lock_hooks},
    {"roll_jump_stands", roll_radii_hooks},
    {"wall_hit_ends_collision", wall_hit_hooks},
    {"right_bound_inclusive", right_bound_hooks},
    {"level_wrap", level_wrap_hooks},
});

bool outruns_roll_cap(const RuleSet& rules, std::string_view spindash_speed) {
    const Value fullest = rules.get("spindash_step") * (rules.get("spindash_max_charge") >> 8);
    return rules.get(spindash_speed) + fullest > rules.get("roll_speed_cap");
}
bool spindash_outruns_cap(const RuleSet& rules) { return outruns_roll_cap(rules, "spindash_speed"); }
bool super_spindash_outruns_cap(const RuleSet& rules) { return outruns_roll_cap(rules, "super_spindash_speed"); }

bool dashes_past_roll_cap(const RuleSet& rules, std::string_view dash_cap) {
    const bool has_dash = rules.get("drop_dash") != 0 || rules.get("drop_dash_as_posted") != 0;
    return has_dash && rules.get(dash_cap) > rules.get("roll_speed_cap");
}
bool dash_outruns_cap(const RuleSet& rules) { return dashes_past_roll_cap(rules, "drop_dash_cap"); }
bool super_dash_outruns_cap(const RuleSet& rules) { return dashes_past_roll_cap(rules, "super_drop_dash_cap"); }

constexpr std::string_view cuts_a_roll = "a roll goes sideways no faster than that";
constexpr std::string_view cuts_a_spring = "a spring throws him upwards no faster than that";
constexpr std::string_view cuts_a_dash = "a forward dash is no faster than that";

constexpr auto bluntings = std::to_array<Blunting>({
    {"spindash_speed", "roll_speed_cap", spindash_outruns_cap, cuts_a_roll},
    {"spindash_step", "roll_speed_cap", spindash_outruns_cap, cuts_a_roll},
    {"super_spindash_speed", "roll_speed_cap", super_spindash_outruns_cap, cuts_a_roll},
    {"spindash_rev", "spindash_max_charge", nullptr, "the charge goes no higher than that"},
    {"red_spring_speed", "rise_speed_cap", nullptr, cuts_a_spring},
    {"yellow_spring_speed", "rise_speed_cap", nullptr, cuts_a_spring},
    {"drop_dash_speed", "drop_dash_cap", nullptr, cuts_a_dash},
    {"super_drop_dash_speed", "super_drop_dash_cap", nullptr, cuts_a_dash},
    {"drop_dash_cap", "roll_speed_cap", dash_outruns_cap, cuts_a_roll},
    {"super_drop_dash_cap", "roll_speed_cap", super_dash_outruns_cap, cuts_a_roll},
});
}  // namespace

constinit const Cartridge cartridge{
    .name = "Sonic the Hedgehog 2 (World) (Rev A), known as REV01",
    .crc32 = 0x7B905383,
    .size = 0x100000,
    .checksum = 0xD951,
    .master_code = "ATBT-AA4E",
    .caveat =
        "Our patches are checked in an emulator, not on a console. A change of gravity also affects other objects.",
    .characters = 2,
    .patches = code_patches,
    .bluntings = bluntings,
    .main_source = "s2.asm",
    .routines_label = "Off_Objects",
};
}  // namespace subpixel::sonic::genesis::rom
