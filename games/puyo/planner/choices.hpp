// Which placements a search over whole moves tries, and which of its answers is best.
#pragma once
#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "boards.hpp"
#include "subpixel/puyo/plan.hpp"

namespace subpixel::puyo {
/// A placement that geometry allows on a board, but no input does.
struct Ban {
    Board board;
    Placement placement;

    friend bool operator==(const Ban&, const Ban&) = default;
};

/// Roughly how many presses a placement takes. It only breaks ties.
inline int rough_presses(Placement placement) {
    return std::abs(placement.x - spawn_x) +
           (placement.rotation == Rotation::down ? 2 : int{placement.rotation != Rotation::up});
}

/// Greater is better: survival, score, moves played and ease.
using LineRank = std::tuple<bool, int, std::size_t, int>;
inline constexpr LineRank lowest_line_rank{false, -1, 0, 0};

inline LineRank rank_line(std::span<const Placement> line, const Board& after, int score) {
    int presses = 0;
    for (const Placement placement : line) presses += rough_presses(placement);
    return {has_room_for_a_pair(after), score, line.size(), -presses};
}

/// A pair of one colour has two placements for each board that it can leave, and only one of the twins is tried.
enum class Twin : std::uint8_t { easier, up_or_right };

struct Choices {
    std::span<const Ban> bans{};
    Twin twin = Twin::easier;

    /// `placement` must be among `reachable`.
    [[nodiscard]] bool has(const Board& board, const Move& move, Placement placement,
                           std::span<const Outcome> reachable) const {
        if (move.placement) return placement == *move.placement;
        if (is_banned(board, placement)) return false;
        if (move.pair.axis != move.pair.child) return true;
        const Placement other{static_cast<std::int8_t>(placement.x + child_dx(placement.rotation)),
                              turned(placement.rotation, 2)};
        const bool is_preferred = twin == Twin::easier ? rough_presses(placement) < rough_presses(other)
                                                       : placement.rotation < other.rotation;
        if (is_preferred || is_banned(board, other)) return true;
        return reachable.size() < placement_count &&
               std::none_of(reachable.begin(), reachable.end(),
                            [other](const Outcome& outcome) { return outcome.placement == other; });
    }

private:
    [[nodiscard]] bool is_banned(const Board& board, Placement placement) const {
        return !bans.empty() && std::find(bans.begin(), bans.end(), Ban{board, placement}) != bans.end();
    }
};
}  // namespace subpixel::puyo
