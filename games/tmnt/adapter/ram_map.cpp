// The USA cartridge, read from the TMNT-1-NES Fix Project's source and the notes of TMNT-NES-Remastered.
#include "ram_map.hpp"

namespace subpixel::tmnt {
namespace {
constexpr std::array cells{
    RamCell{"game_state", 0x1B},  RamCell{"clock", 0x1E},         RamCell{"busy", 0x1F},
    RamCell{"pad_pressed", 0x30}, RamCell{"pad", 0x32},           RamCell{"game_mode", 0x34},
    RamCell{"paused", 0x35},      RamCell{"opening_timer", 0x3D}, RamCell{"side_view", 0x5C},
    RamCell{"turtle", 0x67},      RamCell{"scene", 0xB5},         RamCell{"sprite_flags", 0x450},
    RamCell{"y", 0x460},          RamCell{"y_sub", 0x470},        RamCell{"x", 0x480},
    RamCell{"x_sub", 0x490},      RamCell{"y_vel_high", 0x4B0},   RamCell{"y_vel_low", 0x4C0},
    RamCell{"x_vel_high", 0x4E0}, RamCell{"x_vel_low", 0x4F0},    RamCell{"state", 0x510},
    RamCell{"counter", 0x520},    RamCell{"a_held", 0x530},       RamCell{"attack_flags", 0x540},
};

/// The entries of the two jump tables, at $C558 and $CB26, that lead to the loop of a room or of the overworld.
constexpr Value in_game = 4;
constexpr Value in_level = 6;

bool playing(const Ram& ram) {
    return ram["game_state"] == in_game && ram["game_mode"] == in_level && ram["side_view"] != 0 && ram["paused"] == 0;
}

/// The turtle moves on the odd frames, and the enemies on the even ones.
bool stepping(const Ram& ram) { return ram.bit("clock", 0) && ram["opening_timer"] == 0 && ram["scene"] == 0; }

Value speed(Value high, Value low) { return static_cast<std::int16_t>(high << 8 | low); }
Value attacking(const Ram& ram) { return ram.bit("attack_flags", 2); }
/// The game works these out from the animation, through tables in the ROM.
Value not_in_ram(const Ram& /*ram*/) { return absent; }

constexpr std::array columns{
    RamValue{"x"},
    RamValue{"x_sub"},
    RamValue{"y"},
    RamValue{"y_sub"},
    RamValue{"x_vel", [](const Ram& ram) { return speed(ram["x_vel_high"], ram["x_vel_low"]); }},
    RamValue{"y_vel", [](const Ram& ram) { return speed(ram["y_vel_high"], ram["y_vel_low"]); }},
    RamValue{"state"},
    RamValue{"counter"},
    RamValue{"a_held", [](const Ram& ram) -> Value { return ram.bit("a_held", 7); }},
    RamValue{"facing_left", [](const Ram& ram) -> Value { return ram.bit("sprite_flags", 0); }},
    RamValue{"attacking", attacking},
    RamValue{"spinning", not_in_ram},
    RamValue{"box_half_height", not_in_ram},
};

constexpr std::array start{RamValue{"turtle"}};

RamScene scene(const Ram& ram) {
    RamScene result{.unread = {"scrolling (x is on the screen)", "the buttons held before frame 1"}};
    if (attacking(ram) != 0) result.unread.emplace_back("the swing under way");
    return result;
}
}  // namespace

constexpr RamMap ram_map{
    .cells = cells,
    .pad = {.bits = {button::right, button::left, button::down, button::up, button::start, button::select, button::b,
                     button::a},
            .read_late = true},
    .playing = playing,
    .in_control = [](const Ram& ram) { return ram["opening_timer"] == 0; },
    .stepping = stepping,
    .busy = [](const Ram& ram) { return ram["busy"] != 0; },
    .columns = columns,
    .start = start,
    .scene = scene,
};
}  // namespace subpixel::tmnt
