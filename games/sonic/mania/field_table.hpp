#pragma once
#include "mania/frame.hpp"
#include "tables.hpp"

namespace subpixel::sonic::mania {
using enum Certainty;

inline constexpr Domain velocity = range(-speed_limit, speed_limit, unit::fine_speed);
inline constexpr Domain fraction = range(0, pixel - 1, unit::fine_subpixels);
inline constexpr Domain many_frames = range(0, 65535, unit::steps);
inline constexpr std::array<std::string_view, 2> truth_names{"false", "true"};
inline constexpr std::array<std::string_view, 5> shield_names{"none", "blue", "fire", "lightning", "bubble"};
inline constexpr std::array<std::string_view, 9> action_names{
    "ground", "air", "roll", "crouch", "look_up", "spindash", "drop_dash", "bubble_drop", "hurt"};
inline constexpr auto animation_names = [] {
    std::array<std::string_view, clips.size()> names{};
    // The game has two ways of being bored, and a label can stand for only one.
    for (std::size_t i = 0; i < names.size(); ++i)
        names[i] = i > 0 && clips[i].name == clips[i - 1].name ? "" : clips[i].name;
    return names;
}();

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

/// A flag for being in one action, which has its own animation.
template <Action Doing, Animation Posed, Animation Otherwise>
constexpr Access doing() {
    return computed([](const State& s) { return s.action == Doing; },
                    [](State& s, int on) {
                        if ((s.action == Doing) == (on != 0)) return;
                        if (on != 0 || s.animation == Posed) show(s, on != 0 ? Posed : Otherwise);
                        s.action = on != 0 ? Doing : plain_action(s);
                        s.to_air = s.to_ground = false;
                    });
}

/// A count that only a detailed frame looks at.
template <auto Member>
constexpr Access timer() {
    return computed([](const State& s) { return s.*Member; },
                    [](State& s, int frames) {
                        s.*Member = static_cast<std::remove_reference_t<decltype(s.*Member)>>(frames);
                        s.detailed = s.detailed || frames != 0;
                    });
}

/// A count of 1 would end before it had any effect, which leaves that value free to mean `true`.
inline constexpr Access invincibility = computed([](const State& s) { return s.invincible ? 1 : s.invincibility; },
                                                 [](State& s, int frames) {
                                                     if (frames == 1 && s.invincibility == 1) return;
                                                     s.invincible = frames == 1;
                                                     timer<&State::invincibility>().set(&s, frames == 1 ? 0 : frames);
                                                 });

// A setter that changes what shows also brings what is hidden into line, so that play can go on from a recorded row.
inline constexpr auto fields = std::to_array<Field>({
    {"x", coordinate, "The centre, from the left", whole_pixels<&State::x, &State::swapper_x>(), recorded},
    {"x_sub", fraction, "The fraction of x", subpixels<&State::x>(), recorded},
    {"y", coordinate, "The centre, from the top", whole_pixels<&State::y, &State::swapper_y>(), recorded},
    {"y_sub", fraction, "The fraction of y", subpixels<&State::y>(), recorded},
    {"x_vel", velocity, "Speed to the right", member<&State::x_vel>(), recorded},
    {"y_vel", velocity, "Speed downwards", member<&State::y_vel>(), recorded},
    {"ground_speed", velocity, "Speed along the ground; in the air it copies x_vel", member<&State::ground_speed>(),
     recorded},
    {"angle", any_angle, "The ground's: 0 floor, 64 left wall, 128 ceiling, 192 right wall",
     computed([](const State& s) { return s.angle; },
              [](State& s, int angle) {
                  if (s.angle != angle) s.ground_side = quadrant(angle);
                  s.angle = byte(angle);
              }),
     recorded},
    {"airborne", on_off, "Off the ground",
     computed([](const State& s) -> bool { return s.airborne; },
              [](State& s, int airborne) {
                  if (s.airborne == (airborne != 0)) return;
                  s.airborne = airborne != 0;
                  s.action = plain_action(s);
                  s.to_ground = false;
              }),
     recorded},
    {"rolling", on_off, "In a ball, as he also is in a jump",
     computed([](const State& s) { return s.rolling(); },
              [](State& s, int rolling) {
                  if (s.rolling() == (rolling != 0)) return;
                  show(s, rolling != 0 ? Animation::ball : Animation::idle);
                  s.action = plain_action(s);
              }),
     recorded},
    {"facing_left", on_off, "Facing left", SUBPIXEL_SONIC_BIT(facing_left), recorded},
    {"spindash", on_off, "Charging a spindash", doing<Action::spindash, Animation::spindash, Animation::idle>(),
     recorded},
    inert({"spindash_charge", range(0, speed_limit, unit::fine_speed),
           "Half its whole pixels add to the launch; it keeps its value after release",
           member<&State::spindash_charge>(), recorded}),
    {"move_lock", few_frames, "Walking frames left in which Left and Right are ignored", member<&State::move_lock>(),
     recorded},
    {"jump_ability", range(0, 255), "The Drop Dash: 0 none, 1 available, 2 to 21 charging, 22 charged",
     member<&State::jump_ability>(), recorded},
    {"drop_dash", on_off, "The Drop Dash is charged; it launches on the frame after touchdown",
     doing<Action::drop_dash, Animation::drop_dash, Animation::ball>(), recorded},
    hidden({"path", either_path, "The collision path that he is on", SUBPIXEL_SONIC_BIT(path_b), recorded}),
    hidden({"super", on_off, "Super Sonic; it never runs out", SUBPIXEL_SONIC_BIT(super), recorded}),
    hidden({"on_object", on_off, "Standing on an object; the game keeps no such flag",
            computed([](const State& s) { return !s.airborne && (s.stood || s.on_object != 0); }), recorded}),
    hidden({"rings", range(0, most_rings), "Rings held", member<&State::rings>(), recorded}),
    hidden({"hurt", on_off, "Knocked back, up to and including the frame of touchdown",
            computed([](const State& s) { return s.action == Action::hurt; }), recorded}),
    hidden({"invulnerable", few_frames, "Frames of blinking left; it waits while he is hurt",
            timer<&State::invulnerable>(), recorded}),
    hidden({"underwater", on_off, "His centre is below the water's surface",
            computed([](const State& s) -> bool { return s.underwater; },
                     [](State& s, int on) {
                         s.underwater = on != 0;
                         s.detailed = s.detailed || on != 0;
                     }),
            recorded}),
    hidden({"shield", one_of(shield_names), "It takes one hit; an elemental one also takes the Drop Dash's press",
            member<&State::shield>(), recorded}),
    hidden({"invincible",
            {.max = many_frames.max, .unit = unit::steps, .labels = truth_names},
            "Frames of invincibility left; setting it to true or 1 makes it last for good",
            invincibility,
            recorded}),
    hidden({"speed_shoes", many_frames, "Frames of speed shoes left", timer<&State::speed_shoes>(), recorded}),
    hidden(
        {"drown_timer", many_frames, "Frames spent under water without air", timer<&State::drown_timer>(), recorded}),
    hidden({"action", one_of(action_names), "The routine that runs on the next frame",
            read_only(member<&State::action>()), read_from_code}),
    hidden({"zipping", on_off, "His centre is inside solid ground", read_only(member<&State::zipping>()), ours}),
});

/// The same among objects, where traces also show what those change, and then what only a detailed frame keeps.
inline constexpr auto detailed_fields = [] {
    auto rows = fields;
    const auto named = [&](std::string_view name) {
        return std::find_if(rows.begin(), rows.end(), [&](const Field& field) { return field.name == name; });
    };
    std::for_each(named("on_object"), named("action"), [](Field& field) { field.traced = true; });
    named("shield")->domain = {.max = shield_names.size() - 1, .labels = shield_names};
    return joined(
        rows,
        std::to_array<Field>({
            inert({"pushing", on_off, "The animation is that of pushing",
                   computed([](const State& s) { return s.animation == Animation::push; }), recorded}),
            {"dead", on_off, "Falling out of the view", read_only(member<&State::dead>()), recorded},
            inert({"animation",
                   {.max = clips.size() - 1, .labels = animation_names},
                   "By the game's own numbers",
                   read_only(member<&State::animation>()),
                   recorded}),
            inert({"animation_frame", range(0, 255), "Its frame, from 0", member<&State::animation_frame>(), recorded}),
            inert({"rotation", range(-3, 515), "The sprite's, clockwise, in 512ths of a turn",
                   member<&State::rotation>(), recorded}),
        }));
}();
}  // namespace subpixel::sonic::mania
