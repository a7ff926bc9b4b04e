#pragma once
#include "subpixel/sonic/genesis_contact.hpp"
#include "subpixel/sonic/memories.hpp"

/// Movement in Sonic 1, Sonic 2 and Sonic 3 & Knuckles.
///
///     const World world(std::make_shared<Terrain>(level));
///     genesis::State sonic = genesis::start_at(96, 364);
///     const Events events = genesis::step(sonic, button::right | button::a, genesis::sonic2_rules, world);
namespace subpixel::sonic::genesis {
/// Player 1, who is the character that the rules name, and what the level's springs remember of him. For a second
/// character in the same level, keep a `Player`, who has his own.
struct State : Player {
    Memories springs{};
};
static_assert(sizeof(State) == 64);

/// Completes a player in whom only the position, speeds and status are filled in.
void begin(Player& player);
/// Standing still, with his centre at a pixel: 20 above the first solid row, or 16 for Tails.
State start_at(int x, int y);

/// Throws Error for a combination that makes no sense, such as Knuckles or a spring in a game without them. Rules that
/// you have changed can be checked against their ranges by making a RuleSet of them.
void check(const Player& player, const Rules& rules, const World& world);

/// Plays one frame with these buttons held, in a game with no objects of its own: he cannot be hurt or drown, and a
/// death stops him where he is. A `Player` meets no springs.
Events step(State& state, Pad pad, const Rules& rules, const World& world);
Events step(Player& player, Pad pad, const Rules& rules, const World& world);

/// Plays his own part of a frame among objects. They act next, and then `end_frame` must be called. A `Player` meets
/// only the springs that he is shown.
Contact begin_frame(State& state, Pad pad, const Rules& rules, const World& world,
                    LevelSprings springs = LevelSprings::run);
Contact begin_frame(Player& player, Pad pad, const Rules& rules, const World& world,
                    LevelSprings springs = LevelSprings::skip);

/// How far his sensors now sit from his centre.
Radii radii(const State& state, const Rules& rules);
Radii radii(const Player& player, const Rules& rules);

/// Puts his centre at a pixel, without crossing the swappers on the way. It brings a dead player back to life.
void move_to(Player& player, int x, int y);
/// Throws him into the air, as a bumper would. Letting go of jump will not cut the rise short.
void launch(Player& player, int x_vel, int y_vel);
/// Lands him on something of yours whose highest solid row is `surface_y`. He stays at that height until he jumps or
/// you clear `on_object`. A charged Drop Dash fires as it would on the terrain.
Events land(Player& player, int surface_y, const Rules& rules, const World& world);
void give_speed_shoes(Player& player, const Rules& rules);
}  // namespace subpixel::sonic::genesis
