#pragma once
#include <optional>
#include <vector>

#include "subpixel/sonic/games.hpp"

/// Plain objects, which run in any Sonic game. Their motion follows from the frame, so a state holds only the player,
/// his camera, and a bit for each ring and enemy.
namespace subpixel::sonic::plain {
/// Only Mania has the last two.
enum class Kind : std::uint8_t { box, platform, enemy, hazard, ring, spring, block, spikes };
inline constexpr std::array<std::string_view, 8> kind_names{"box",  "platform", "enemy", "hazard",
                                                            "ring", "spring",   "block", "spikes"};
constexpr bool can_move(Kind kind) { return kind <= Kind::hazard; }
bool has_kind(const GameInfo& game, Kind kind);

/// To and fro at a steady speed.
struct Motion {
    std::int32_t dx = 0;  ///< In 1/65536 pixel a frame, on the way out.
    std::int32_t dy = 0;
    int frames = 0;  ///< Of each leg.
};

struct Object {
    Kind kind = Kind::box;
    /// Where it starts. Only the centre of a ring's counts. A spring's is not used: the springs in a list stand for the
    /// terrain's own, one by one, and say when each acts. Any others of those act last.
    Body body;
    Motion motion{};
    Direction points = Direction::up;  ///< Of spikes.
};

inline Body ring_at(int x, int y) { return {x - 8, y - 8, 16, 16}; }

inline constexpr std::size_t most_objects = 60'000;
inline constexpr std::size_t most_rings_and_enemies = 16'384;

/// Throws Error if the object cannot move so, or would leave the range of a Body.
void check(const Object& object);

/// A game among `objects`, which act in this order. Its fields are those of the game's extension, and its state begins
/// with the player's. Throws Error as the game's own `make_engine` does, and for objects that it cannot run.
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const sonic::World& world,
                                          std::span<const Object> objects, const mania::State& draft);
std::shared_ptr<const Engine> make_engine(const RuleSet& rules, const sonic::World& world,
                                          std::span<const Object> objects, const genesis::Player& draft);

/// An object as it is in one state.
struct Sighting {
    std::size_t index = 0;  ///< In the list.
    Kind kind = Kind::box;
    Rect rect{};
    Rect first{};  ///< The two ends of its track.
    Rect last{};
    Direction points = Direction::up;
    bool gone = false;  ///< Taken or destroyed.
};

/// In order, the objects whose tracks overlap `area`. There are none unless the engine came from `plain::make_engine`.
std::vector<Sighting> objects_in(const Engine& engine, const void* state, const Rect& area);
/// What the camera shows, if the engine came from `plain::make_engine`.
std::optional<Rect> view_of(const Engine& engine, const void* state);
}  // namespace subpixel::sonic::plain
