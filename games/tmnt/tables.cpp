#include "patches/cartridge.hpp"
#include "subpixel/tmnt/tmnt.hpp"

namespace subpixel::tmnt {
namespace {
using enum Certainty;
using enum RomSite::Part;

constexpr Domain any_speed = range(-32768, 32767, unit::speed);
constexpr Domain pixel = range(0, 255, unit::pixels);
constexpr Domain fraction = range(0, 255, unit::subpixels);
constexpr Domain ticks = range(0, 255, unit::steps);
constexpr Unit whole_speed{"px/step", 1};
constexpr std::array<std::string_view, 4> turtles{"leonardo", "raphael", "michelangelo", "donatello"};
constexpr std::array<std::string_view, 9> states{"standing", "walking",    "crouching", "",        "",
                                                 "",         "floor_gone", "air",       "spinning"};

template <Position8 State::*Axis>
constexpr Access whole_pixels() {
    return computed([](const State& s) { return (s.*Axis).pixel(); },
                    [](State& s, int value) { (s.*Axis).set_pixel(value); });
}

template <Position8 State::*Axis>
constexpr Access subpixels() {
    return computed([](const State& s) { return (s.*Axis).subpixel(); },
                    [](State& s, int value) { (s.*Axis).set_subpixel(value); });
}

constexpr std::array fields{
    Field{"x", pixel, "Centre, from the left", whole_pixels<&State::x>(), recorded},
    Field{"x_sub", fraction, "Fraction of x; collisions never clear it", subpixels<&State::x>(), recorded},
    Field{"y", pixel, "Centre, from the top; the floor is 20 px lower", whole_pixels<&State::y>(), recorded},
    Field{"y_sub", fraction, "Fraction of y", subpixels<&State::y>(), recorded},
    Field{"x_vel", any_speed, "Sideways speed, which the next step applies", member<&State::x_vel>(), recorded},
    Field{"y_vel", any_speed, "Downward speed, which the next step applies", member<&State::y_vel>(), recorded},
    Field{"state",
          {.max = 8, .labels = states},
          "What he is doing; 8 lasts from the start of the spin until he lands",
          member<&State::action>(),
          recorded},
    Field{.name = "counter",
          .domain = ticks,
          .meaning = "Steps since take-off, up to high_tick",
          .access = member<&State::counter>(),
          .certainty = recorded,
          .inert = true},
    Field{.name = "a_held",
          .domain = on_off,
          .meaning = "A has been down ever since take-off",
          .access = member<&State::a_held>(),
          .certainty = recorded,
          .inert = true},
    Field{"facing_left", on_off, "He faces left", member<&State::facing_left>(), recorded},
    Field{"attacking", on_off, "A swing is running", computed([](const State& s) { return s.swing != Swing::none; }),
          recorded},
    Field{"spinning", on_off, "The spin is showing", read_only(member<&State::spinning>()), recorded},
    Field{"box_half_height", pixel, "Half the height of the box that enemies hit",
          read_only(member<&State::box_half_height>()), recorded},
    Field{.name = "turtle",
          .domain = one_of(turtles),
          .meaning = "Who plays, by name or from 0; only the swings differ",
          .access = member<&State::turtle>(),
          .certainty = recorded,
          .traced = false},
    Field{.name = "airborne",
          .domain = on_off,
          .meaning = "He has no floor under him",
          .access = computed([](const State& s) { return s.action >= Action::floor_gone; }),
          .certainty = recorded,
          .traced = false},
};

// All in bank 4 of the USA cartridge, as the TMNT-1-NES Fix Project's source has them.
constexpr std::array takeoff_sites{RomSite{0x9E61, high_byte}, RomSite{0x9E66, low_byte}};
constexpr std::array short_speed_sites{RomSite{0xA02C, high_byte}, RomSite{0xA02E, low_byte}};
constexpr std::array high_speed_sites{RomSite{0xA044, high_byte}, RomSite{0xA046, low_byte}};
constexpr std::array gravity_sites{RomSite{0xA5F5, low_byte}, RomSite{0xA5FD, high_byte}};
constexpr std::array short_tick_sites{RomSite{0xA01D, whole_byte}};
constexpr std::array high_tick_sites{RomSite{0xA015, whole_byte}, RomSite{0xA021, whole_byte},
                                     RomSite{0xA091, whole_byte}, RomSite{0xA1BB, whole_byte}};
constexpr std::array rise_cap_sites{RomSite{0xA601, whole_byte}, RomSite{0xA605, whole_byte}};
constexpr std::array fall_cap_sites{RomSite{0xA609, whole_byte}, RomSite{0xA60D, whole_byte}};
constexpr std::array walk_sites{RomSite{0xA77F, high_byte}, RomSite{0xA780, low_byte}, RomSite{0xA781, high_byte, true},
                                RomSite{0xA782, low_byte, true}};

template <SwingLengths Rules::*Who, std::uint8_t SwingLengths::*Way>
constexpr Rule swing(std::string_view name, Certainty certainty) {
    return {name, range(1, 255, unit::steps), "How long this swing lasts", member<Who, Way>(), certainty};
}

constexpr std::array rules{
    Rule{"takeoff_speed", any_speed, "Vertical speed as every jump starts", member<&Rules::takeoff_speed>(), recorded,
         takeoff_sites},
    Rule{"short_speed", any_speed, "Vertical speed given at short_tick if A was let go", member<&Rules::short_speed>(),
         recorded, short_speed_sites},
    Rule{"high_speed", any_speed, "Vertical speed given at high_tick if A is still down", member<&Rules::high_speed>(),
         recorded, high_speed_sites},
    Rule{"gravity", range(0, 32767, unit::acceleration), "Added to the vertical speed on each step in the air",
         member<&Rules::gravity>(), recorded, gravity_sites},
    Rule{"short_tick", ticks, "The step of a jump on which a released A cuts it short", member<&Rules::short_tick>(),
         recorded, short_tick_sites},
    Rule{"high_tick", ticks, "The step of a jump on which a held A boosts it", member<&Rules::high_tick>(), recorded,
         high_tick_sites},
    Rule{"rise_cap", range(-128, -1, whole_speed), "Lowest whole part of the vertical speed",
         member<&Rules::rise_cap>(), recorded, rise_cap_sites},
    Rule{"fall_cap", range(0, 127, whole_speed), "Highest whole part of the vertical speed", member<&Rules::fall_cap>(),
         recorded, fall_cap_sites},
    Rule{"walk_speed", range(0, 32767, unit::speed), "Sideways speed, on the ground and in the air",
         member<&Rules::walk_speed>(), recorded, walk_sites},
    Rule{"spin", on_off, "A boosted jump spins, with a smaller box; off is our redesign", member<&Rules::spin>(), ours,
         rom::spin_sites},
    Rule{"double_jump", on_off, "One jump height, and a second press in the air gives high_speed",
         member<&Rules::double_jump>(), ours},
    swing<&Rules::leonardo, &SwingLengths::forward>("leonardo_swing_forward", recorded),
    swing<&Rules::leonardo, &SwingLengths::up>("leonardo_swing_up", read_from_code),
    swing<&Rules::leonardo, &SwingLengths::down>("leonardo_swing_down", recorded),
    swing<&Rules::raphael, &SwingLengths::forward>("raphael_swing_forward", recorded),
    swing<&Rules::raphael, &SwingLengths::up>("raphael_swing_up", recorded),
    swing<&Rules::raphael, &SwingLengths::down>("raphael_swing_down", read_from_code),
    swing<&Rules::michelangelo, &SwingLengths::forward>("michelangelo_swing_forward", recorded),
    swing<&Rules::michelangelo, &SwingLengths::up>("michelangelo_swing_up", recorded),
    swing<&Rules::michelangelo, &SwingLengths::down>("michelangelo_swing_down", recorded),
    swing<&Rules::donatello, &SwingLengths::forward>("donatello_swing_forward", recorded),
    swing<&Rules::donatello, &SwingLengths::up>("donatello_swing_up", recorded),
    swing<&Rules::donatello, &SwingLengths::down>("donatello_swing_down", recorded),
    Rule{"left_limit", pixel, "Least x", member<&Rules::left_limit>(), recorded},
    Rule{"right_limit", pixel, "Greatest x", member<&Rules::right_limit>(), recorded},
    Rule{"top_limit", range(1, 255, unit::pixels), "Least y; a jump stops rising here", member<&Rules::top_limit>(),
         recorded},
    Rule{"standing_half_height", pixel, "Half the height of the usual box", member<&Rules::standing_half_height>(),
         recorded},
    Rule{"crouching_half_height", pixel, "The same, crouching or swinging down",
         member<&Rules::crouching_half_height>(), recorded},
    Rule{"spinning_half_height", pixel, "The same, in the spin", member<&Rules::spinning_half_height>(), recorded},
};

constexpr std::array events{
    EventInfo{"lost", player_lost, "He has dropped out of the room"},
    EventInfo{"jumped", event::jumped, "He took off"},
    EventInfo{"cut_short", event::cut_short, "The jump became the short one"},
    EventInfo{"boosted", event::boosted, "The jump became the high one, or he jumped again"},
    EventInfo{"bumped", event::bumped, "His head met a ceiling"},
    EventInfo{"landed", event::landed, "He landed"},
    EventInfo{"swung", event::swung, "A swing began"},
};

constexpr std::array guides{SearchGuide{"x", 4, "x_vel"}, SearchGuide{"y", 4, "y_vel"}, SearchGuide{"y_vel", 256}};
constexpr Rules stock;

constexpr GameInfo game{
    .name = "tmnt",
    .title = "Teenage Mutant Ninja Turtles",
    .console = Console::nes,
    .frames_per_step = 2,
    .buttons = button::directions | button::a | button::b,
    .fields = fields,
    .rules = rules,
    .stock_rules = &stock,
    .events = events,
    .guides = guides,
    .cartridge = &rom::usa,
};
}  // namespace

std::span<const GameInfo* const> games() {
    static constexpr std::array all{&game};
    return all;
}
}  // namespace subpixel::tmnt
