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
     computed([](const Player& s) { return s.x; }, [](Player& s, int x) { s.x = s.swapper_x = word(x); })},
    {"x_sub", fraction, "The fraction of x", member<&Player::x_sub>()},
    {"y", coordinate, "The centre, from the top",
     computed([](const Player& s) { return s.y; }, [](Player& s, int y) { s.y = s.swapper_y = word(y); })},
    {"y_sub", fraction, "The fraction of y", member<&Player::y_sub>()},
    {"x_vel", velocity, "Speed to the right", member<&Player::x_vel>()},
    {"y_vel", velocity, "Speed downwards", member<&Player::y_vel>()},
    inert({"ground_speed", velocity, "Speed along the ground; it keeps its last value in the air",
           member<&Player::ground_speed>()}),
    inert({"angle", any_angle, "The ground's: 0 floor, 64 left wall, 128 ceiling, 192 right wall",
           member<&Player::angle>()}),
    {"airborne", on_off, "Off the ground", SUBPIXEL_GENESIS_BIT(airborne)},
    {"rolling", on_off, "In a ball, as he also is in a jump",
     computed([](const Player& s) -> bool { return s.rolling; },
              [](Player& s, int rolling) {
                  if (s.rolling == (rolling != 0)) return;
                  s.rolling = s.curled = rolling != 0;
                  s.animation = s.last_animation = s.rolling ? Animation::roll : Animation::walk;
              })},
    {"facing_left", on_off, "Facing left", SUBPIXEL_GENESIS_BIT(facing_left)},
    {"pushing", on_off, "Pushing against a wall or an object", SUBPIXEL_GENESIS_BIT(pushing)},
    {"roll_jumping", on_off, "He jumped out of a roll and cannot steer",
     computed([](const Player& s) -> bool { return s.roll_jumping; },
              [](Player& s, int locked) {
                  if (!s.roll_jumping && locked != 0) s.curled = false;
                  s.roll_jumping = locked != 0;
              })},
    {"jumping", on_off, "In the air because of a jump", SUBPIXEL_GENESIS_BIT(jumping)},
    {"underwater", on_off, "Below the water's surface",
     computed([](const Player& s) -> bool { return s.underwater; },
              [](Player& s, int wet) {
                  if (s.underwater != (wet != 0)) s.pace = wet != 0 ? Pace::wet : Pace::dry;
                  s.underwater = wet != 0;
              })},
    {"spindash", on_off, "Charging a spindash", SUBPIXEL_GENESIS_BIT(spindash)},
    inert({"spindash_charge", range(0, 65535), "Each 256 adds to the launch; it keeps its value after release",
           member<&Player::spindash_charge>()}),
    {"move_lock", few_frames, "Grounded frames left in which Left and Right are ignored", member<&Player::move_lock>()},
    {"path", range(0, 1), "The collision path: 0 is a, 1 is b", SUBPIXEL_GENESIS_BIT(path_b)},
    hidden({"ability", range(0, 255),
            "Tails: 1 sinks, 2 to 31 flap. Knuckles: 1 glide, 2 drop, 3 slide, 4 climb, 5 clamber",
            member<&Player::ability>()}),
    hidden(inert({"ability_timer", range(0, 255), "Tails's fuel, or the way Knuckles glides (0 right, 128 left)",
                  member<&Player::ability_timer>()})),
    hidden({"on_object", on_off, "Standing on an object",
            computed([](const Player& s) -> bool { return s.on_object; },
                     [](Player& s, int on) {
                         if (s.on_object && on == 0) s.claims = s.footing = 0;
                         s.on_object = on != 0;
                     })}),
    hidden({"super", on_off, "Super Sonic; it never runs out", SUBPIXEL_GENESIS_BIT(super)}),
    hidden({"speed_shoes", many_frames, "Frames until the speed shoes run out; a monitor gives 1200",
            computed([](const Player& s) { return s.speed_shoes; },
                     [](Player& s, int frames) {
                         if (frames > s.speed_shoes) s.pace = Pace::shoes;
                         if (frames == 0 && s.speed_shoes > 0) s.pace = Pace::dry;
                         s.speed_shoes = static_cast<std::uint16_t>(frames);
                     })}),
    hidden({"jump_buttons", range(0, 7), "For a start only: those already held, so not pressed, as A 1, B 2 and C 4",
            computed([](const Player& /*s*/) { return absent; },
                     [](Player& s, int held) { s.jump_buttons = byte(held * button::a.bits); })}),
    hidden({"waited", many_frames, "For a start only: frames already spent waiting, which count towards impatience",
            computed([](const Player& /*s*/) { return absent; },
                     [](Player& s, int frames) {
                         if (frames == 0) return;
                         s.animation = s.last_animation = Animation::wait;
                         s.animation_clock = static_cast<std::uint16_t>(frames);
                     })}),
    hidden({"ducking", on_off, "A press now starts a spindash",
            computed([](const Player& s) { return s.animation == Animation::duck && !s.airborne; },
                     [](Player& s, int ducking) {
                         if ((ducking != 0) != (s.animation == Animation::duck))
                             s.animation = ducking != 0 ? Animation::duck : Animation::walk;
                     }),
            Certainty::read_from_code}),
    hidden(inert(
        {"odd_frame", on_off, "The last frame was odd-numbered; Tails burns fuel on those",
         computed([](const Player& s) { return s.frame % 2; }, [](Player& s, int odd) { s.frame = byte(odd); })})),
    hidden({"jump_ability", range(0, 255), "The Drop Dash: 0 none, 1 available, 2 to 21 charging, 22 charged",
            member<&Player::jump_ability>(), Certainty::ours}),
    hidden({"drop_dash", on_off, "The Drop Dash is charged", SUBPIXEL_GENESIS_BIT(drop_dash), Certainty::ours}),
    hidden({"zipping", on_off, "He is inside solid ground, or it is pushing him through itself",
            read_only(SUBPIXEL_GENESIS_BIT(zipping)), Certainty::ours}),
    hidden({"wrapped", on_off, "A step to below x = 0 has just put him at the right limit",
            read_only(SUBPIXEL_GENESIS_BIT(wrapped)), Certainty::ours}),
    hidden({"armed", on_off, "The prototype's drop dash fires when he next lands", SUBPIXEL_GENESIS_BIT(armed)}),
});

/// Those that mean something only among objects.
inline constexpr auto contact_fields = std::to_array<Field>({
    {"rings", range(0, most_rings), "Rings held",
     computed([](const Player& s) -> int { return s.rings; }, [](Player& s, int rings) { s.rings = rings & 0x3FF; })},
    {"hurt", on_off, "Being knocked back", SUBPIXEL_GENESIS_BIT(hurt)},
    {"invulnerable", few_frames, "Frames of safety left after a knock-back", member<&Player::invulnerable>()},
    {"shield", on_off, "He has a shield", SUBPIXEL_GENESIS_BIT(shield)},
    {"invincible", many_frames, "Frames of invincibility left", member<&Player::invincible>()},
    {"air", range(0, full_air), "Seconds of air left",
     computed([](const Player& s) -> int { return s.air; }, [](Player& s, int air) { s.air = air & 31; })},
    {"dead", on_off, "Dying; a player who has drowned first sinks for two seconds", SUBPIXEL_GENESIS_BIT(dead)},
});
}  // namespace subpixel::sonic::genesis
