#pragma once
#include <array>
#include <cstdint>

#include "subpixel/sonic/genesis_rules.hpp"

namespace subpixel::sonic::genesis {
/// The games let the animation steer movement: only a duck can start a spindash, for one.
enum class Animation : std::uint8_t {
    walk,
    roll,
    balance,
    look_up,
    duck,
    spindash,
    fly,
    glide,
    hurt,
    death,
    drown,
    none,
    // The rest end by themselves, or change what he can do as they go on.
    wait,
    blink,
    get_up,
    skid,
    spring,
    gulp,
    crouch,
    clamber,
};

/// Which running constants are in force. Events overwrite them, so this need not agree with where the player is.
enum class Pace : std::uint8_t { dry, wet, shoes };

/// The values of `Player::ability` for Knuckles.
namespace knuckles {
inline constexpr std::uint8_t gliding = 1, dropping = 2, sliding = 3, climbing = 4, clambering = 5;
}

/// The angles that the two sensors of a pair last saw. In the air they go stale.
using SensedAngles = std::array<std::uint8_t, 2>;

inline constexpr int full_air = 30;
inline constexpr int most_rings = 999;

/// One character. Copying it is a save state. Game code may read anything, and write the speeds and `facing_left`;
/// functions make the changes that involve several members.
struct Player {
    std::int16_t x = 0;  ///< The centre, in whole pixels.
    std::int16_t y = 0;
    std::int16_t x_vel = 0;  ///< In 1/256 pixel a frame. On the ground both are rebuilt from `ground_speed`.
    std::int16_t y_vel = 0;
    std::int16_t ground_speed = 0;
    std::uint8_t x_sub = 0;  ///< In 1/256 pixel.
    std::uint8_t y_sub = 0;
    std::uint8_t angle = 0;

    bool airborne : 1 = false;
    bool rolling : 1 = false;  ///< In a jump too.
    bool facing_left : 1 = false;
    bool pushing : 1 = false;
    bool roll_jumping : 1 = false;
    bool jumping : 1 = false;
    bool underwater : 1 = false;
    bool spindash : 1 = false;
    bool on_object : 1 = false;  ///< While set, he does not follow the terrain.
    bool super : 1 = false;
    bool path_b : 1 = false;
    bool curled : 1 = false;     ///< He has the smaller radii, which a jump out of a roll does not.
    bool drop_dash : 1 = false;  ///< Charged.
    bool zipping : 1 = false;
    bool wrapped : 1 = false;  ///< This frame took him from the level's left edge to its right one.
    bool dead : 1 = false;

    Pace pace = Pace::dry;
    std::uint16_t spindash_charge = 0;
    std::uint8_t move_lock = 0;
    std::uint8_t frame = 0;          ///< Counts the frames played. Only odd or even matters, to Tails.
    std::uint16_t speed_shoes = 0;   ///< Frames left.
    std::uint8_t ability = 0;        ///< Tails: 1 sinking, 2 to 31 in a flap. Knuckles: see `knuckles`.
    std::uint8_t ability_timer = 0;  ///< Tails's fuel, or the direction of a glide.
    std::uint8_t jump_ability = 0;   ///< The Drop Dash's counter.
    std::uint8_t jump_buttons = 0;   ///< Those held on the last frame, as Pad bits.

    Animation animation = Animation::walk;
    Animation last_animation = Animation::walk;
    std::uint16_t animation_clock = 0;

    SensedAngles sensed{};
    std::int16_t swapper_x = 0;  ///< Where the swappers last saw him.
    std::int16_t swapper_y = 0;
    std::int16_t scrolled = 0;  ///< How far the bounds have moved.

    Character character = Character::sonic;
    /// An object that he stands on holds one of these bits, and notes which. Taking it away ends that object's hold.
    std::uint8_t claims = 0;
    std::uint8_t footing : 3 = 0;     ///< The bit of the object that he last landed on.
    std::uint8_t air : 5 = full_air;  ///< Seconds left.
    std::uint8_t breath_timer = 0;    ///< Frames left of this second of air, or of sinking.
    std::uint16_t invincible = 0;     ///< Frames left.
    std::uint8_t invulnerable = 0;    ///< Frames left. It stands still while he is hurt.
    bool hurt : 1 = false;            ///< Being knocked back.
    bool shield : 1 = false;
    bool held : 1 = false;        ///< Something else moves him.
    bool intangible : 1 = false;  ///< Objects leave him alone.
    bool sinking : 1 = false;     ///< Drowned, and not yet counted as dead.
    bool brink_left : 1 = false;  ///< He is at that end of the object that he stands on,
    bool brink_right : 1 = false;
    bool brink_far : 1 = false;  ///< and well past it.
    std::uint16_t rings : 10 = 0;
    std::uint16_t armed : 1 = 0;   ///< The prototype's drop dash fires when he next lands.
    std::uint16_t unused : 5 = 0;  ///< Fills what would be padding, so that players compare as bytes.
};
static_assert(sizeof(Player) == 48);
}  // namespace subpixel::sonic::genesis
