#include "plain/world.hpp"

#include <numeric>
#include <string>

#include "subpixel/core/error.hpp"
#include "subpixel/core/fixed.hpp"

namespace subpixel::sonic::plain {
namespace {
std::string name_of(Kind kind) { return std::string(kind_names.at(static_cast<std::size_t>(kind))); }

void check_count(std::size_t count, std::size_t most, const std::string& what) {
    if (count <= most) return;
    throw Error("the level has " + std::to_string(count) + " " + what + "; the limit is " + std::to_string(most));
}

Body body_of(const Spring& spring) {
    return Body::around(word(spring.x), word(spring.y), byte(spring.half_width()), byte(spring.half_height()));
}

std::vector<Piece> pieces_of(const GameInfo& game, std::span<const Spring> springs, std::span<const Object> objects) {
    check_count(objects.size(), most_objects, "objects");
    std::vector<Piece> pieces;
    std::uint16_t springs_placed = 0;
    std::uint16_t can_go_count = 0;
    const auto place_spring = [&] {
        if (springs_placed == springs.size()) throw Error("the objects list more springs than the terrain has");
        pieces.push_back({{Kind::spring, body_of(springs[springs_placed])}, springs_placed});
        ++springs_placed;
    };
    for (const Object& object : objects) {
        if (!has_kind(game, object.kind)) throw Error("only mania has the object " + name_of(object.kind));
        check(object);
        if (object.kind == Kind::spring) {
            place_spring();
        } else {
            pieces.push_back({object, can_go(object.kind) ? can_go_count++ : std::uint16_t{0}});
            if (object.kind == Kind::ring) pieces.back().body = ring_at(object.body.x(), object.body.y());
            if (object.motion.dx == 0 && object.motion.dy == 0) pieces.back().motion.frames = 0;
        }
    }
    while (springs_placed < springs.size()) place_spring();
    check_count(can_go_count, most_rings_and_enemies, "rings and enemies");
    return pieces;
}

std::vector<Rect> reaches_of(const GameInfo& game, std::span<const Piece> pieces) {
    // A sideways spring is a little taller in Mania, and on the Genesis it acts at a distance.
    const int spring_range = is_mania(game) ? 2 : 24;
    std::vector<Rect> reaches;
    for (const Piece& piece : pieces) {
        const Rect sweep = spanning(piece.body.rect(), piece.after(piece.motion.frames).rect());
        reaches.push_back(piece.kind == Kind::spring ? grown(sweep, spring_range) : sweep);
    }
    return reaches;
}
}  // namespace

bool has_kind(const GameInfo& game, Kind kind) { return kind < Kind::block || is_mania(game); }

void check(const Object& object) {
    const Motion& motion = object.motion;
    if (motion.dx == 0 && motion.dy == 0) return;
    if (!can_move(object.kind))
        throw Error("an object of type " + name_of(object.kind) + " cannot move; remove dx and dy");
    if (motion.frames < 1) throw Error("an object that moves needs frames: how long it goes before it turns back");

    const auto stays_in_range = [&](int start, int size, std::int64_t speed) {
        const std::int64_t travel = speed * motion.frames;
        const std::int64_t end = start + (travel >> 16);
        return std::abs(travel) <= INT32_MAX && end >= -Body::range && end + size <= Body::range;
    };
    const Body& body = object.body;
    if (!stays_in_range(body.left(), body.width(), motion.dx) ||
        !stays_in_range(body.top(), body.height(), motion.dy)) {
        throw Error("an object moves out of range; keep it within " + std::to_string(Body::range) +
                    " px of 0 and of its start, with less dx, dy or frames");
    }
}

World::World(const GameInfo& game, const sonic::World& bare, std::span<const Object> objects)
    : sonic::World(bare),
      pieces(pieces_of(game, terrain->springs(), objects)),
      reaches(reaches_of(game, pieces)),
      grid(reaches) {
    for (const Piece& piece : pieces) {
        if (can_go(piece.kind)) ++can_go_count;
        if (piece.motion.frames == 0 || period == UINT32_MAX) continue;
        const std::uint64_t longer =
            std::lcm<std::uint64_t>(period, 2 * static_cast<std::uint64_t>(piece.motion.frames));
        period = static_cast<std::uint32_t>(std::min<std::uint64_t>(longer, UINT32_MAX));
    }
}
}  // namespace subpixel::sonic::plain
