#pragma once
#include <algorithm>
#include <array>

#include "foresight.hpp"
#include "subpixel/puyo/finesse.hpp"

namespace subpixel::puyo {
/// How far every pose of a pair is from one placement, if slides and blinks held nothing up. It steers the quick search
/// for keys, and is worked out backwards from the placement. Lengths are in eighths of a frame, since a pair that moves
/// sideways still falls a little.
class Distances {
public:
    static constexpr int eighths = 8;
    static constexpr int out_of_reach = 1 << 20;

    struct Distance {
        int clean = out_of_reach;          ///< To the release, without a touch on the way.
        int child_bounces = out_of_reach;  ///< Until both puyos are on the board, if only the child touches.
        int axis_bounces = out_of_reach;   ///< The same if the axis touches.
        int axis_touch = out_of_reach;     ///< To the axis's first touch, anywhere.

        friend constexpr bool operator==(Distance, Distance) = default;
    };

    Distances(const Turn& turn, Placement placement, int frames_after_release)
        : after_release_(frames_after_release * eighths),
          fall_(std::max(turn.speed, turn.rules.soft_drop_speed)),
          half_row_(eighths * half_cell / fall_),
          move_(eighths - (eighths * turn.speed + fall_ - 1) / fall_) {
        for (int y = 0; y < board_height; ++y) {
            for (const Placement pose : all_placements)
                add_pose(turn, {.x = pose.x, .y = row(y), .rotation = pose.rotation}, placement);
        }
        // Push backs lead upwards, so one pass from the bottom is not always enough.
        for (int y = bottom_row; y >= 0;) y += relax_row(y) && y < bottom_row ? 1 : -1;
    }

    /// In whole frames.
    [[nodiscard]] Distance of(const Piece& piece) const {
        const Pose& pose = poses_[index_of(piece)];
        const Distance& distance = piece.offset < half_cell ? pose.upper : pose.lower;
        const bool rests = piece.offset >= half_cell && pose.support.blocks();
        const int fallen = rests ? 0 : piece.offset % half_cell * eighths / fall_;
        const auto frames = [fallen](int length) { return (length - fallen + eighths - 1) / eighths; };
        const int rested = int{piece.grace != 0}, rested_before_fall = after_release_ > child_bounce ? rested : 0;
        return {frames(distance.clean) - rested, frames(distance.child_bounces) - rested_before_fall,
                frames(distance.axis_bounces) - rested_before_fall, frames(distance.axis_touch)};
    }

    [[nodiscard]] bool is_blocked(const Piece& piece) const { return poses_[index_of(piece)].support.blocks(); }

private:
    static constexpr int poses_in_row = board_width * 4;
    static constexpr int rests_to_lock = 2 * eighths;
    static constexpr int swing = (quarter_turn / spin_rate + 1) * eighths;
    static constexpr int axis_bounce = 13 * eighths, child_bounce = 15 * eighths;

    struct Edge {
        enum class Kind : std::uint8_t { move, turn, lift };
        std::uint16_t to = 0;
        Kind kind = Kind::move;
    };

    struct Pose {
        Distance upper, lower;  ///< By the half of its cell that the pair is in.
        std::array<Edge, 4> edges{};
        std::uint8_t edge_count = 0;
        Support support;
        bool fits = false;
    };

    static constexpr std::int8_t row(int y) { return static_cast<std::int8_t>(y); }
    static constexpr std::uint16_t index_of(const Piece& piece) {
        return static_cast<std::uint16_t>(piece.y * poses_in_row + piece.x * 4 + static_cast<int>(piece.rotation));
    }

    void add_pose(const Turn& turn, Piece piece, Placement goal) {
        if (!fits(turn.board, piece.x, piece.y, piece.rotation)) return;
        Pose& pose = poses_[index_of(piece)];
        pose.fits = true;
        pose.support = support_of(piece, turn.board);
        if (pose.support.blocks() && Placement{piece.x, piece.rotation} == goal) pose.lower.clean = rests_to_lock;
        piece.flip = 1;
        for (const int way : {-1, 1}) {
            Piece moved = piece, swung = piece;
            if (move_sideways(moved, way, turn.board) != Events{}) pose.edges[pose.edge_count++] = {index_of(moved)};
            if (rotate(swung, way, turn.board, turn.rules) == Events{}) continue;
            pose.edges[pose.edge_count++] = {index_of(swung), swung.offset == 0 ? Edge::Kind::turn : Edge::Kind::lift};
        }
    }

    static constexpr Distance plus(Distance a, int length) {
        return {a.clean + length, a.child_bounces + length, a.axis_bounces + length, a.axis_touch + length};
    }
    static constexpr Distance least(Distance a, Distance b) {
        return {std::min(a.clean, b.clean), std::min(a.child_bounces, b.child_bounces),
                std::min(a.axis_bounces, b.axis_bounces), std::min(a.axis_touch, b.axis_touch)};
    }
    [[nodiscard]] Distance with_swing(Distance a) const {
        return {std::max(a.clean, swing), std::max(a.child_bounces, swing + after_release_),
                std::max(a.axis_bounces, swing + after_release_), a.axis_touch};
    }
    /// From the moment at which the pair passes the middle of its cell.
    [[nodiscard]] Distance from_middle(const Pose& pose) const {
        const Distance& then = pose.lower;
        if (!pose.support.blocks()) return then;
        const int bounce = pose.support.child ? child_bounce : axis_bounce;
        const int without_axis = std::max(bounce, std::min(then.clean + after_release_, then.child_bounces));
        const int with_axis = std::max(bounce, then.axis_bounces);
        if (pose.support.axis) return {out_of_reach, out_of_reach, std::min(without_axis, with_axis), 0};
        return {out_of_reach, without_axis, with_axis, then.axis_touch};
    }

    bool relax(int index) {
        Pose& pose = poses_[index];
        Distance upper = pose.upper, lower = pose.lower;
        if (!pose.support.blocks()) lower = least(lower, plus(poses_[index + poses_in_row].upper, half_row_));
        for (const auto [to, kind] : std::span(pose.edges).first(pose.edge_count)) {
            const Pose& next = poses_[to];
            const auto along = [&, how = kind](Distance there) {
                if (how == Edge::Kind::move) return plus(there, move_);
                return with_swing(how == Edge::Kind::turn ? there : plus(from_middle(next), eighths));
            };
            upper = least(upper, along(next.upper));
            lower = least(lower, along(next.lower));
        }
        const bool lower_changed = std::exchange(pose.lower, lower) != lower;
        upper = least(upper, plus(from_middle(pose), half_row_));
        return std::exchange(pose.upper, upper) != upper || lower_changed;
    }

    /// Whether anything in the row came nearer.
    bool relax_row(int y) {
        int passes = 0;
        for (bool changed = true; changed; ++passes) {
            changed = false;
            for (int i = 0; i < poses_in_row; ++i) {
                const int index = y * poses_in_row + (passes % 2 == 0 ? i : poses_in_row - 1 - i);
                if (poses_[index].fits && relax(index)) changed = true;
            }
        }
        return passes > 1;
    }

    int after_release_, fall_, half_row_, move_;
    std::array<Pose, poses_in_row * board_height> poses_{};
};
}  // namespace subpixel::puyo
