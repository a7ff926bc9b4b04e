// Sonic 1 REV01, Sonic 2 REV01 and Sonic 3 & Knuckles, as Sonic Retro's disassemblies lay out their RAM.
#include "ram_map.hpp"

#include <algorithm>

#include "sonic2_menus.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic {
namespace {
using enum RamCell::Kind;
constexpr std::uint32_t none = RamCell::nowhere;

struct Row {
    std::string_view name;
    RamCell::Kind kind;
    std::array<std::uint32_t, 3> addresses;  ///< In Sonic 1, 2 and 3 & Knuckles.
    std::string_view base{};
};

constexpr Row only_sonic2(std::string_view name, RamCell::Kind kind, std::uint32_t address,
                          std::string_view base = {}) {
    return {name, kind, {none, address, none}, base};
}

constexpr std::string_view player = "player", sidekick = "sidekick";
constexpr std::array rows{
    Row{"game_mode", byte, {0xF600, 0xF600, 0xF600}},
    Row{"clock", word, {0xFE04, 0xFE04, 0xFE04}},
    Row{"vblank_routine", byte, {0xF62A, 0xF62A, 0xF62A}},
    Row{"pad", byte, {0xF604, 0xF604, 0xF604}},
    Row{"pad_locked", byte, {0xF7CC, 0xF7CC, 0xF7CA}},
    Row{"two_players", word, {none, 0xFFD8, 0xFFE8}},
    Row{"debug_mode", word, {0xFE08, 0xFE08, 0xFE08}},
    Row{"zone", byte, {0xFE10, 0xFE10, 0xFE10}},
    Row{"act", byte, {0xFE11, 0xFE11, 0xFE11}},
    Row{"camera_left", signed_word, {0xF728, 0xEEC8, 0xEE14}},
    Row{"camera_right", signed_word, {0xF72A, 0xEECA, 0xEE16}},
    Row{"camera_top", signed_word, {0xF72C, 0xEECC, 0xEE18}},
    Row{"camera_bottom", signed_word, {0xF72E, 0xEECE, 0xEE1A}},
    Row{"boss", byte, {0xF7AA, 0xF7AA, none}},
    Row{"has_water", byte, {none, 0xF730, 0xF730}},
    Row{"water_y", signed_word, {0xF646, 0xF646, 0xF646}},
    Row{"super", byte, {none, 0xFE19, 0xFE19}},
    Row{player, byte, {0xD000, 0xB000, 0xB000}},
    Row{"character", byte, {none, none, 0x38}, player},
    Row{"routine", byte, {0x24, 0x24, 0x05}, player},
    Row{"held_by_object", byte, {0xF7C8, none, none}},
    Row{"object_control", byte, {none, 0x2A, 0x2E}, player},
    Row{"x", signed_word, {0x08, 0x08, 0x10}, player},
    Row{"x_sub", byte, {2, 2, 2}, "x"},
    Row{"y", signed_word, {0x0C, 0x0C, 0x14}, player},
    Row{"y_sub", byte, {2, 2, 2}, "y"},
    Row{"x_vel", signed_word, {0x10, 0x10, 0x18}, player},
    Row{"y_vel", signed_word, {0x12, 0x12, 0x1A}, player},
    Row{"ground_speed", signed_word, {0x14, 0x14, 0x1C}, player},
    Row{"half_height", byte, {0x16, 0x16, 0x1E}, player},
    Row{"animation", byte, {0x1C, 0x1C, 0x20}, player},
    Row{"animation_frame", byte, {none, 0x1B, none}, player},
    Row{"animation_delay", byte, {none, 0x1E, none}, player},
    Row{"status", byte, {0x22, 0x22, 0x2A}, player},
    Row{"angle", byte, {0x26, 0x26, 0x26}, player},
    Row{"move_lock", word, {0x3E, 0x2E, 0x32}, player},
    Row{"jumping", byte, {0x3C, 0x3C, 0x40}, player},
    Row{"spindash", byte, {none, 0x39, 0x3D}, player},
    Row{"spindash_charge", word, {none, 0x3A, 0x3E}, player},
    Row{"solid_bit", byte, {none, 0x3E, 0x46}, player},
    Row{"shoes_frames", word, {0x34, 0x34, none}, player},
    Row{"shoes_eighths", byte, {none, none, 0x36}, player},
    Row{"ability", byte, {none, none, 0x2F}, player},
    Row{"ability_timer", byte, {none, none, 0x25}, player},

    // Whole acts.
    only_sonic2("vint", long_word, 0xFE0C),
    only_sonic2("rings", word, 0xFE20),
    only_sonic2("camera_x", signed_word, 0xEE00),
    only_sonic2("camera_y", signed_word, 0xEE04),
    only_sonic2("checkpoint", byte, 0xFE30),
    only_sonic2("emeralds", byte, 0xFFB1),
    only_sonic2("bonus_changed", byte, 0xF7D6),
    only_sonic2("air", byte, 0x28, player),
    only_sonic2("powers", byte, 0x2B, player),
    only_sonic2("invulnerable", word, 0x30, player),
    only_sonic2("invincible_frames", word, 0x32, player),
    only_sonic2(sidekick, byte, 0x40, player),
    only_sonic2("tails_x", signed_word, 0x08, sidekick),
    only_sonic2("tails_x_sub", byte, 2, "tails_x"),
    only_sonic2("tails_y", signed_word, 0x0C, sidekick),
    only_sonic2("tails_y_sub", byte, 2, "tails_y"),
    only_sonic2("tails_x_vel", signed_word, 0x10, sidekick),
    only_sonic2("tails_y_vel", signed_word, 0x12, sidekick),
    only_sonic2("tails_ground_speed", signed_word, 0x14, sidekick),
    only_sonic2("tails_status", byte, 0x22, sidekick),
    only_sonic2("tails_angle", byte, 0x26, sidekick),

    // Menus.
    only_sonic2("title_option", byte, 0xFF86),
    only_sonic2("options_box", byte, 0xFF8C),
    only_sonic2("player_option", word, 0xFF72),
    only_sonic2("sound_test", word, 0xFF84),
    only_sonic2("cheat_progress", word, 0xFFD4),
    only_sonic2("level_select", byte, 0xFFD0),
    only_sonic2("selected_act", word, 0xFF82),
};

enum Version : std::uint8_t { first, second, third };

template <Version Which>
constexpr auto cells = [] {
    std::array<RamCell, rows.size()> result;
    std::transform(rows.begin(), rows.end(), result.begin(), [](const Row& row) {
        return RamCell{row.name, row.addresses[Which], row.kind, row.base};
    });
    return result;
}();

// The games' own numbers.
constexpr Value level_mode = 0x0C;
constexpr Value routine_normal = 2, routine_hurt = 4, routine_dead = 6;
constexpr Value all_emeralds = 7;
constexpr Value sonic_object = 1, tails_object = 2;
constexpr Value path_b_bit = 0x0E;
constexpr Value labyrinth_zone = 1;
constexpr Value curled_half_height = 14;
constexpr Value wait_animation = 5, duck_animation = 8, blink_animation = 0x0A, get_up_animation = 0x0B;
constexpr int screen_width = 320, screen_height = 224;
enum Status : std::uint8_t { facing_left, airborne, rolling, on_object, roll_jumping, pushing, underwater };
enum Power : std::uint8_t { shield, stars, shoes };

/// The first byte of the player's object is its type, which tells each game's ROM from the others'. In Sonic 3 &
/// Knuckles it is the top of a code address.
template <Version Which>
bool in_level(const Ram& ram) {
    const Value type = ram[player];
    const bool is_player =
        Which == third ? type == 0 : type == sonic_object || (Which == second && type == tails_object);
    return ram["game_mode"] == level_mode && is_player && ram["two_players"] == 0 && ram["debug_mode"] == 0;
}

template <Version Which>
bool playing(const Ram& ram) {
    return in_level<Which>(ram) && (ram["routine"] == routine_normal || ram["routine"] == routine_hurt);
}

bool is_held(const Ram& ram) { return ram["held_by_object"] != 0 || ram["object_control"] != 0; }
bool in_control(const Ram& ram) { return ram["pad_locked"] == 0 && !is_held(ram); }
bool has_ability(const Ram& ram) { return ram["character"] != 0; }
bool is_boss_locked(const Ram& ram) { return ram["boss"] != 0; }

template <Status Bit>
Value status(const Ram& ram) {
    return ram.bit("status", Bit);
}

constexpr std::array columns{
    RamValue{"x"},
    RamValue{"x_sub"},
    RamValue{"y"},
    RamValue{"y_sub"},
    RamValue{"x_vel"},
    RamValue{"y_vel"},
    RamValue{"ground_speed"},
    RamValue{"angle"},
    RamValue{"airborne", status<airborne>},
    RamValue{"rolling", status<rolling>},
    RamValue{"facing_left", status<facing_left>},
    RamValue{"pushing", status<pushing>},
    RamValue{"roll_jumping", status<roll_jumping>},
    RamValue{"jumping", [](const Ram& ram) -> Value { return ram["jumping"] != 0; }},
    RamValue{"underwater", status<underwater>},
    RamValue{"spindash", [](const Ram& ram) -> Value { return ram["spindash"] != 0; }},
    RamValue{"spindash_charge"},
    RamValue{"move_lock"},
    RamValue{"path", [](const Ram& ram) -> Value { return ram["solid_bit"] == path_b_bit; }},
    RamValue{.name = "ability", .applies = has_ability},
    RamValue{.name = "ability_timer", .applies = has_ability},
};

/// Sonic 3 & Knuckles counts the shoes down only when its clock is a multiple of 8.
Value shoes_left(const Ram& ram) {
    return ram["shoes_eighths"] > 0 ? ram["shoes_eighths"] * 8 - ram["clock"] % 8 : ram["shoes_frames"];
}

/// Only Sonic 2's Sonic grows impatient. Each picture of his wait lasts six frames, which the delay counts down.
Value waited(const Ram& ram) {
    if (ram[player] != sonic_object || ram["super"] != 0 || ram["animation"] != wait_animation) return 0;
    return ram["animation_frame"] * 6 - ram["animation_delay"];
}

constexpr RamPad pad{
    {button::up, button::down, button::left, button::right, button::b, button::c, button::a, button::start}};

constexpr std::array start{
    RamValue{"super", [](const Ram& ram) -> Value { return ram["super"] != 0; }},
    RamValue{"speed_shoes", shoes_left},
    RamValue{"waited", waited},
    RamValue{"ducking", [](const Ram& ram) -> Value { return ram["animation"] == duck_animation; }},
    RamValue{"odd_frame", [](const Ram& ram) -> Value { return ram.bit("clock", 0); }, has_ability},
    RamValue{"jump_buttons",
             [](const Ram& ram) -> Value { return (pad.decode(ram["pad"]) & button::abc).bits / button::a.bits; }},
};

template <Version Which>
constexpr std::array world{
    RamValue{"left", [](const Ram& ram) { return ram["camera_left"]; }},
    RamValue{"right", [](const Ram& ram) { return ram["camera_right"] + screen_width; }},
    RamValue{"top", [](const Ram& ram) { return ram["camera_top"]; }},
    RamValue{"bottom", [](const Ram& ram) { return ram["camera_bottom"] + screen_height; }},
    RamValue{"water_y", nullptr,
             [](const Ram& ram) { return Which == first ? ram["zone"] == labyrinth_zone : ram["has_water"] != 0; }},
    RamValue{"boss_lock", [](const Ram& ram) -> Value { return is_boss_locked(ram); }, is_boss_locked},
};

/// Sonic 2's zones by number. Metropolis takes two numbers, to have a third act.
constexpr std::array<std::string_view, 17> zones{"EHZ", "",    "",    "",    "MTZ", "MTZ", "WFZ", "HTZ", "",
                                                 "",    "OOZ", "MCZ", "CNZ", "CPZ", "DEZ", "ARZ", "SCZ"};
constexpr std::size_t metropolis_act_3 = 5;

bool is_known_act(const Ram& ram) {
    const auto zone = static_cast<std::size_t>(ram["zone"]);
    return zone < zones.size() && !zones[zone].empty();
}

bool is_fresh(const Ram& ram) { return ram["clock"] == 0 && ram["checkpoint"] == 0; }
bool has_sidekick(const Ram& ram) { return ram[sidekick] == tails_object; }
Value is_dead(const Ram& ram) { return ram["routine"] >= routine_dead; }

constexpr std::array act_columns{
    RamValue{"on_object", status<on_object>},
    RamValue{"rings"},
    RamValue{"hurt", [](const Ram& ram) -> Value { return ram["routine"] == routine_hurt; }},
    RamValue{"invulnerable"},
    RamValue{"shield", [](const Ram& ram) -> Value { return ram.bit("powers", shield); }},
    RamValue{"invincible", [](const Ram& ram) { return ram.bit("powers", stars) ? ram["invincible_frames"] : 0; }},
    RamValue{"speed_shoes", [](const Ram& ram) { return ram.bit("powers", shoes) ? ram["shoes_frames"] : 0; }},
    RamValue{"air"},
    RamValue{"dead", is_dead},
    RamValue{"camera_x"},
    RamValue{"camera_y"},
    RamValue{"lag", [](const Ram& /*ram*/) { return absent; }},  // It is part of the input.
    RamValue{"tails_x", nullptr, has_sidekick},
    RamValue{"tails_x_sub", nullptr, has_sidekick},
    RamValue{"tails_y", nullptr, has_sidekick},
    RamValue{"tails_y_sub", nullptr, has_sidekick},
    RamValue{"tails_x_vel", nullptr, has_sidekick},
    RamValue{"tails_y_vel", nullptr, has_sidekick},
    RamValue{"tails_ground_speed", nullptr, has_sidekick},
    RamValue{"tails_angle", nullptr, has_sidekick},
    RamValue{"tails_airborne", [](const Ram& ram) -> Value { return ram.bit("tails_status", airborne); }, has_sidekick},
    RamValue{"tails_rolling", [](const Ram& ram) -> Value { return ram.bit("tails_status", rolling); }, has_sidekick},
};

constexpr RamAct whole_act{
    .modelled = is_known_act,
    .fresh = is_fresh,
    .dying = [](const Ram& ram) { return in_level<second>(ram) && ram["routine"] == routine_dead; },
    .over = [](const Ram& ram) { return ram["bonus_changed"] != 0; },
    .columns = act_columns,
    .video_counter = "vint",
    // No object that we model reads more than the counter's low five bits.
    .period = 32,
    .guide = sonic2_menu_guide,
};

void name_act(const Ram& ram, RamScene& scene) {
    const auto zone = static_cast<std::size_t>(ram["zone"]);
    scene.level.set("zone", Node::of_text(zones[zone]));
    scene.level.set("act", Node::of_integer(zone == metropolis_act_3 ? 3 : ram["act"] + 1));
    if (has_sidekick(ram)) scene.sidekick = "tails";
    if (ram["emeralds"] == all_emeralds)
        scene.unread_by_act.emplace_back("the seven emeralds, with which he can turn Super");
}

template <Version Which>
RamScene scene(const Ram& ram) {
    RamScene result;
    if (Which == second && is_known_act(ram)) name_act(ram, result);
    if (ram[player] == tails_object || ram["character"] == 1) result.character = "tails";
    if (ram["character"] == 2) result.character = "knuckles";

    const bool waking = ram["animation"] == blink_animation || ram["animation"] == get_up_animation;
    if (Which == second && waking) result.unread.emplace_back("his waking from a long wait");
    const bool looks_curled = ram.bit("status", rolling) && !ram.bit("status", roll_jumping);
    if (looks_curled != (ram["half_height"] == curled_half_height)) {
        result.unread.emplace_back("his height, which is not what his status implies");
    }
    if (ram.bit("status", on_object)) result.unread.emplace_back("the object that he is standing on");
    if (is_held(ram)) result.unread.emplace_back("the object that is holding him");
    if (ram["pad_locked"] != 0) result.unread.emplace_back("the lock on his controls");
    if (ram["routine"] == routine_hurt) result.unread.emplace_back("the hit that he is reeling from");
    return result;
}

template <Version Which>
constexpr RamMap map{
    .cells = cells<Which>,
    .pad = pad,
    .playing = playing<Which>,
    .in_control = in_control,
    .busy = [](const Ram& ram) { return ram["vblank_routine"] == 0; },
    .columns = columns,
    .start = start,
    .world = world<Which>,
    .scene = scene<Which>,
    .act = Which == second ? &whole_act : nullptr,
    .tested = true,
};
}  // namespace

const RamMap* ram_map(const GameInfo& game) {
    if (&game == &genesis::sonic1) return &map<first>;
    if (&game == &genesis::sonic2) return &map<second>;
    return &game == &genesis::sonic3k ? &map<third> : nullptr;
}
}  // namespace subpixel::sonic
