// A breadth-first search over the frames of one pair. A survey, which ignores animations, finds whether and roughly
// when each placement can be reached. Its times then bound an exact search for each placement.
#include "subpixel/puyo/finesse.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "foresight.hpp"
#include "key_table.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::puyo {
namespace {
constexpr int never = KeyTable::unset;
constexpr std::size_t node_limit = std::size_t{1} << 22;

struct Node {
    Piece piece;
    Pad pad{};
    std::uint32_t parent = 0;
    std::uint16_t changes = 0;  ///< Buttons pressed or let go so far. Of two equal routes, the simpler is kept.
    bool bounced = false;       ///< It has touched since it last fell into a new row.
};

/// Equal for nodes with the same futures. Of the pad only A counts: a move is always followed by letting go, and one of
/// B and C is always free.
std::uint64_t key_of(const Node& node) {
    const Piece& piece = node.piece;
    std::uint64_t key = piece.offset;
    const auto add = [&key](int bits, auto value) { key = key << bits | static_cast<std::uint64_t>(value); };
    add(3, piece.x), add(4, piece.y), add(2, piece.rotation), add(3, swing_left(piece));
    add(8, piece.grace), add(8, piece.crossings), add(1, piece.slide != 0), add(1, piece.flip);
    add(1, piece.axis.script == Animation::Script::bounce), add(4, piece.axis.position), add(4, piece.axis.wait);
    add(1, piece.child.script == Animation::Script::bounce), add(4, piece.child.position), add(2, piece.child.wait);
    add(1, node.pad.any(button::a)), add(1, node.bounced);
    return key;
}

/// The best route so far of one kind.
struct Best {
    int frames = never;
    int changes = 0;
    std::vector<Input> keys{};

    [[nodiscard]] bool is_beaten_by(int other_frames, int other_changes) const {
        return std::pair(other_frames, other_changes) < std::pair(frames, changes);
    }
};

/// A placement, what geometry says about it, and the best routes so far.
struct Target {
    Placement placement;
    int first_row = 0;      ///< The axis's row at the lock, less the row that a quick turn in a shaft can gain.
    int after_release = 0;  ///< The fewest frames from the release to the board.
    bool can_cancel = false;
    bool wants_bounce = false;  ///< The best bouncing route is wanted even if a cancel is faster.
    Best bouncing{}, cancelling{};

    [[nodiscard]] const Best& fastest() const { return cancelling.frames < bouncing.frames ? cancelling : bouncing; }
};

Target target_for(const Board& board, Placement placement) {
    const auto [x, rotation] = placement;
    const int y = std::min(board.landing_row(x, ghost_row),
                           board.landing_row(x + child_dx(rotation), ghost_row) - child_dy(rotation));
    const Piece piece{.x = x, .y = static_cast<std::int8_t>(y), .rotation = rotation, .axis = {}};
    const auto [axis, child] = release(piece, board);
    const bool in_shaft = is_solid(board, x - 1, y - 1) && is_solid(board, x + 1, y - 1);
    Target target{placement, y - int{in_shaft}, std::max(axis.frames_left, child.frames_left)};
    // The pair has to pass the middle of this row somewhere with nothing under it.
    for (int other = 0; other < board_width; ++other) target.can_cancel |= board.landing_row(other, ghost_row) > y;
    return target;
}

/// The fewest frames until a puyo that is bouncing can be on the board. A release can spare the axis one wait.
constexpr int bounce_left(Animation animation, bool is_axis) {
    if (animation.script != Animation::Script::bounce) return 0;
    int frames = 1;
    int longest_wait = animation.wait;
    for (const int wait : waits_of(animation.script).subspan(animation.position)) {
        frames += wait + 1;
        longest_wait = std::max(longest_wait, wait);
    }
    return frames + animation.wait - (is_axis ? longest_wait : 0);
}

/// Whether a route through a node might beat the best of its kind.
bool is_in_time(const Node& node, int frame, Soonest soonest, const Target& target) {
    constexpr int shortest_bounce = bounce_left({Animation::Script::bounce}, true);
    const Piece& piece = node.piece;
    const int finish = frame + std::max({std::max(soonest.lock, swing_left(piece) + 1) + target.after_release,
                                         bounce_left(piece.axis, true), bounce_left(piece.child, false)});
    if (target.can_cancel && target.fastest().is_beaten_by(finish, node.changes)) return true;
    const bool must_touch = !node.bounced || piece.y < target.first_row;
    const Best& rival = target.wants_bounce ? target.bouncing : target.fastest();
    return rival.frames != never &&
           rival.is_beaten_by(std::max(finish, must_touch ? frame + soonest.touch + shortest_bounce : 0), node.changes);
}

class RouteSearch {
public:
    RouteSearch(const Turn& turn, std::span<const Placement> wanted, bool wants_bounce) : turn_(turn) {
        for (const Placement placement : list_placements(turn.board)) {
            if (std::find(wanted.begin(), wanted.end(), placement) == wanted.end()) continue;
            targets_.emplace_back(target_for(turn.board, placement)).wants_bounce = wants_bounce;
        }
        survey();
        for (const Target& target : targets_) refine(target);
    }

