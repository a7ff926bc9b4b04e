// A breadth-first search over the frames of one pair. A survey, which ignores animations, finds whether and roughly
// when each placement can be reached. Its times then bound an exact search for each placement.
#include "subpixel/puyo/finesse.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "route_bounds.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/puyo/coaching.hpp"

namespace subpixel::puyo {
namespace {
constexpr std::size_t widest_layer = 25'000;
constexpr std::size_t node_limit = std::size_t{1} << 22;
constexpr std::size_t quick_survey = std::size_t{1} << 19;  ///< Nodes, which take a fifth of a second.

/// The best route so far of one kind.
struct Best {
    int frames = never;
    int changes = 0;
    std::vector<Input> keys{};

    /// 0 or more if another route is faster, or as fast and simpler.
    [[nodiscard]] int margin_for(int other_frames, int other_changes) const {
        return frames - other_frames - int{other_changes >= changes};
    }
};

/// A placement and the best routes to it so far.
struct Target {
    Placement placement;
    RouteBounds bounds;
    bool wants_bounce = false;  ///< The best bouncing route is wanted even if a cancel is faster.
    bool proved = false;
    Best bouncing{}, cancelling{};

    [[nodiscard]] const Best& fastest() const { return cancelling.frames < bouncing.frames ? cancelling : bouncing; }
};

/// How many frames a route through a node could waste and still beat the best of its kind. Below 0, it cannot.
int slack_of(const Node& node, int frame, Soonest soonest, Target& target) {
    const auto [by_any_route, with_a_touch] = target.bounds.frames_for(node.piece, soonest);
    const int cancelling =
        target.bounds.can_cancel() ? target.fastest().margin_for(frame + by_any_route, node.changes) : -1;
    const Best& rival = target.wants_bounce ? target.bouncing : target.fastest();
    if (rival.frames == never) return cancelling;
    const bool must_touch = !node.bounced || target.bounds.is_above(node.piece);
    return std::max(cancelling, rival.margin_for(frame + (must_touch ? with_a_touch : by_any_route), node.changes));
}

/// A guess at the frames that a pair still needs for steering, less those that it has to spare. Lower is better.
int strain_of(const Node& node, int slack, const Target& target) {
    const Piece& piece = node.piece;
    const int turns = static_cast<int>(turned(piece.rotation, -static_cast<int>(target.placement.rotation)));
    return 2 * (std::abs(piece.x - target.placement.x) + piece.crossings - slack) + std::min(turns, 4 - turns) +
           node.changes / 4;
}

class RouteSearch {
public:
    RouteSearch(const Turn& turn, std::span<const Placement> wanted, bool wants_bounce, const Control& control)
        : turn_(turn), control_(control) {
        for (const Placement placement : list_placements(turn.board)) {
            if (std::find(wanted.begin(), wanted.end(), placement) == wanted.end()) continue;
            targets_.push_back({placement, RouteBounds(turn, placement), wants_bounce});
        }
        survey();
        for (Target& target : targets_) {
            if (targets_.size() > 1) report(static_cast<std::size_t>(&target - targets_.data()));
            start_from_quick_route(target);
            // A search that had to drop nodes is worth repeating for as long as it tightens its own bound.
            for (int bound = never; !target.proved && target.fastest().frames < bound;) {
                bound = target.fastest().frames;
                refine(target);
            }
        }
    }

    [[nodiscard]] Finesse result(Placement placement) const {
        Finesse row{placement, {}, {}};
        for (const Target& target : targets_) {
            if (target.placement != placement) continue;
            const Best &bouncing = target.bouncing, &cancelling = target.cancelling;
            if (bouncing.frames != never) row.with_bounce = {bouncing.keys, bouncing.frames, false, target.proved};
            row.fastest = row.with_bounce;
            if (cancelling.frames < bouncing.frames)
                row.fastest = {cancelling.keys, cancelling.frames, true, target.proved};
        }
        return row;
    }

private:
    void report(std::size_t done) const {
        control_.progress({"placement " + std::to_string(done + 1) + " of " + std::to_string(targets_.size()),
                           static_cast<double>(done) / static_cast<double>(targets_.size())});
    }

    /// A tight bound from the start leaves fewer nodes to try, and fewer to drop.
    void start_from_quick_route(Target& target) const {
        std::optional<Route> quick = quick_route(turn_, target.placement);
        if (!quick) return;
        Best& best = quick->cancels ? target.cancelling : target.bouncing;
        if (quick->frames < best.frames) best = {quick->frames, never, std::move(quick->keys)};
    }

    /// Visits each state once, or again if it is reached with fewer crossings or more of its grace left.
    void survey() {
        const auto all_found = [this](std::size_t /*layer*/) {
            if (nodes_.size() > quick_survey) control_.throw_if_cancelled();
            return std::all_of(targets_.begin(), targets_.end(),
                               [](const Target& target) { return target.bouncing.frames != never; });
        };
        struct Least {
            int grace_used = never, crossings = never;
        };
        std::unordered_map<std::uint64_t, Least> visits;
        const auto lowers = [](int& least, int value) { return std::exchange(least, std::min(least, value)) > value; };
        search(targets_, all_found, [&](const Node& node, int /*frame*/) {
            Node untimed = node;
            untimed.piece.axis = untimed.piece.child = {};
            untimed.piece.spin = untimed.piece.crossings = 0;
            untimed.piece.grace = node.piece.grace == 0 ? 0 : 1;  // Down locks only a pair that has rested before.
            Least& visit = visits[timers_of(untimed.piece) << 16 | pose_of(untimed)];
            const bool has_more_grace = lowers(visit.grace_used, (0x100 - node.piece.grace) % 0x100);
            if (lowers(visit.crossings, node.piece.crossings) || has_more_grace) nodes_.push_back(node);
        });
    }

