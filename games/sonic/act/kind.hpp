#pragma once
#include "act/object.hpp"

namespace subpixel::sonic::act {
class Act;
struct World;

/// The hidden inputs that an object, or anything that can come of it, reads. Search forgets those that nothing reads.
namespace reads {
inline constexpr std::uint8_t random = 1, vint = 2, level_frame = 4, pad = 8;
/// Hurting him scatters rings, which bounce by the V-int counter.
inline constexpr std::uint8_t harm = vint;
/// A destroyed badnik frees a random animal.
inline constexpr std::uint8_t badnik = harm | random;
}  // namespace reads

/// One kind of object.
struct Kind {
    std::uint8_t id = 0;
    std::string_view name{};  ///< As a map's `type` has it.
    void (*step)(Act& act, Object& object) = nullptr;
    std::uint8_t reads = 0;
    /// For `Touch::special` and `Touch::own_shape`. It says whether the player's touch test ends here.
    bool (*touched)(Act& act, Object& object, int who) = nullptr;
    /// Whether `step` is right for an object placed so; null if it is for all. The others are left out.
    bool (*models)(const World& world, const Placement& placement) = nullptr;
    /// Its shapes, if they are more than its role and half sizes say.
    void (*outline)(const Object& object, std::vector<Outline>& outlines) = nullptr;
};

/// What one zone adds. Each folder of `zones/` defines one, named as the folder is.
struct Zone {
    std::string_view name{};
    /// The kinds that are first met here. Any act may have them.
    std::span<const Kind> kinds{};
    /// Runs after the camera has followed him.
    void (*events)(Act& act) = nullptr;
    /// Runs last in the camera's turn, and may move it or shake the view.
    void (*scroll)(Act& act) = nullptr;
    /// Runs before the players, to move the water.
    void (*water)(Act& act) = nullptr;
    bool follows_player = true;
    /// A bit for each act, from 1, whose events in the game are all modelled.
    std::uint8_t whole_acts = 0;
    std::uint8_t reads = 0;
};

/// The kinds that are met everywhere.
std::span<const Kind> common_kinds();
std::span<const Zone* const> zones();
}  // namespace subpixel::sonic::act