    [[nodiscard]] Finesse result(Placement placement) const {
        Finesse row{placement, {}, {}};
        for (const Target& target : targets_) {
            if (target.placement != placement) continue;
            const Best &bouncing = target.bouncing, &cancelling = target.cancelling;
            if (bouncing.frames != never) row.with_bounce = {bouncing.keys, bouncing.frames, false};
            row.fastest = row.with_bounce;
            if (cancelling.frames < bouncing.frames) row.fastest = {cancelling.keys, cancelling.frames, true};
        }
        return row;
    }

private:
    /// Visits each state once, or again if it is reached with more of its grace left.
    void survey() {
        const auto all_found = [this] {
            return std::all_of(targets_.begin(), targets_.end(),
                               [](const Target& target) { return target.bouncing.frames != never; });
        };
        KeyTable grace_used;
        search(all_found, [&](const Node& node, int /*frame*/) {
            const int used = node.piece.grace == 0 ? 0 : 0x100 - node.piece.grace;
            Node untimed = node;
            untimed.piece.axis = untimed.piece.child = {};
            untimed.piece.spin = untimed.piece.grace = 0;
            int& least = grace_used[key_of(untimed)];
            if (used < least) nodes_.push_back(node);
            least = std::min(least, used);
        });
    }

    /// Visits every state that could still beat the best routes so far.
    void refine(const Target& target) {
        if (target.fastest().frames == never) return;
        KeyTable index_of;
        const auto next_frame = [&index_of] {
            index_of.clear();
            return false;
        };
        search(next_frame, [&](Node node, int frame) {
            const Soonest soonest(node.piece, target.first_row, turn_.speed, turn_.rules);
            if (!is_in_time(node, frame, soonest, target)) return;
            forget_swing(node.piece, soonest.lock);
            forget_ended(node.piece.child);
            int& index = index_of[key_of(node)];
            if (index == never) {
                index = static_cast<int>(nodes_.size());
                nodes_.push_back(node);
            } else if (node.changes < nodes_[index].changes) {
                nodes_[index] = node;
            }
        });
    }

    /// Calls `admit` with every step from every node, a frame at a time, until `is_done` or no node is left.
    template <class IsDone, class Admit>
    void search(IsDone is_done, Admit admit) {
        nodes_.assign(1, Node{});
        Moves moves({.buttons = button::every});
        std::size_t next = 0;
        for (int frame = 1; next < nodes_.size() && !is_done(); ++frame) {
            for (const std::size_t end = nodes_.size(); next < end; ++next) {
                const Node parent = nodes_[next];
                moves.clear();
                offer_pads(parent.piece, {parent.pad}, turn_.board, turn_.rules, moves);
                for (const Pad pad : moves.pads()) {
                    Node node = parent;
                    node.parent = static_cast<std::uint32_t>(next);
                    const bool released = step(node, pad);
                    node.piece.locked != 0 ? finish(node, frame, released) : admit(node, frame);
                }
                if (nodes_.size() > node_limit) throw Error("at this drop speed a pair has too many routes to search");
            }
        }
    }

    bool step(Node& node, Pad pad) const {
        const int row = node.piece.y;
        PadMemory memory{node.pad};  // A direction is never held for two frames, so the timer does not matter.
        const auto [events, released] =
            step_piece(node.piece, read_pad(memory, pad, turn_.rules), turn_.speed, turn_.board, turn_.rules);
        node.bounced = events.any(event::touched) || (node.bounced && node.piece.y <= row);
        node.changes = static_cast<std::uint16_t>(node.changes + std::popcount<unsigned>(pad.bits ^ node.pad.bits));
        node.pad = pad;
        return released;
    }

    /// Follows a locked pair to the board, and keeps its route if it is the best yet.
    void finish(const Node& locked, int frame, bool released) {
        const Placement placement{locked.piece.x, locked.piece.rotation};
        const auto target = std::find_if(targets_.begin(), targets_.end(),
                                         [placement](const Target& each) { return each.placement == placement; });
        if (target == targets_.end()) return;
        Node node = locked;
        for (; !released; ++frame) released = step(node, {});
        const auto [axis, child] = release(node.piece, turn_.board);
        frame += std::max(axis.frames_left, child.frames_left);

        Best& best = locked.bounced ? target->bouncing : target->cancelling;
        if (!best.is_beaten_by(frame, locked.changes)) return;
        best = {frame, locked.changes, {locked.pad}};
        for (std::uint32_t i = locked.parent; i != 0; i = nodes_[i].parent) best.keys.emplace_back(nodes_[i].pad);
        std::reverse(best.keys.begin(), best.keys.end());
    }

    const Turn& turn_;
    std::vector<Target> targets_;
    std::vector<Node> nodes_;
};
}  // namespace

std::optional<Route> fastest_route(const Turn& turn, Placement placement) {
    return RouteSearch(turn, {&placement, 1}, false).result(placement).fastest;
}

std::vector<Finesse> finesse_table(const Turn& turn) {
    const RouteSearch search(turn, all_placements, true);
    std::vector<Finesse> rows;
    rows.reserve(placement_count);
    for (const Placement placement : all_placements) rows.push_back(search.result(placement));
    return rows;
}
}  // namespace subpixel::puyo