    /// Visits the states that could still beat the best routes so far. Its timing holds for this target alone.
    void refine(Target& target) {
        target.proved = true;
        const auto start_frame = [&](std::size_t layer) {
            frontier_.clear();
            const bool cancelled = control_.cancelled();
            if (thin_out(layer) || cancelled) target.proved = false;
            return cancelled;
        };
        search({&target, 1}, start_frame, [&](Node node, int frame) {
            const Soonest soonest = target.bounds.soonest(node.piece);
            const int slack = slack_of(node, frame, soonest, target);
            if (slack < 0) return;
            node.strain = static_cast<std::int16_t>(strain_of(node, slack, target));
            forget_swing(node.piece, soonest.lock);
            forget_ended(node.piece.child);
            // Grace that cannot run out in the time that is left is as good as a full period.
            const int frames_left =
                (target.bouncing.frames == never ? target.cancelling : target.bouncing).frames - frame;
            if (node.piece.grace > frames_left - target.bounds.after_release() - soonest.touch + 1 &&
                node.piece.grace != 0) {
                node.piece.grace = turn_.rules.grace_period;
            }
            const std::size_t index = frontier_.first_like(node, nodes_.size());
            if (index == nodes_.size()) {
                nodes_.push_back(node);
            } else if (node.changes < nodes_[index].changes) {
                nodes_[index] = node;
            }
        });
    }

    /// Keeps only the most promising of the nodes from `layer` on, if there are too many, and says whether there were.
    bool thin_out(std::size_t layer) {
        if (nodes_.size() - layer <= widest_layer) return false;
        // The order is total, so that every standard library keeps the same nodes.
        const auto is_better = [](const Node& a, const Node& b) {
            return std::tie(a.strain, a.parent, a.pad.bits) < std::tie(b.strain, b.parent, b.pad.bits);
        };
        const auto first = nodes_.begin() + static_cast<std::ptrdiff_t>(layer);
        std::nth_element(first, first + widest_layer, nodes_.end(), is_better);
        std::sort(first, first + widest_layer, is_better);
        nodes_.resize(layer + widest_layer);
        return true;
    }

    /// Calls `admit` with every step from every node, a frame at a time, until no node is left or `is_done`, which
    /// is told where each frame's nodes start.
    template <class IsDone, class Admit>
    [[gnu::flatten]] void search(std::span<Target> targets, IsDone is_done, Admit admit) {
        nodes_.assign(1, Node{});
        Moves moves({.buttons = button::every});
        std::size_t next = 0;
        for (int frame = 1; next < nodes_.size() && !is_done(next); ++frame) {
            for (const std::size_t end = nodes_.size(); next < end; ++next) {
                const Node parent = nodes_[next];
                moves.clear();
                offer_pads(parent.piece, {parent.pad}, turn_.board, turn_.rules, moves);
                for (const Pad pad : moves.pads()) {
                    Node node = parent;
                    node.parent = static_cast<std::uint32_t>(next);
                    const bool released = step(node, pad);
                    node.piece.locked != 0 ? finish(targets, node, frame, released) : admit(node, frame);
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
        node.bounced = has_bounced(node.bounced, events, node.piece.y > row);
        node.changes = static_cast<std::uint16_t>(node.changes + std::popcount<unsigned>(pad.bits ^ node.pad.bits));
        node.pad = pad;
        return released;
    }

    /// Follows a locked pair to the board, and keeps its route if it is the best yet.
    void finish(std::span<Target> targets, const Node& locked, int frame, bool released) {
        const Placement placement{locked.piece.x, locked.piece.rotation};
        const auto target = std::find_if(targets.begin(), targets.end(),
                                         [placement](const Target& each) { return each.placement == placement; });
        if (target == targets.end()) return;
        Node node = locked;
        for (; !released; ++frame) released = step(node, {});
        frame += frames_to_board(node.piece, turn_.board);

        Best& best = locked.bounced ? target->bouncing : target->cancelling;
        if (best.margin_for(frame, locked.changes) < 0) return;
        best = {frame, locked.changes, {locked.pad}};
        for (std::uint32_t i = locked.parent; i != 0; i = nodes_[i].parent) best.keys.emplace_back(nodes_[i].pad);
        std::reverse(best.keys.begin(), best.keys.end());
    }

    const Turn& turn_;
    const Control& control_;
    std::vector<Target> targets_;
    std::vector<Node> nodes_;
    Frontier frontier_;
};
}  // namespace

std::optional<Route> fastest_route(const Turn& turn, Placement placement, const Control& control) {
    return RouteSearch(turn, {&placement, 1}, false, control).result(placement).fastest;
}

std::vector<Finesse> finesse_table(const Turn& turn, const Control& control) {
    const RouteSearch search(turn, all_placements, true, control);
    std::vector<Finesse> rows;
    rows.reserve(placement_count);
    for (const Placement placement : all_placements) rows.push_back(search.result(placement));
    return rows;
}
}  // namespace subpixel::puyo
