#pragma once
#include <array>

#include "subpixel/core/game_info.hpp"
#include "subpixel/sonic/world.hpp"

// The rows that both engines' tables have.
namespace subpixel::sonic {
inline constexpr std::array<std::string_view, 2> path_names{"a", "b"};
inline constexpr Domain either_path{.max = 1, .labels = path_names};
inline constexpr Domain coordinate = range(-32768, 32767, unit::pixels);
inline constexpr Domain any_angle = range(0, 255, unit::angle);
inline constexpr Domain few_frames = range(0, 255, unit::steps);
inline constexpr Domain radius = range(1, 64, unit::pixels);
inline constexpr Domain charge_frames = range(1, 250, unit::steps);

/// Access to a one-bit member, to which there can be no pointer.
// NOLINTBEGIN(bugprone-macro-parentheses): Owner is a type.
#define SUBPIXEL_SONIC_BIT_OF(Owner, name) \
    computed([](const Owner& s) -> bool { return s.name; }, [](Owner& s, int value) { s.name = value != 0; })
// NOLINTEND(bugprone-macro-parentheses)
#define SUBPIXEL_SONIC_BIT(name) SUBPIXEL_SONIC_BIT_OF(State, name)

/// A field that traces leave out unless asked.
constexpr Field hidden(Field field) {
    field.traced = false;
    return field;
}

/// A field that a search may forget on some frames.
constexpr Field inert(Field field) {
    field.inert = true;
    return field;
}

template <class Row, std::size_t A, std::size_t B>
constexpr std::array<Row, A + B> joined(const std::array<Row, A>& first, const std::array<Row, B>& second) {
    std::array<Row, A + B> rows{};
    std::copy(second.begin(), second.end(), std::copy(first.begin(), first.end(), rows.begin()));
    return rows;
}

inline constexpr auto shared_events = std::to_array<EventInfo>({
    {"died", player_lost, "He is below the bottom bound, crushed, drowned or fatally hit"},
    {"jumped", event::jumped, "He left the ground, or a wall, by jumping"},
    {"landed", event::landed, "He came down on something"},
    {"rolled", event::rolled, "He curled up while running"},
    {"skidded", event::skidded, "He began to skid"},
    {"spindash_revved", event::spindash_revved, "A press started or charged a spindash"},
    {"spindash_released", event::spindash_released, "A spindash was let go"},
    {"drop_dash_charged", event::drop_dash_charged, "The Drop Dash became ready"},
    {"drop_dash_cancelled", event::drop_dash_cancelled, "Letting go of jump threw the Drop Dash away"},
    {"drop_dashed", event::drop_dashed, "The Drop Dash launched"},
    {"super_drop_dashed", event::super_drop_dashed, "Super Sonic's Drop Dash launched"},
    {"path_swapped", event::path_swapped, "A swapper put him on the other path"},
    {"hit_bound", event::hit_bound, "The left or right bound stopped him"},
    {"splashed", event::splashed, "He crossed the water's surface"},
    {"sprung", event::sprung, "A spring threw him"},
    {"hurt", event::hurt, "A hit knocked him back"},
    {"ring_taken", event::ring_taken, "He gained a ring"},
    {"rings_lost", event::rings_lost, "A hit cost him his rings"},
    {"enemy_destroyed", event::enemy_destroyed, "He destroyed an enemy"},
    {"drowned", event::drowned, "He ran out of air"},
    {"crushed", event::crushed, "An object crushed him"},
    {"breathed", event::breathed, "A bubble gave him air"},
});
}  // namespace subpixel::sonic
