#pragma once
#include "subpixel/core/fixed.hpp"
#include "subpixel/sonic/genesis.hpp"
#include "tables.hpp"

namespace subpixel::sonic::genesis {
inline constexpr Domain velocity = range(-32768, 32767, unit::speed);
inline constexpr Domain fraction = range(0, 255, unit::subpixels);
inline constexpr Domain many_frames = range(0, 65535, unit::steps);

// A setter that changes what shows also brings what is hidden into line, so that play can go on from a recorded row.
inline constexpr auto fields = std::to_array<Field>({
    {"x", coordinate, "The centre, from the left",
     computed([](const State& s) { return s.x; }, [](State& s, int x) { s.x = s.swapper_x = word(x); })},
    {"x_sub", fraction, "The fraction of x", member<&State::x_sub>()},
    {"y", coordinate, "The centre, from the top",
     computed([](const State& s) { return s.y; }, [](State& s, int y) { s.y = s.swapper_y = word(y); })},
    {"y_sub", fraction, "The fraction of y", member<&State::y_sub>()},
    {"x_vel", velocity, "Speed to the right", member<&State::x_vel>()},
    {"y_vel", velocity, "Speed downwards", member<&State::y_vel>()},
    inert({"ground_speed", velocity, "Speed along the ground; it keeps its last value in the air",
           member<&State::ground_speed>()}),
    inert({"angle", any_angle, "The ground's: 0 floor, 64 left wall, 128 ceiling, 192 right wall",
           member<&State::angle>()}),
    {"airborne", on_off, "Off the ground", SUBPIXEL_SONIC_BIT(airborne)},
    {"rolling", on_off, "In a ball, as he also is in a jump",
     computed([](const State& s) -> bool { return s.rolling; },
              [](State& s, int rolling) {
                  if (s.rolling == (rolling != 0)) return;
                  s.rolling = s.curled = rolling != 0;
                  s.animation = s.last_animation = s.rolling ? Animation::roll : Animation::walk;
              })},
    {"facing_left", on_off, "Facing left", SUBPIXEL_SONIC_BIT(facing_left)},
    {"pushing", on_off, "Pushing against a wall or an object", SUBPIXEL_SONIC_BIT(pushing)},
    {"roll_jumping", on_off, "He jumped out of a roll and cannot steer",
     computed([](const State& s) -> bool { return s.roll_jumping; },
              [](State& s, int locked) {
                  if (!s.roll_jumping && locked != 0) s.curled = false;
                  s.roll_jumping = locked != 0;
              })},
    {"jumping", on_off, "In the air because of a jump", SUBPIXEL_SONIC_BIT(jumping)},
    {"underwater", on_off, "Below the water's surface",
     computed([](const State& s) -> bool { return s.underwater; },
              [](State& s, int wet) {
                  if (s.underwater != (wet != 0)) s.pace = wet != 0 ? Pace::wet : Pace::dry;
                  s.underwater = wet != 0;
              })},
    {"spindash", on_off, "Charging a spindash", SUBPIXEL_SONIC_BIT(spindash)},
    inert({"spindash_charge", range(0, 65535), "Each 256 adds to the launch; it keeps its value after release",
           member<&State::spindash_charge>()}),
    {"move_lock", few_frames, "Grounded frames left in which Left and Right are ignored", member<&State::move_lock>()},
    {"path", range(0, 1), "The collision path: 0 is a, 1 is b", SUBPIXEL_SONIC_BIT(path_b)},
    hidden({"ability", range(0, 255),
            "Tails: 1 sinks, 2 to 31 flap. Knuckles: 1 glide, 2 drop, 3 slide, 4 climb, 5 clamber",
            member<&State::ability>()}),
    hidden(inert({"ability_timer", range(0, 255), "Tails's fuel, or the way Knuckles glides (0 right, 128 left)",
                  member<&State::ability_timer>()})),
    hidden({"on_object", on_off, "Standing on a spring",
            computed([](const State& s) -> bool { return s.on_object; },
                     [](State& s, int on) {
                         if (s.on_object && on == 0) s.stood_on = 0;
                         s.on_object = on != 0;
                     })}),
    hidden({"super", on_off, "Super Sonic; it never runs out", SUBPIXEL_SONIC_BIT(super)}),
    hidden({"speed_shoes", many_frames, "Frames until the speed shoes run out; a monitor gives 1200",
            computed([](const State& s) { return s.speed_shoes; },
                     [](State& s, int frames) {
                         if (frames > s.speed_shoes) s.pace = Pace::shoes;
                         if (frames == 0 && s.speed_shoes > 0) s.pace = Pace::dry;
                         s.speed_shoes = static_cast<std::uint16_t>(frames);
                     })}),
    hidden({"jump_buttons", range(0, 7), "For a start only: those already held, so not pressed, as A 1, B 2 and C 4",
            computed([](const State& /*s*/) { return absent; },
                     [](State& s, int held) { s.jump_buttons = byte(held * button::a.bits); })}),
    hidden({"waited", many_frames, "For a start only: frames already spent waiting, which count towards impatience",
            computed([](const State& /*s*/) { return absent; },
                     [](State& s, int frames) {
                         if (frames == 0) return;
                         s.animation = s.last_animation = Animation::wait;
                         s.animation_clock = static_cast<std::uint16_t>(frames);
                     })}),
    hidden({"ducking", on_off, "A press now starts a spindash",
            computed([](const State& s) { return s.animation == Animation::duck && !s.airborne; },
                     [](State& s, int ducking) {
                         if ((ducking != 0) != (s.animation == Animation::duck))
                             s.animation = ducking != 0 ? Animation::duck : Animation::walk;
                     }),
            Certainty::read_from_code}),
    hidden(
        inert({"odd_frame", on_off, "The last frame was odd-numbered; Tails burns fuel on those",
               computed([](const State& s) { return s.frame % 2; }, [](State& s, int odd) { s.frame = byte(odd); })})),
    hidden({"jump_ability", range(0, 255), "The Drop Dash: 0 none, 1 available, 2 to 21 charging, 22 charged",
            member<&State::jump_ability>(), Certainty::ours}),
    hidden({"drop_dash", on_off, "The Drop Dash is charged", SUBPIXEL_SONIC_BIT(drop_dash), Certainty::ours}),
    hidden({"zipping", on_off, "He is inside solid ground, or it is pushing him through itself",
            read_only(SUBPIXEL_SONIC_BIT(zipping)), Certainty::ours}),
});
}  // namespace subpixel::sonic::genesis
