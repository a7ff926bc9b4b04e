#pragma once
#include "mania/poses.hpp"
#include "tables.hpp"

namespace subpixel::sonic::mania {
inline constexpr Domain velocity = range(-speed_limit, speed_limit, unit::fine_speed);
inline constexpr Domain fraction = range(0, pixel - 1, unit::fine_subpixels);
inline constexpr std::array<std::string_view, 5> shield_names{"none", "blue", "fire", "lightning", "bubble"};
inline constexpr std::array<std::string_view, 8> action_names{"ground",  "air",      "roll",      "crouch",
                                                              "look_up", "spindash", "drop_dash", "bubble_drop"};

template <std::int32_t State::*Place, std::int16_t State::*Seen>
constexpr Access whole_pixels() {
    return computed([](const State& s) { return s.*Place >> 16; },
                    [](State& s, int value) {
                        s.*Place = value * pixel + (s.*Place & (pixel - 1));
                        s.*Seen = word(value);
                    });
}

template <std::int32_t State::*Place>
constexpr Access subpixels() {
    return computed([](const State& s) { return s.*Place & (pixel - 1); },
                    [](State& s, int value) { s.*Place = (s.*Place & -pixel) + value; });
}

/// The action that goes with what a trace shows.
constexpr Action plain_action(const State& s) {
    return s.airborne ? Action::air : s.rolling() ? Action::roll : Action::ground;
}

/// A flag for being in one action, which has its own pose.
template <Action Doing, Pose Posed, Pose Otherwise>
constexpr Access doing() {
    return computed([](const State& s) { return s.action == Doing; },
                    [](State& s, int on) {
                        if ((s.action == Doing) == (on != 0)) return;
                        if (on != 0 || s.pose == Posed) take_pose(s, on != 0 ? Posed : Otherwise);
                        s.action = on != 0 ? Doing : plain_action(s);
                        s.to_air = s.to_ground = false;
                    });
}

// A setter that changes what shows also brings what is hidden into line, so that play can go on from a recorded row.
inline constexpr auto fields = std::to_array<Field>({
    {"x", coordinate, "The centre, from the left", whole_pixels<&State::x, &State::swapper_x>()},
    {"x_sub", fraction, "The fraction of x", subpixels<&State::x>()},
    {"y", coordinate, "The centre, from the top", whole_pixels<&State::y, &State::swapper_y>()},
    {"y_sub", fraction, "The fraction of y", subpixels<&State::y>()},
    {"x_vel", velocity, "Speed to the right", member<&State::x_vel>()},
    {"y_vel", velocity, "Speed downwards", member<&State::y_vel>()},
    {"ground_speed", velocity, "Speed along the ground; in the air it copies x_vel", member<&State::ground_speed>()},
    {"angle", any_angle, "The ground's: 0 floor, 64 left wall, 128 ceiling, 192 right wall",
     computed([](const State& s) { return s.angle; },
              [](State& s, int angle) {
                  if (s.angle != angle) s.ground_side = quadrant(angle);
                  s.angle = byte(angle);
              })},
    {"airborne", on_off, "Off the ground",
     computed([](const State& s) -> bool { return s.airborne; },
              [](State& s, int airborne) {
                  if (s.airborne == (airborne != 0)) return;
                  s.airborne = airborne != 0;
                  s.action = plain_action(s);
                  s.to_ground = false;
              })},
    {"rolling", on_off, "In a ball, as he also is in a jump",
     computed([](const State& s) { return s.rolling(); },
              [](State& s, int rolling) {
                  if (s.rolling() == (rolling != 0)) return;
                  take_pose(s, rolling != 0 ? Pose::ball : Pose::upright);
                  s.action = plain_action(s);
              })},
    {"facing_left", on_off, "Facing left", SUBPIXEL_SONIC_BIT(facing_left)},
    {"spindash", on_off, "Charging a spindash", doing<Action::spindash, Pose::spindash, Pose::upright>()},
    inert({"spindash_charge", range(0, speed_limit, unit::fine_speed),
           "Half its whole pixels add to the launch; it keeps its value after release",
           member<&State::spindash_charge>()}),
    {"move_lock", few_frames, "Walking frames left in which Left and Right are ignored", member<&State::move_lock>()},
    {"jump_ability", range(0, 255), "The Drop Dash: 0 none, 1 available, 2 to 21 charging, 22 charged",
     member<&State::jump_ability>()},
    {"drop_dash", on_off, "The Drop Dash is charged; it launches on the frame after touchdown",
     doing<Action::drop_dash, Pose::drop_dash, Pose::ball>()},
    hidden({"path", range(0, 1), "The collision path: 0 is a, 1 is b", SUBPIXEL_SONIC_BIT(path_b)}),
    hidden({"super", on_off, "Super Sonic; it never runs out", SUBPIXEL_SONIC_BIT(super)}),
    hidden({"shield", one_of(shield_names), "An elemental shield takes the press that would start a Drop Dash",
            member<&State::shield>()}),
    hidden({"invincible", on_off, "Like Super, it keeps a shield from taking that press",
            SUBPIXEL_SONIC_BIT(invincible), Certainty::read_from_code}),
    hidden({"action", one_of(action_names), "The routine that runs on the next frame",
            read_only(member<&State::action>()), Certainty::read_from_code}),
    hidden({"zipping", on_off, "His centre is inside solid ground", read_only(member<&State::zipping>()),
            Certainty::ours}),
});
}  // namespace subpixel::sonic::mania
