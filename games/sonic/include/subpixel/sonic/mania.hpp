#pragma once
#include "subpixel/core/input.hpp"
#include "subpixel/sonic/contact.hpp"
#include "subpixel/sonic/mania_rules.hpp"

/// Movement in Sonic Mania. It is used just as `genesis` is, but positions and speeds are in 1/65536 pixel.
namespace subpixel::sonic::mania {
/// The routine that runs on the next frame. It can lag a frame behind `airborne`.
enum class Action : std::uint8_t { ground, air, roll, crouch, look_up, spindash, drop_dash, bubble_drop };
/// The animation, which chooses the hitbox and times the end of a crouch or a turn.
enum class Pose : std::uint8_t { upright, ball, drop_dash, spindash, skid, crouch, look_up, turn };
using sonic::Shield;

/// One player. Copying it is a save state. Game code may read anything, and write the speeds, `facing_left`, `super`,
/// `invincible` and `shield`; the functions below make the changes that involve several members.
struct State {
    std::int32_t x = 0;  ///< The centre.
    std::int32_t y = 0;
    std::int32_t x_vel = 0;  ///< On the ground both are rebuilt from `ground_speed`, which in the air copies `x_vel`.
    std::int32_t y_vel = 0;
    std::int32_t ground_speed = 0;
    std::int32_t spindash_charge = 0;
    std::uint8_t angle = 0;
    Direction ground_side = Direction::down;
    Action action = Action::ground;
    Pose pose = Pose::upright;

    bool airborne : 1 = false;
    bool facing_left : 1 = false;
    bool path_b : 1 = false;
    bool super : 1 = false;
    bool invincible : 1 = false;
    bool short_hop : 1 = false;  ///< Letting go of jump cuts the rise short.
    bool to_air : 1 = false;     ///< The action becomes `air` when he is next airborne.
    bool to_ground : 1 = false;  ///< The action becomes `ground` when he is next grounded.

    std::uint8_t dead = 0;
    std::uint8_t zipping = 0;
    std::uint8_t on_object = 0;  ///< While set, he does not follow the terrain.
    Shield shield = Shield::none;
    std::uint8_t move_lock = 0;
    std::uint8_t jump_ability = 0;  ///< The Drop Dash's counter.
    std::uint8_t jump_buttons = 0;  ///< Those held on the last frame, as Pad bits.
    std::uint8_t skid = 0;          ///< Frames left.
    std::int8_t push = 0;           ///< Frames spent pushing, negative to the left.
    std::uint8_t pose_frame = 0;
    std::uint8_t pose_rate = 0;
    std::uint16_t pose_timer = 0;
    std::int16_t swapper_x = 0;  ///< The pixel where the swappers last saw him.
    std::int16_t swapper_y = 0;
    std::uint16_t unused = 0;  ///< Fills what would be padding, so that states compare as bytes.

    [[nodiscard]] constexpr bool rolling() const { return pose == Pose::ball || pose == Pose::drop_dash; }
};
static_assert(sizeof(State) == 48);

/// Speeds are held within this, which is far beyond what the stock rules reach, so that nothing can overflow.
inline constexpr std::int32_t speed_limit = 2048 * pixel;

/// Completes a state in which only the position, speeds, status and pose are filled in.
void begin(State& state);
/// Standing still, with his centre at a whole pixel: 20 above the first solid row.
State start_at(int x, int y);

/// Throws Error if the world has what this engine does not: water, springs, a boss lock or moving bounds.
void check(const World& world);

/// Plays one frame with these buttons held.
Events step(State& state, Pad pad, const Rules& rules, const World& world);

Hitbox hitbox(const State& state, const Rules& rules);

/// Puts his centre at a whole pixel, without crossing the swappers on the way.
void move_to(State& state, int x, int y);
/// Throws him into the air, as a bumper would. Letting go of jump will not cut the rise short.
void launch(State& state, std::int32_t x_vel, std::int32_t y_vel);
/// Lands him on something of yours whose highest solid row is `surface_y`. He stays at that height until he jumps or
/// you clear `on_object`. A charged Drop Dash fires as it would on the terrain.
Events land(State& state, int surface_y, const Rules& rules);
}  // namespace subpixel::sonic::mania
