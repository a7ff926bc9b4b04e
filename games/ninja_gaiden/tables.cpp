#include "subpixel/ninja_gaiden/ninja_gaiden.hpp"

namespace subpixel::ninja_gaiden {
namespace {
using enum Certainty;
using enum RomSite::Part;

constexpr Domain pixel = range(0, 255, unit::pixels);
constexpr Domain speed_size = range(0, 32767, unit::speed);
constexpr Domain whole_rise = range(-128, 0, {"px/step", 1});
constexpr Domain length = range(1, 255, unit::steps);
constexpr std::array<std::string_view, 13> actions{"stand",   "run",       "crouch", "sword", "crouching_sword",
                                                   "jump",    "air_sword", "",       "throw", "air_throw",
                                                   "hold_on", "",          "climb"};

constexpr std::array fields{
    Field{"x", pixel, "His feet, from the left",
          computed([](const State& s) { return s.x.pixel(); }, [](State& s, int x) { s.x.set_pixel(x); }), recorded},
    Field{"x_sub", range(0, 255, unit::subpixels), "Fraction of x; y has none",
          computed([](const State& s) { return s.x.subpixel(); }, [](State& s, int x) { s.x.set_subpixel(x); }),
          recorded},
    Field{"y", pixel, "His feet, from the top of the screen; the room begins at 64", member<&State::y>(), recorded},
    Field{"y_vel", range(-32768, 32767, unit::speed),
          "Downward speed, whose whole pixels move him in the air; it stays when he lands or grabs",
          member<&State::y_vel>(), recorded},
    Field{"x_speed", speed_size, "The size of a sideways step, taken only while Left or Right is held",
          member<&State::x_speed>(), recorded},
    Field{"airborne", on_off, "He neither stands nor holds on", member<&State::airborne>(), recorded},
    Field{"facing_left", on_off, "He faces left", member<&State::facing_left>(), recorded},
    Field{"attacking", on_off, "He cannot begin another swing", read_only(member<&State::attacking>()), recorded},
    Field{"action", {.max = 12, .labels = actions}, "What he is doing", read_only(member<&State::action>()), recorded},
    Field{"contact", range(0, 255),
          "The sum of: 1 stopped and 2 held on the right, 4 stopped and 8 held on the left, 16 floor, 32 ladder, 128 "
          "loose",
          member<&State::contact>(), recorded},
};

// All in the fixed bank of the USA cartridge, as 0xe1f's disassembly has them. A jump has one copy of its code for no
// side held, one for Right and one for Left.
constexpr std::array takeoff_sites{RomSite{0xED04, whole_byte}, RomSite{0xEDA8, whole_byte},
                                   RomSite{0xEE4C, whole_byte}};
constexpr std::array wall_jump_sites{RomSite{0xEC43, whole_byte}};
constexpr std::array gravity_sites{RomSite{0xEB94, low_byte}, RomSite{0xEB9A, high_byte}};
constexpr std::array run_sites{RomSite{0xEEE8, low_byte}, RomSite{0xEEEC, high_byte}};
constexpr std::array back_sites{RomSite{0xEEF1, low_byte}, RomSite{0xEEF5, high_byte}};

constexpr std::array rules{
    Rule{"takeoff_speed", whole_rise, "Vertical speed as a jump starts", member<&Rules::takeoff_speed>(), recorded,
         takeoff_sites},
    Rule{"wall_jump_speed", whole_rise, "The same, off a wall or a ladder", member<&Rules::wall_jump_speed>(), recorded,
         wall_jump_sites},
    Rule{"gravity", range(0, 32767, unit::acceleration),
         "Added to the vertical speed on each step in the air; enemies have their own", member<&Rules::gravity>(),
         recorded, gravity_sites},
    Rule{"run_speed", speed_size, "Sideways speed on the ground, and in the air the way that he faces",
         member<&Rules::run_speed>(), recorded, run_sites},
    Rule{"back_speed", speed_size, "Sideways speed in the air, backwards", member<&Rules::back_speed>(), recorded,
         back_sites},
    Rule{"sword_steps", length, "How long a swing on the ground lasts", member<&Rules::sword_steps>(), recorded},
    Rule{"air_sword_steps", length, "The same, in the air", member<&Rules::air_sword_steps>(), recorded},
    Rule{"throw_steps", length, "How long a throw lasts", member<&Rules::throw_steps>(), recorded},
    Rule{"landing_depth", range(1, Room::cell_size, unit::pixels),
         "He lands only if his feet are less than this far into a floor", member<&Rules::landing_depth>(),
         read_from_code},
    Rule{"left_limit", pixel, "The least x from which he can step left", member<&Rules::left_limit>(), read_from_code},
    Rule{"right_limit", pixel, "The x at which he stops going right", member<&Rules::right_limit>(), recorded},
};

constexpr std::array events{
    EventInfo{"lost", player_lost, "He has left the screen, below or above"},
    EventInfo{"jumped", event::jumped, "He took off from a floor"},
    EventInfo{"landed", event::landed, "He landed"},
    EventInfo{"grabbed", event::grabbed, "He caught a wall or a ladder"},
    EventInfo{"wall_jumped", event::wall_jumped, "He jumped off one"},
    EventInfo{"swung", event::swung, "A swing or a throw began"},
};

constexpr std::array guides{SearchGuide{"x", 4}, SearchGuide{"y", 4, "y_vel"}, SearchGuide{"y_vel", 256},
                            SearchGuide{"facing_left", 1}};
constexpr Rules stock;
constexpr Cartridge usa{
    .name = "Ninja Gaiden (USA)",
    .crc32 = 0x7C4A72D8,
    .bank = 7,
    .caveat = "The addresses work in its movement code, but the changes are untried in the full game."};

constexpr GameInfo game{
    .name = "ninja-gaiden",
    .title = "Ninja Gaiden",
    .console = Console::nes,
    .buttons = read_buttons,
    .fields = fields,
    .rules = rules,
    .stock_rules = &stock,
    .events = events,
    .guides = guides,
    .cartridge = &usa,
};
}  // namespace

std::span<const GameInfo* const> games() {
    static constexpr std::array all{&game};
    return all;
}
}  // namespace subpixel::ninja_gaiden
