#pragma once
#include "subpixel/core/input.hpp"
#include "subpixel/sonic/genesis_rules.hpp"
#include "subpixel/sonic/world.hpp"

/// Movement in Sonic 1, Sonic 2 and Sonic 3 & Knuckles.
///
///     const World world(std::make_shared<Terrain>(level));
///     genesis::State sonic = genesis::start_at(96, 364);
///     const Events events = genesis::step(sonic, button::right | button::a, genesis::sonic2_rules, world);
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
    none,
    // The rest have a clock.
    wait,
    blink,
    get_up,
    skid,
    spring,
    crouch,
    clamber,
};

/// Which running constants are in force. Events overwrite them, so this need not agree with where the player is.
enum class Pace : std::uint8_t { dry, wet, shoes };

/// The values of `State::ability` for Knuckles.
namespace knuckles {
inline constexpr std::uint8_t gliding = 1, dropping = 2, sliding = 3, climbing = 4, clambering = 5;
}

/// What one object remembers of the player. Objects that he is not touching remember nothing.
struct Touch {
    std::uint16_t object : 11 = 0;  ///< Its index plus 1, or 0 in a free slot.
    std::uint16_t pushed : 1 = 0;
    std::uint16_t cooldown : 4 = 0;
};

/// One player. Copying it is a save state. Game code may read anything, and write the speeds and `facing_left`; the
/// functions below make the changes that involve several members.
struct State {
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
    bool dead : 1 = false;
    bool unused : 1 = false;  ///< Fills what would be padding, so that states compare as bytes.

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

    /// The angles that the two sensors of a pair last saw. In the air they go stale.
    std::array<std::uint8_t, 2> sensed{};
    std::int16_t swapper_x = 0;  ///< Where the swappers last saw him.
    std::int16_t swapper_y = 0;
    std::int16_t scrolled = 0;   ///< How far the bounds have moved.
    std::uint16_t stood_on = 0;  ///< An object's index plus 1, or 0.
    std::array<Touch, 4> touches{};
};
static_assert(sizeof(State) == 48);

/// Completes a state in which only the position, speeds and status are filled in.
void begin(State& state);
/// Standing still, with his centre at a pixel: 20 above the first solid row, or 16 for Tails.
State start_at(int x, int y);

/// Throws Error for a combination that makes no sense, such as Knuckles or a spring in a game without them. Rules that
/// you have changed can be checked against their ranges by making a RuleSet of them.
void check(const State& state, const Rules& rules, const World& world);

/// Plays one frame with these buttons held.
Events step(State& state, Pad pad, const Rules& rules, const World& world);

/// How far his sensors now sit from his centre.
Radii radii(const State& state, const Rules& rules);

/// Puts his centre at a pixel, without crossing the swappers on the way.
void move_to(State& state, int x, int y);
/// Throws him into the air, as a bumper would. Letting go of jump will not cut the rise short.
void launch(State& state, int x_vel, int y_vel);
/// Lands him on something of yours whose highest solid row is `surface_y`. He stays at that height until he jumps or
/// you clear `on_object`. A charged Drop Dash fires as it would on the terrain.
Events land(State& state, int surface_y, const Rules& rules, const World& world);
void give_speed_shoes(State& state, const Rules& rules);
}  // namespace subpixel::sonic::genesis
