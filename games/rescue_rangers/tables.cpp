#include "subpixel/core/limits.hpp"
#include "subpixel/rescue_rangers/rescue_rangers.hpp"

namespace subpixel::rescue_rangers {
namespace {
using enum Certainty;

constexpr Domain pixels = range(-limits::level_pixels, limits::level_pixels - 1, unit::pixels);
constexpr Domain any_speed = range(-32768, 32767, unit::speed);
constexpr Domain speed_size = range(0, 32767, unit::speed);

constexpr std::array fields{
    Field{"x", pixels, "From the left; it never changes", read_only(member<&State::x>()), ours},
    Field{"y", pixels, "From the top", computed([](const State& s) { return s.y >> 8; }), inferred},
    Field{"y_sub", range(0, 255, unit::subpixels), "Fraction of y", computed([](const State& s) { return s.y & 0xFF; }),
          inferred},
    Field{"y_vel", any_speed, "Downward speed, which the next step applies", read_only(member<&State::y_vel>()),
          inferred},
    Field{"airborne", on_off, "He is in the air", read_only(member<&State::airborne>()), inferred},
};

// The code that was read is the European release's, as the rescue-rangers-amiga project documents it.
constexpr std::array rules{
    Rule{"takeoff_speed", range(-32768, -1, unit::speed), "Vertical speed as a jump starts",
         member<&Rules::takeoff_speed>(), read_from_code},
    Rule{"gravity", range(0, 32767, unit::acceleration),
         "Added to the vertical speed on each step; 81 to 90 would fit too", member<&Rules::gravity>(), inferred},
    Rule{"cut_below", speed_size, "Letting go of A ends a rise that is slower than this", member<&Rules::cut_below>(),
         read_from_code},
    Rule{"cut_speed", any_speed, "Vertical speed after that", member<&Rules::cut_speed>(), read_from_code},
    Rule{"fall_threshold", speed_size, "A fall faster than this goes straight to fall_speed",
         member<&Rules::fall_threshold>(), read_from_code},
    Rule{"fall_speed", speed_size, "The fastest fall", member<&Rules::fall_speed>(), read_from_code},
};

constexpr std::array events{EventInfo{"jumped", event::jumped, "He took off"},
                            EventInfo{"landed", event::landed, "He landed"}};
constexpr Rules stock;

constexpr GameInfo game{
    .name = "rescue-rangers",
    .title = "Chip 'n Dale Rescue Rangers (inferred)",
    .console = Console::nes,
    .buttons = button::a,
    .fields = fields,
    .rules = rules,
    .stock_rules = &stock,
    .events = events,
};
}  // namespace

std::span<const GameInfo* const> games() {
    static constexpr std::array all{&game};
    return all;
}
}  // namespace subpixel::rescue_rangers
