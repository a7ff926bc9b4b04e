#pragma once
#include "act/state.hpp"
#include "genesis/field_table.hpp"
#include "subpixel/core/indexed.hpp"

namespace subpixel::sonic::act {
namespace table {
using enum Certainty;
using genesis::Player;

/// One of the player's own fields, so that a trace has them in the game's usual order.
constexpr Field traced(std::string_view name) {
    constexpr auto all = joined(genesis::fields, genesis::contact_fields);
    Field field = *std::find_if(all.begin(), all.end(), [&](const Field& row) { return row.name == name; });
    field.traced = true;
    return field;
}

/// The player's field at this place in his table, for the sidekick. Setting one says where he starts.
template <std::size_t Index>
constexpr Field of_sidekick(std::string_view name) {
    Field field = genesis::fields[Index];
    field.name = name;
    field.meaning = "The sidekick's";
    field.access = computed([](const State& s) { return genesis::fields[Index].access.get(&s.players[1]); },
                            [](State& s, int value) {
                                genesis::fields[Index].access.set(&s.players[1], value);
                                s.sidekick.placed = true;
                            });
    return field;
}

template <std::int16_t genesis::Camera::*Corner>
inline constexpr Access camera_corner = computed([](const State& s) { return s.camera.*Corner; },
                                                 [](State& s, int place) {
                                                     s.camera.*Corner = word(place);
                                                     s.camera_placed = true;
                                                 });

inline constexpr Domain counter = range(0, UINT32_MAX);

constexpr Field shunned(Field field) {
    field.shunned = true;
    return field;
}

inline constexpr auto own_fields = std::to_array<Field>({
    traced("on_object"),
    traced("rings"),
    traced("hurt"),
    traced("invulnerable"),
    traced("shield"),
    traced("invincible"),
    traced("speed_shoes"),
    traced("air"),
    traced("dead"),
    {"camera_x", coordinate, "The left edge of the view", camera_corner<&genesis::Camera::x>, recorded},
    {"camera_y", coordinate, "The top edge of the view", camera_corner<&genesis::Camera::y>, recorded},
    {"lag", counter, "Part of the input: video frames that passed without a step just before this one",
     computed([](const State& /*s*/) { return 0; }), recorded},
    of_sidekick<0>("tails_x"),
    of_sidekick<1>("tails_x_sub"),
    of_sidekick<2>("tails_y"),
    of_sidekick<3>("tails_y_sub"),
    of_sidekick<4>("tails_x_vel"),
    of_sidekick<5>("tails_y_vel"),
    of_sidekick<6>("tails_ground_speed"),
    of_sidekick<7>("tails_angle"),
    of_sidekick<8>("tails_airborne"),
    of_sidekick<9>("tails_rolling"),
    hidden({"finished", on_off, "The signpost is passed, the capsule opened or Sky Chase flown",
            read_only(SUBPIXEL_SONIC_BIT(finished)), ours}),
    hidden(shunned({"near_left_out", on_off, "He is where an object that we leave out could act on him",
                    computed([](const State& s) { return s.near_left_out != 0; }), ours})),
    hidden({"boss_lock", on_off, "A boss fight has begun", read_only(SUBPIXEL_SONIC_BIT(boss_lock)), read_from_code}),
    hidden({"boss_hits", range(0, 255), "Hits dealt to the boss", read_only(member<&State::boss_hits>()), ours}),
    hidden(inert(
        {"vint", counter, "Video frames since the console was switched on", member<&State::vint>(), read_from_code})),
    hidden(inert(
        {"level_frame", counter, "Steps since the act was loaded", member<&State::level_frame>(), read_from_code})),
    hidden(inert({"rng", counter, "The random seed", member<&State::rng>(), read_from_code})),
});

template <auto Member>
struct OfObject {
    template <std::size_t Slot>
    static Value get(const void* state) {
        const Object& o = static_cast<const State*>(state)->objects[Slot - first_slot];
        return o.id == 0 && !std::is_same_v<decltype(Member), decltype(&Object::id)> ? absent : o.*Member;
    }
};

inline constexpr auto object_fields =
    joined(indexed<"object[].id", OfObject<&Object::id>, first_slot, slot_count>(
               hidden({{},
                       range(0, 255),
                       "The kind of object in a slot from 16 to 127: 0 if it is free, 255 if we leave it out",
                       {},
                       recorded})),
           joined(indexed<"object[].x", OfObject<&Object::x>, first_slot, slot_count>(
                      hidden({{}, coordinate, "Its centre", {}, recorded})),
                  indexed<"object[].y", OfObject<&Object::y>, first_slot, slot_count>(
                      hidden({{}, coordinate, "Its centre", {}, recorded}))));

/// The player's fields, but for the two that come later.
inline constexpr auto player_fields = [] {
    std::array<Field, genesis::fields.size() - 2> rows{};
    std::copy_if(genesis::fields.begin(), genesis::fields.end(), rows.begin(),
                 [](const Field& row) { return row.name != "on_object" && row.name != "speed_shoes"; });
    return rows;
}();
}  // namespace table

inline constexpr auto fields = joined(joined(table::player_fields, table::own_fields), table::object_fields);

}  // namespace subpixel::sonic::act
