// A breadth-first search over the frames of one pair. A survey, which ignores animations, finds whether and roughly
// when each placement can be reached. Its times then bound an exact search for each placement.
#include "subpixel/puyo/finesse.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "piece.hpp"
#include "subpixel/core/error.hpp"
#include "tsu.hpp"

namespace subpixel::puyo {
namespace {
constexpr int never = 1 << 30;
constexpr std::size_t node_limit = std::size_t{1} << 22;

/// All that the rest of a pair's life depends on.
struct Key {
    Piece piece;
    PadMemory memory;
    std::uint16_t bounced = 0;  ///< It has touched since it last fell into a new row.

    friend bool operator==(const Key& a, const Key& b) { return std::memcmp(&a, &b, sizeof a) == 0; }
};
static_assert(std::has_unique_object_representations_v<Key>);

struct Node {
    Key key;
    std::uint32_t parent = 0;
    Pad pad{};
    std::uint16_t changes = 0;  ///< Buttons pressed or let go so far. Of two equal routes, the simpler is kept.
};

/// A number for each key that has been met.
class KeyTable {
public:
    /// The key's number, which starts as `never`.
    int& operator[](const Key& key) {
        if (2 * ++size_ > slots_.size()) grow();
        Slot& slot = find(key);
        if (slot.value != never) --size_;
        slot.key = key;
        return slot.value;
    }

    void clear() {
        for (Slot& slot : slots_) slot.value = never;
        size_ = 0;
    }

private:
    struct Slot {
        Key key;
        int value = never;
    };

    Slot& find(const Key& key) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 3>>(key)) {
            hash = std::rotl((hash ^ word) * 0x9E3779B97F4A7C15, 24);
        }
        while (true) {
            Slot& slot = slots_[hash++ & (slots_.size() - 1)];
            if (slot.value == never || slot.key == key) return slot;
        }
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.value != never) find(slot.key) = slot;
        }
    }

    std::vector<Slot> slots_{1024};
    std::size_t size_ = 0;
};

/// The best route so far of one kind.
struct Best {
    int frames = never;
    int changes = 0;
    std::vector<Input> keys{};
};

/// A placement, what geometry says about it, and the best routes so far.
struct Target {
    Placement placement;
    int first_row = 0;      ///< The axis's row at the lock, less the row that a quick turn in a shaft can gain.
    int after_release = 0;  ///< The fewest frames from the release to the board.
    bool can_cancel = false;
    Best bouncing{}, cancelling{};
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

class RouteSearch {
public:
    RouteSearch(const Turn& turn, std::span<const Placement> wanted) : turn_(turn) {
        for (const Placement placement : list_placements(turn.board)) {
            if (std::find(wanted.begin(), wanted.end(), placement) == wanted.end()) continue;
            targets_.push_back(target_for(turn.board, placement));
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
            Key key = node.key;
            const int used = key.piece.grace == 0 ? 0 : 0x100 - key.piece.grace;
            key.piece.axis = key.piece.child = {};
            key.piece.angle = key.piece.spin = key.piece.grace = 0;
            int& least = grace_used[key];
            if (used < least) nodes_.push_back(node);
            least = std::min(least, used);
        });
    }

    /// Visits every state that could still equal the best route so far.
    void refine(const Target& target) {
        if (std::min(target.bouncing.frames, target.cancelling.frames) == never) return;
        KeyTable index_of;
        const auto next_frame = [&index_of] {
            index_of.clear();
            return false;
        };
        search(next_frame, [&](Node node, int frame) {
            if (!is_in_time(node.key, frame, target)) return;
            forget_swing(node.key.piece, target);
            int& index = index_of[node.key];
            if (index == never) {
                index = static_cast<int>(nodes_.size());
                nodes_.push_back(node);
            } else if (node.changes < nodes_[index].changes) {
                nodes_[index] = node;
            }
        });
    }

    [[nodiscard]] int frames_per_row() const { return turn_.speed > half_cell ? 1 : 2; }

