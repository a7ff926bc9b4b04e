#pragma once
#include <cstdint>
#include <string_view>

namespace subpixel {
/// What happened during a step, for sound, camera and drawing. Each game names its own bits from 1 up.
struct Events {
    std::uint64_t bits = 0;

    static constexpr Events bit(int index) { return {std::uint64_t{1} << index}; }
    [[nodiscard]] constexpr bool any(Events events) const { return (bits & events.bits) != 0; }

    friend constexpr Events operator|(Events a, Events b) { return {a.bits | b.bits}; }
    constexpr Events& operator|=(Events other) { return *this = *this | other; }
    friend constexpr bool operator==(Events, Events) = default;
};

/// The one event that all games share: player 1 is dead. It is raised on the fatal step and on every later one.
inline constexpr Events player_lost = Events::bit(0);

/// The same events as a companion's, in the upper half, for a game that names at most 32.
constexpr Events of_companion(Events events) { return {events.bits << 32}; }

struct EventInfo {
    std::string_view name;
    Events event;
    std::string_view meaning;
};
}  // namespace subpixel
