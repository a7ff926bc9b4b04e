#pragma once
#include "plain/grid.hpp"
#include "subpixel/sonic/plain.hpp"

namespace subpixel::sonic::plain {
inline bool is_mania(const GameInfo& game) { return &game.base() == &mania::game; }

constexpr bool can_go(Kind kind) { return kind == Kind::ring || kind == Kind::enemy; }

/// An object as a world holds it.
struct Piece : Object {
    std::uint16_t number = 0;  ///< Its place among the terrain's springs, or among the objects that can go.

    /// Where it is after `frames` frames, with the move of the last.
    [[nodiscard]] Body after(std::uint32_t frames) const {
        if (motion.frames == 0 || frames == 0) return body;
        const auto leg = static_cast<std::uint32_t>(motion.frames);
        const std::uint32_t before = (frames - 1) % (2 * leg);
        const auto steps = static_cast<std::int32_t>(before < leg ? before : 2 * leg - before);
        const int way = before < leg ? 1 : -1;
        Body moved = body;
        moved.move_finely(steps * motion.dx, steps * motion.dy);
        moved.move_finely(way * motion.dx, way * motion.dy);
        return moved;
    }
};

/// It begins with the player's own World, which is what `Engine::world` promises.
struct World : sonic::World {
    World(const GameInfo& game, const sonic::World& bare, std::span<const Object> objects);

    std::vector<Piece> pieces;
    std::vector<Rect> reaches;  ///< For each piece, all that it ever covers.
    Grid grid;
    std::size_t can_go_count = 0;
    /// Frames after which every object is back at its start, or else as many as a state can count.
    std::uint32_t period = 1;
    std::shared_ptr<Terrain> own_terrain{};  ///< `terrain`, if it may be changed.
};
}  // namespace subpixel::sonic::plain