    /// A swing that will be over before the pair can reach its target only tells equal states apart.
    void forget_swing(Piece& piece, const Target& target) const {
        const auto resting_angle = static_cast<std::uint8_t>(quarter_turn * static_cast<int>(piece.rotation));
        const int frames_left = std::abs(static_cast<std::int8_t>(resting_angle - piece.angle)) / spin_rate;
        if (frames_left >= frames_per_row() * (target.first_row - piece.y) - 1) return;
        piece.angle = resting_angle;
        piece.spin = 0;
    }

    [[nodiscard]] bool is_in_time(const Key& key, int frame, const Target& target) const {
        constexpr int shortest_bounce = 12;  // Of the script's 14 frames, a release can drop a wait of 2.
        const Piece& piece = key.piece;
        const int past_middle = int{frames_per_row() == 2 && piece.offset >= half_cell};
        const int to_rest = std::max(frames_per_row() * (target.first_row - piece.y + 1) - past_middle, 1);
        const int to_touch = key.bounced != 0 && piece.y >= target.first_row ? -shortest_bounce : to_rest - 1;
        // The last crossing locks a pair without a rest, but then the bounce is still to come.
        const int to_lock = to_rest + int{piece.grace == 0};
        const int with_rest = frame + to_lock + target.after_release;
        const int with_bounce = frame + std::max(to_touch + shortest_bounce, to_rest - 1 + target.after_release);
        const int fastest = std::min(target.bouncing.frames, target.cancelling.frames);
        return (target.bouncing.frames != never && with_bounce <= target.bouncing.frames) ||
               (target.can_cancel && with_rest <= fastest);
    }

    /// Calls `admit` with every step from every node, a frame at a time, until `is_done` or no node is left.
    template <class IsDone, class Admit>
    void search(IsDone is_done, Admit admit) {
        nodes_.assign(1, Node{});
        Moves moves({.buttons = button::every});
        std::size_t next = 0;
        for (int frame = 1; next < nodes_.size() && !is_done(); ++frame) {
            for (const std::size_t end = nodes_.size(); next < end; ++next) {
                moves.clear();
                offer_pads(nodes_[next].key.piece, nodes_[next].key.memory, turn_.board, turn_.rules, moves);
                for (const Pad pad : moves.pads()) {
                    Node node = nodes_[next];
                    node.parent = static_cast<std::uint32_t>(next);
                    const bool released = step(node, pad);
                    node.key.piece.locked != 0 ? finish(node, frame, released) : admit(node, frame);
                }
                if (nodes_.size() > node_limit) throw Error("at this drop speed a pair has too many routes to search");
            }
        }
    }

    bool step(Node& node, Pad pad) const {
        auto& [piece, memory, bounced] = node.key;
        const int row = piece.y;
        const auto [events, released] =
            step_piece(piece, read_pad(memory, pad, turn_.rules), turn_.speed, turn_.board, turn_.rules);
        bounced = events.any(event::touched) || (bounced != 0 && piece.y <= row) ? 1 : 0;
        forget_stale(memory);
        forget_stale(piece);
        node.changes = static_cast<std::uint16_t>(node.changes + std::popcount<unsigned>(pad.bits ^ node.pad.bits));
        node.pad = pad;
        return released;
    }

    /// Follows a locked pair to the board, and keeps its route if it is the best yet.
    void finish(const Node& locked, int frame, bool released) {
        const Placement placement{locked.key.piece.x, locked.key.piece.rotation};
        const auto target = std::find_if(targets_.begin(), targets_.end(),
                                         [placement](const Target& each) { return each.placement == placement; });
        if (target == targets_.end()) return;
        Node node = locked;
        for (; !released; ++frame) released = step(node, {});
        const auto [axis, child] = release(node.key.piece, turn_.board);
        frame += std::max(axis.frames_left, child.frames_left);

        Best& best = locked.key.bounced != 0 ? target->bouncing : target->cancelling;
        if (std::pair<int, int>(frame, locked.changes) >= std::pair(best.frames, best.changes)) return;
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
    return RouteSearch(turn, {&placement, 1}).result(placement).fastest;
}

std::vector<Finesse> finesse_table(const Turn& turn) {
    const RouteSearch search(turn, all_placements);
    std::vector<Finesse> rows;
    rows.reserve(placement_count);
    for (const Placement placement : all_placements) rows.push_back(search.result(placement));
    return rows;
}
}  // namespace subpixel::puyo
