#pragma once
#include "subpixel/core/fixed.hpp"
#include "subpixel/sonic/genesis.hpp"
#include "tables.hpp"

namespace subpixel::sonic::genesis {
inline constexpr Domain velocity = range(-32768, 32767, unit::speed);
inline constexpr Domain fraction = range(0, 255, unit::subpixels);
inline constexpr Domain many_frames = range(0, 65535, unit::steps);

#define SUBPIXEL_GENESIS_BIT(name) SUBPIXEL_SONIC_BIT_OF(Player, name)

// A setter that changes what shows also brings what is hidden into line, so that play can go on from a recorded row.
inline constexpr auto fields = std::to_array<Field>({
    {"x", coordinate, "The centre, from the left",
     computed([](const Player& s) { return s.x; }, [](Player& s, int x) { s.x = s.swapper_x = word(x); }),
     Certainty::recorded},
    {"x_sub", fraction, "The fraction of x", member<&Player::x_sub>(), Certainty::recorded},
    {"y", coordinate, "The centre, from the top",
     computed([](const Player& s) { return s.y; }, [](Player& s, int y) { s.y = s.swapper_y = word(y); }),
     Certainty::recorded},
    {"y_sub", fraction, "The fraction of y", member<&Player::y_sub>(), Certainty::recorded},
    {"x_vel", velocity, "Speed to the right", member<&Player::x_vel>(), Certainty::recorded},
    {"y_vel", velocity, "Speed downwards", member<&Player::y_vel>(), Certainty::recorded},
    inert({"ground_speed", velocity, "Speed along the ground; it keeps its last value in the air",
           member<&Player::ground_speed>(), Certainty::recorded}),
    inert({"angle", any_angle, "The ground's: 0 floor, 64 left wall, 128 ceiling, 192 right wall",
           member<&Player::angle>(), Certainty::recorded}),
    {"airborne", on_off, "Off the ground", SUBPIXEL_GENESIS_BIT(airborne), Certainty::recorded},
    {"rolling", on_off, "In a ball, as he also is in a jump",
     computed([](const Player& s) -> bool { return s.rolling; },
              [](Player& s, int rolling) {
                  if (s.rolling == (rolling != 0)) return;
                  s.rolling = s.curled = rolling != 0;
                  s.animation = s.last_animation = s.rolling ? Animation::roll : Animation::walk;
              }),
     Certainty::recorded},
    {"facing_left", on_off, "Facing left", SUBPIXEL_GENESIS_BIT(facing_left), Certainty::recorded},
    {"pushing", on_off, "Pushing against a wall or an object", SUBPIXEL_GENESIS_BIT(pushing), Certainty::recorded},
    {"roll_jumping", on_off, "He jumped out of a roll and cannot steer",
     computed([](const Player& s) -> bool { return s.roll_jumping; },
              [](Player& s, int locked) {
                  if (!s.roll_jumping && locked != 0) s.curled = false;
                  s.roll_jumping = locked != 0;
              }),
     Certainty::recorded},
    {"jumping", on_off, "In the air because of a jump", SUBPIXEL_GENESIS_BIT(jumping), Certainty::recorded},
    {"underwater", on_off, "Below the water's surface",
     computed([](const Player& s) -> bool { return s.underwater; },
              [](Player& s, int wet) {
                  if (s.underwater != (wet != 0)) s.pace = wet != 0 ? Pace::wet : Pace::dry;
                  s.underwater = wet != 0;
              }),
     Certainty::recorded},
    {"spindash", on_off, "Charging a spindash", SUBPIXEL_GENESIS_BIT(spindash), Certainty::recorded},
    inert({"spindash_charge", range(0, 65535), "Each 256 adds to the launch; it keeps its value after release",
           member<&Player::spindash_charge>(), Certainty::recorded}),
    {"move_lock", few_frames, "Grounded frames left in which Left and Right are ignored", member<&Player::move_lock>(),
     Certainty::recorded},
    {"path", either_path, "The collision path that he is on", SUBPIXEL_GENESIS_BIT(path_b), Certainty::recorded},
    hidden({"ability", range(0, 255),
            "Tails: 1 sinks, 2 to 31 flap. Knuckles: 1 glide, 2 drop, 3 slide, 4 climb, 5 clamber",
            member<&Player::ability>(), Certainty::recorded}),
    hidden(inert({"ability_timer", range(0, 255), "Tails's fuel, or the way Knuckles glides (0 right, 128 left)",
                  member<&Player::ability_timer>(), Certainty::recorded})),
    hidden({"on_object", on_off, "Standing on an object",
            computed([](const Player& s) -> bool { return s.on_object; },
                     [](Player& s, int on) {
                         if (s.on_object && on == 0) s.claims = s.footing = 0;
                         s.on_object = on != 0;
                     }),
            Certainty::recorded}),
    hidden({"super", on_off, "Super Sonic; it never runs out", SUBPIXEL_GENESIS_BIT(super), Certainty::recorded}),
    hidden({"speed_shoes", many_frames, "Frames until the speed shoes run out; a monitor gives 1200",
            computed([](const Player& s) { return s.speed_shoes; },
                     [](Player& s, int frames) {
                         if (frames > s.speed_shoes) s.pace = Pace::shoes;
                         if (frames == 0 && s.speed_shoes > 0) s.pace = Pace::dry;
                         s.speed_shoes = static_cast<std::uint16_t>(frames);
                     }),
            Certainty::recorded}),
    hidden({"jump_buttons", range(0, 7), "For a start only: those already held, so not pressed, as A 1, B 2 and C 4",
            computed([](const Player& /*s*/) { return absent; },
                     [](Player& s, int held) { s.jump_buttons = byte(held * button::a.bits); }),
            Certainty::read_from_code}),
    hidden({"waited", many_frames, "For a start only: frames already spent waiting, which count towards impatience",
            computed([](const Player& /*s*/) { return absent; },
                     [](Player& s, int frames) {
                         if (frames == 0) return;
                         s.animation = s.last_animation = Animation::wait;
                         s.animation_clock = static_cast<std::uint16_t>(frames);
                     }),
            Certainty::read_from_code}),
    hidden({"ducking", on_off, "A press now starts a spindash",
            computed([](const Player& s) { return s.animation == Animation::duck && !s.airborne; },
                     [](Player& s, int ducking) {
                         if ((ducking != 0) != (s.animation == Animation::duck))
                             s.animation = ducking != 0 ? Animation::duck : Animation::walk;
                     }),
            Certainty::read_from_code}),
    hidden(
        inert({"odd_frame", on_off, "The last frame was odd-numbered; Tails burns fuel on those",
               computed([](const Player& s) { return s.frame % 2; }, [](Player& s, int odd) { s.frame = byte(odd); }),
               Certainty::read_from_code})),
    hidden({"jump_ability", range(0, 255), "The Drop Dash: 0 none, 1 available, 2 to 21 charging, 22 charged",
            member<&Player::jump_ability>(), Certainty::ours}),
    hidden({"drop_dash", on_off, "The Drop Dash is charged", SUBPIXEL_GENESIS_BIT(drop_dash), Certainty::ours}),
    hidden({"zipping", on_off, "He is inside solid ground, or it is pushing him through itself",
            read_only(SUBPIXEL_GENESIS_BIT(zipping)), Certainty::ours}),
    hidden({"wrapped", on_off, "A step to below x = 0 has just put him at the right limit",
            read_only(SUBPIXEL_GENESIS_BIT(wrapped)), Certainty::ours}),
    hidden({"armed", on_off, "The prototype's drop dash fires when he next lands", SUBPIXEL_GENESIS_BIT(armed),
            Certainty::read_from_code}),
});

/// Those that mean something only among objects.
inline constexpr auto contact_fields = std::to_array<Field>({
    {"rings", range(0, most_rings), "Rings held",
     computed([](const Player& s) -> int { return s.rings; }, [](Player& s, int rings) { s.rings = rings & 0x3FF; }),
     Certainty::recorded},
    {"hurt", on_off, "Being knocked back", SUBPIXEL_GENESIS_BIT(hurt), Certainty::recorded},
    {"invulnerable", few_frames, "Frames of safety left after a knock-back", member<&Player::invulnerable>(),
     Certainty::recorded},
    {"shield", on_off, "He has a shield", SUBPIXEL_GENESIS_BIT(shield), Certainty::recorded},
    {"invincible", many_frames, "Frames of invincibility left", member<&Player::invincible>(), Certainty::recorded},
    {"air", range(0, full_air), "Seconds of air left",
     computed([](const Player& s) -> int { return s.air; }, [](Player& s, int air) { s.air = air & 31; }),
     Certainty::recorded},
    {"dead", on_off, "Dying; a player who has drowned first sinks for two seconds", SUBPIXEL_GENESIS_BIT(dead),
     Certainty::recorded},
});
}  // namespace subpixel::sonic::genesis
