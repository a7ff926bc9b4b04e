#pragma once
#include <string>
#include <vector>

#include "subpixel/core/engine.hpp"
#include "subpixel/sonic/genesis.hpp"

/// A whole act of Sonic 2: two players, the camera, rings, and objects in the game's own slots and order.
namespace subpixel::sonic::act {
/// One entry of an act's object list.
struct Placement {
    int x = 0;
    int y = 0;
    int id = 0;  ///< The game's number for its kind.
    int subtype = 0;
    bool flip_x = false;
    bool flip_y = false;
    bool remember = false;  ///< Once destroyed, it stays so.
    int radius = 0;         ///< For a path swapper: half its length, if that is not the one that its subtype gives.
};

/// The same things as a terrain holds them, and back. A placement that is no spring or swapper gives nothing.
std::optional<Spring> spring_of(const Placement& placement);
std::optional<Swapper> swapper_of(const Placement& placement);
Placement placement_of(const Spring& spring);
Placement placement_of(const Swapper& swapper);

/// The number of the kind that a map calls `type`, such as `buzzer`.
std::optional<int> id_of(std::string_view type);

inline constexpr int most_objects = 4095;
inline constexpr int most_remembered_objects = 511;
inline constexpr int most_placed_rings = 1024;

/// What an act is made from.
struct Plan {
    World world;  ///< Its terrain's own swappers and springs are not used: list them among the objects.
    std::string zone = "ehz";
    int number = 1;
    std::vector<Placement> objects{};  ///< Those at the same x are loaded in this order.
    std::vector<std::array<int, 2>> rings{};
    /// What objects walk on, if it is not the world's terrain. The game gives them path A's solidity with the shapes
    /// of the path that a player last used.
    std::shared_ptr<const Terrain> object_terrain{};
    bool sidekick = false;        ///< The computer's Tails follows, in the zones that have him.
    bool signpost_lock = false;   ///< The left bound closes in near the right one.
    bool title_card = false;      ///< The objects run for a while before the first frame, as in the game.
    std::vector<Input> played{};  ///< Then these frames are played, also before the first.
};

/// Whether that act of the game ends at a signpost.
bool has_signpost(std::string_view zone, int number);

/// A Genesis game with the fields that it has in an act. Throws Error for any other game.
const GameInfo& game_in_act(const GameInfo& game);
/// A state with nothing in it. Set its fields, at least `x` and `y`, to say how an act starts.
Snapshot blank_start();

/// Throws Error if the plan is past a limit, or makes no sense with the rules and the start.
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, Plan plan, const Snapshot& start);

/// The placed objects that the engine gives a slot but does not run, short of scenery.
struct Omission {
    Placement placement;
    std::string_view name;
};
std::vector<Omission> omissions(const Engine& engine);
/// Whether the game has events in this act, such as a boss or moving bounds, that the engine leaves out.
bool omits_events(const Engine& engine);

/// What a thing is to a player, for drawing it.
enum class Role : std::uint8_t {
    none,
    scenery,
    solid,
    platform,
    spikes,
    spring,
    monitor,
    enemy,
    hazard,
    ring,
    bubble,
    marker,
    left_out,
};

struct Outline {
    Role role = Role::none;
    Rect box{};
};

/// A live object.
struct Sighting {
    int slot = 0;  ///< As the game numbers them, from 16.
    int id = 0;
    std::string_view name{};
    int x = 0;
    int y = 0;
    int subtype = 0;
    bool flip_x = false;
    bool flip_y = false;
    std::vector<Outline> outlines{};
    std::optional<Rect> touch_box{};
};

/// What there is to see in a state, besides player 1.
struct Scene {
    std::vector<Sighting> objects{};
    std::optional<genesis::Player> sidekick{};
    Rect view{};
    Bounds bounds{};
    /// An index into `objects`, if player 1 is where something that we leave out could reach him.
    std::optional<std::size_t> near_left_out{};
};

/// These two need a state of an act's engine.
Scene scene_of(const Engine& engine, const void* state);
std::vector<std::array<int, 2>> rings_in(const Engine& engine, const void* state, const Rect& area);
}  // namespace subpixel::sonic::act
