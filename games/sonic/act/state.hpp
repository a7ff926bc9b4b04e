#pragma once
#include "act/object.hpp"

namespace subpixel::sonic::act {
/// The game keeps its first 16 slots for the players and the title card.
inline constexpr int first_slot = 16;
inline constexpr int slot_count = 112;

/// How far the camera's top left corner may go.
struct Limits {
    std::int16_t left = 0;
    std::int16_t right = 0;
    std::int16_t top = 0;
    std::int16_t bottom = 0;
};

/// The bubbles that a player breathes out, and the dust that he kicks up.
struct Wake {
    std::int8_t bubbles_left = 0;
    std::int8_t next_bubble = 0;  ///< In frames.
    std::int8_t next_number = 0;  ///< In seconds.
    std::int8_t next_dust = 0;
    bool exhaling : 1 = false;
    bool number_due : 1 = false;
    bool number_shown : 1 = false;
    bool skidding : 1 = false;
    std::uint8_t unused : 4 = 0;
    std::uint8_t footing = 0;  ///< The slot that he last landed on, plus 1.
};

/// One frame of Sonic's past, which Tails follows.
struct Footprint {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint8_t held = 0;
    bool pressed : 1 = false;
    bool facing_left : 1 = false;
    bool pushing : 1 = false;
    bool unsettled : 1 = false;  ///< In the air or under water.
    std::uint8_t unused : 4 = 0;
};

/// The computer's mind.
struct Sidekick {
    enum class Mode : std::uint8_t { starting, waiting, flying, following, stuck };

    std::array<Footprint, 17> trail{};
    std::uint8_t oldest = 0;  ///< Of the trail.
    Mode mode = Mode::starting;
    std::uint16_t frames_off_screen = 0;
    std::uint16_t human_frames = 0;  ///< For which a second pad keeps control.
    std::uint8_t footing_id = 0;     ///< The kind of object that he last stood on.
    bool jumping : 1 = false;
    bool on_screen : 1 = true;
    bool placed : 1 = false;  ///< The scenario has said where he is.
    std::uint8_t unused : 5 = 0;
};

/// The whole act. Player 1 comes first and the slots last, so that search can look at one and copy few of the other.
struct State {
    std::array<genesis::Player, 2> players{};
    genesis::Camera camera{};

    std::uint32_t vint = 0;  ///< Video frames since power-on.
    std::uint32_t level_frame = 0;
    std::uint32_t rng = 0;

    Limits limits{};
    Limits sidekick_limits{};
    std::int16_t bottom_target = 0;  ///< Where `limits.bottom` is going.
    std::int16_t water_y = 0;
    std::int16_t loaded_x = 0;  ///< The camera's strip when objects were last loaded.
    std::uint16_t left_cursor = 0;
    std::uint16_t right_cursor = 0;

    std::uint8_t slots_used = 0;  ///< Every later slot is free.
    std::uint8_t lost_ring_timer = 0;
    std::uint8_t checkpoint = 0;
    std::uint8_t near_left_out = 0;  ///< A slot, plus 1.
    genesis::SensedAngles sensed{};
    bool finished : 1 = false;
    bool boss_lock : 1 = false;
    bool bottom_moved : 1 = false;
    bool walks_off : 1 = false;  ///< The game holds Right for him.
    bool objects_on_path_b : 1 = false;
    bool camera_placed : 1 = false;  ///< The scenario has said where it is.
    bool frozen : 1 = false;         ///< Drowning has stopped the camera and the events.
    bool unused_bit : 1 = false;
    std::uint8_t boss_hits = 0;
    std::array<std::uint8_t, 4> unused{};

    std::array<Wake, 2> wakes{};
    Sidekick sidekick{};
    Scratch<16> zone{};
    std::array<std::uint8_t, most_placed_rings / 8> rings_taken{};
    /// Two bits for each remembered object: see `Mark`.
    std::array<std::uint8_t, (most_remembered_objects + 1) / 4> marks{};

    std::array<Object, slot_count> objects{};
};

/// What the act remembers of a placed object.
enum class Mark : std::uint8_t {
    loaded,  ///< It is not loaded again. A destroyed one keeps this, because it never unloads.
    used,
};
}  // namespace subpixel::sonic::act
