// A best-first search over the frames of one pair. It is quick because, of the pairs that are in one place with their
// axes' animations in step, it keeps only the earliest: that one can nearly always wait and do what a later one does.
#include <algorithm>
#include <bit>
#include <vector>

#include "boards.hpp"
#include "distances.hpp"
#include "route_bounds.hpp"
#include "subpixel/puyo/coaching.hpp"

namespace subpixel::puyo {
namespace {
/// The frames that one search may play. They take under a millisecond.
constexpr int most_steps = 9000;
constexpr int plain_steps = 64;
constexpr int long_wait = blink_waits[0] + 1;
constexpr int blink_frames = long_wait + blink_waits[1] + 1;

/// The ticks that an animation takes to end, by script and position, not counting the wait in progress.
constexpr auto ticks_by_position = [] {
    std::array<std::array<std::uint8_t, bounce_waits.size() + 1>, 3> table{};
    for (std::size_t script = 0; script < table.size(); ++script) {
        for (std::size_t position = 0; position < table[script].size(); ++position) {
            Animation animation{static_cast<Animation::Script>(script), static_cast<std::uint8_t>(position)};
            while (!tick(animation)) ++table[script][position];
        }
    }
    return table;
}();

constexpr int ticks_left(Animation animation) {
    return ticks_by_position[static_cast<std::size_t>(animation.script)][animation.position] + animation.wait;
}

/// The fewest frames in which a bouncing axis is on the board, if its release takes at least `frames`. A release drops
/// the wait in progress: the blink's that holds the bounce up, or at best the last but one of its own.
constexpr int bounce_on_board(Animation axis, int frames) {
    const int at_its_end = ticks_left(axis) - 1;
    return axis.position == 0 ? std::min(at_its_end, frames + 1 + ticks_left(axis) - axis.wait) : at_its_end;
}

/// Where in its blink an axis will be after `frames`, if it is not touched. 0 is the start of the long wait.
constexpr int blink_phase(Animation axis, int frames) {
    return (frames - ticks_left(axis) - 1 + 2 * blink_frames) % blink_frames;
}

constexpr bool still_bounces(Animation axis, int frames) {
    return axis.script == Animation::Script::bounce && frames <= ticks_left(axis);
}

/// The same for any axis that is not touched again.
constexpr int untouched_on_board(Animation axis, int frames) {
    if (still_bounces(axis, frames)) return std::max(frames + 1, bounce_on_board(axis, frames));
    const int phase = blink_phase(axis, frames);
    // In the long wait it can be released now, or once that is over, when the child is a frame behind it.
    return frames + (phase < long_wait ? std::min<int>(blink_waits[1] + 2, long_wait - phase + 2) : 1);
}

/// The same for one that is touched after `touch` frames or more.
constexpr int touched_on_board(Animation axis, int touch, int frames) {
    if (still_bounces(axis, touch)) return bounce_on_board(axis, frames);
    const int phase = blink_phase(axis, touch);
    const auto wait = static_cast<std::uint8_t>((phase < long_wait ? long_wait : blink_frames) - 1 - phase);
    return touch + bounce_on_board({Animation::Script::bounce, 0, wait}, std::max(frames - touch, 1));
}

enum class Aim : std::uint8_t { fewest_frames, fewest_presses };

class QuickSearch {
public:
    /// It looks only for routes of at most `most_frames`, and of fewer than `presses` if that is its aim.
    QuickSearch(const Turn& turn, Placement placement, Aim aim, int most_frames = never, int presses = never)
        : turn_(turn),
          placement_(placement),
          aim_(aim),
          bounds_(turn, placement),
          after_release_(bounds_.after_release()),
          distances_(turn, placement, after_release_),
          most_frames_(most_frames),
          too_many_presses_(presses) {
        visits_.reserve(most_steps / 4);
    }

    [[gnu::flatten]] std::optional<Route> run(const Piece& piece, PadMemory memory) {
        Visit root{.piece = piece, .memory = memory};
        root.bounced = piece.crossings > 0 && piece.offset >= half_cell && distances_.is_blocked(piece);
        admit(root);
        if (open_ > 0) try_plain_route();
        if (aim_ == Aim::fewest_presses) {
            if (best_) return std::move(best_);  // With nothing to time, it is simpler than any that saves a press.
            best_presses_ = too_many_presses_;
        }
        while (steps_ < most_steps && open_ > 0) {
            while (queues_[lowest_] == no_visit) ++lowest_;
            const std::uint16_t index = queues_[lowest_];
            queues_[lowest_] = visits_[index].next_in_queue;
            --open_;
            if (can_improve(visits_[index])) expand(index);
            if (hurried_ && best_) slow_down();
        }
        return std::move(best_);
    }

private:
    static constexpr std::uint16_t no_visit = 0xFFFF;
    static constexpr int rank_count = 256;
    static constexpr int table_bits = 12;

    struct Visit {
        Piece piece;
        PadMemory memory;
        std::uint32_t key = 0;
        int frame = 0;
        int soonest = 0;                   ///< A guess at the frames of the whole route, which is seldom too high.
        int swung_at = 0, bounced_at = 0;  ///< The frames until which the child's swing and its bounce hold things up.
        std::uint16_t parent = no_visit, next_in_queue = no_visit, next_in_table = no_visit;
        std::uint16_t presses = 0;
        bool coasts = false;   ///< It has let a chance to steer go by, and has met nothing since.
        bool bounced = false;  ///< It has touched since it last fell into a new row.
    };

    [[nodiscard]] int fewest_presses(const Visit& visit) const {
        const int turns = static_cast<int>(turned(visit.piece.rotation, -static_cast<int>(placement_.rotation)));
        const int moves = std::abs(visit.piece.x - placement_.x);
        return visit.presses + moves + std::min(turns, 4 - turns) +
               int{moves > 0 || !visit.memory.held.any(button::down)};
    }

    [[nodiscard]] bool can_improve(const Visit& visit) const {
        if (visit.soonest > most_frames_) return false;
        // A guess can be a frame too high, so ties are tried too while there is work to spare.
        if (aim_ == Aim::fewest_frames) return !best_ || visit.soonest < best_->frames + int{steps_ < most_steps / 2};
        const int presses = fewest_presses(visit);
        return presses < best_presses_ || (presses == best_presses_ && best_ && visit.soonest < best_->frames);
    }

    /// Lower ranks are expanded first. In a hurry, the frames still to go count four times.
    [[nodiscard]] int rank_of(const Visit& visit) const {
        if (aim_ == Aim::fewest_presses)
            return 16 * fewest_presses(visit) + std::max(15 - (most_frames_ - visit.soonest), 0);
        return hurried_ ? 4 * visit.soonest - 3 * visit.frame - visits_[0].soonest
                        : visit.soonest - visits_[0].soonest + 8;
    }

    void enqueue(std::uint16_t index) {
        const int rank = std::clamp(rank_of(visits_[index]), 0, rank_count - 1);
        visits_[index].next_in_queue = std::exchange(queues_[rank], index);
        lowest_ = std::min(lowest_, rank);
        ++open_;
    }

    void slow_down() {
        hurried_ = false;
        open_ = 0;
        for (std::uint16_t index : std::exchange(queues_, empty<rank_count>())) {
            while (index != no_visit) enqueue(std::exchange(index, visits_[index].next_in_queue));
        }
    }

    /// Fills in the visit's guesses, and says whether the placement is still in reach.
    bool estimate(Visit& visit) const {
        const Piece& piece = visit.piece;
        const auto [clean, child_bounces, axis_bounces, axis_touch] = distances_.of(piece);
        if (std::min({clean, child_bounces, axis_bounces}) >= Distances::out_of_reach / Distances::eighths / 2)
            return false;
        const int moves = std::abs(piece.x - placement_.x);
        const int steering = moves == 0 ? 1 : 2 * moves + int{piece.slide != 0};
        const int swing = swing_left(piece) + 1;
        const int least = std::max({swing, steering, bounds_.soonest(piece).lock});
        const bool splits = after_release_ > blink_frames;
        int frames = std::min({clean + after_release_, child_bounces, axis_bounces});
        if (!splits) {
            frames = std::min({std::max(clean + after_release_, untouched_on_board(piece.axis, std::max(clean, least))),
                               std::max(child_bounces, untouched_on_board(piece.axis, least)),
                               std::max(axis_bounces, touched_on_board(piece.axis, axis_touch, least))});
        }
        frames = std::max({frames, least + after_release_, ticks_left(piece.child) + 2});
        visit.soonest = visit.frame + frames;
        visit.swung_at = visit.frame + least;
        visit.bounced_at = splits ? 0 : visit.frame + std::max(ticks_left(piece.child), frames - 2);
        return true;
    }

    /// What two visits must share for the earlier to stand for both.
    [[nodiscard]] std::uint32_t key_of(const Visit& visit) const {
        const Piece& piece = visit.piece;
        const bool blocked = distances_.is_blocked(piece);
        const bool is_low = piece.offset >= half_cell;
        // Just above a touch every wait is tried, since it decides which of the axis's waits holds up the bounce.
        const int frames_to_next_half = (half_cell - 1 - piece.offset % half_cell) / turn_.speed;
        const int axis_ends = visit.frame + ticks_left(piece.axis);
        const bool bounces = piece.axis.script == Animation::Script::bounce;
        const Pad held = visit.memory.held;

        auto key = static_cast<std::uint32_t>(piece.y * board_width + piece.x);
        const auto add = [&key](int bits, auto value) { key = key << bits | static_cast<std::uint32_t>(value); };
        add(2, piece.rotation), add(1, is_low), add(1, piece.slide != 0), add(1, piece.flip), add(1, piece.grace != 0);
        add(3, std::min(frames_to_next_half, blocked && !is_low ? 7 : 3));
        if (aim_ == Aim::fewest_presses) add(1, held.any(button::down)), add(1, held.any(button::abc));
        if (after_release_ <= blink_frames) {
            add(6, bounces ? 32 + axis_ends % 32 : axis_ends % blink_frames);
        } else {
            // In a split the fall outlasts any bounce, and only the wait that the child is in can still matter.
            add(6, ticks_left(piece.child) == 0 ? 0 : 1 + (visit.frame + ticks_left(piece.child)) % 16);
        }
        return key;
    }

    /// Only a climb comes near the limit on touches, so the first two do not count.
    [[nodiscard]] bool covers(const Visit& old, const Visit& visit) const {
        return old.key == visit.key && old.frame <= visit.frame && old.swung_at <= visit.swung_at &&
               old.bounced_at <= visit.bounced_at && old.piece.crossings <= std::max<int>(visit.piece.crossings, 2) &&
               (visit.memory.held.any(button::a) || !old.memory.held.any(button::a)) &&
               (aim_ == Aim::fewest_frames || old.presses <= visit.presses);
    }

    void admit(Visit visit) {
        if (!estimate(visit) || !can_improve(visit)) return;
        visit.key = key_of(visit);
        std::uint16_t& first = table_[visit.key * 0x9E3779B1U >> (32 - table_bits)];
        for (std::uint16_t old = first; old != no_visit; old = visits_[old].next_in_table) {
            if (covers(visits_[old], visit)) return;
        }
        visit.next_in_table = std::exchange(first, static_cast<std::uint16_t>(visits_.size()));
        visits_.push_back(visit);
        enqueue(first);
    }

    bool step(Visit& visit, Pad pad) {
        const int row = visit.piece.y;
        visit.presses = static_cast<std::uint16_t>(visit.presses + std::popcount(pad.without(visit.memory.held).bits));
        const auto [events, released] =
            step_piece(visit.piece, read_pad(visit.memory, pad, turn_.rules), turn_.speed, turn_.board, turn_.rules);
        visit.bounced = has_bounced(visit.bounced, events, visit.piece.y > row);
        ++visit.frame;
        ++steps_;
        return released;
    }

    /// Plays a pad, and says whether the pair is still to be steered and worth following. Steering that meets nothing
    /// does as well before a fall as after it, so a pair that coasts is steered only onto a ledge or off a wall.
    bool follow(Visit& visit, Pad pad) {
        const Piece before = visit.piece;
        const Piece& piece = visit.piece;
        const bool turns = pad.any(button::abc), turned_before = visit.memory.held.any(button::abc);
        if (aim_ == Aim::fewest_presses && turns && turned_before) return false;
        const bool released = step(visit, pad);
        if (piece.locked != 0) {
            if (Placement{piece.x, piece.rotation} != placement_) return false;
            finish(visit, released, 0);
            if (pad == button::down) lock_later(visit.parent);
            return false;
        }
        const bool blocked = distances_.is_blocked(piece);
        const int move = int{pad.any(button::right)} - int{pad.any(button::left)};
        const bool met_wall = piece.x != before.x + move || piece.flip != before.flip;
        const bool coasted =
            std::exchange(visit.coasts, pad == button::down && !blocked && before.slide == 0 && !turned_before);
        if (turns && !met_wall && piece.rotation == before.rotation) return false;
        return !coasted || pad == button::down || blocked || met_wall;
    }

    /// Steering at once and then holding Down is the route to beat, however soon the work runs out.
    void try_plain_route() {
        for (std::size_t index = 0; steps_ < plain_steps; index = visits_.size() - 1) {
            Visit visit = visits_[index];
            visit.parent = static_cast<std::uint16_t>(index);
            const Piece& piece = visit.piece;
            const Rotation still_to_turn = turned(placement_.rotation, -static_cast<int>(piece.rotation));
            Pad pad = piece.x == placement_.x ? button::down : piece.x < placement_.x ? button::right : button::left;
            if (still_to_turn != Rotation::up) pad |= still_to_turn == Rotation::left ? button::a : button::b;
            if (!follow(visit, pad.without(visit.memory.held.without(button::down)))) return;
            visits_.push_back(visit);
        }
    }

    void expand(std::uint16_t index) {
        const Visit parent = visits_[index];
        moves_.clear();
        if (parent.coasts && parent.piece.offset < half_cell) {
            moves_.offer(button::down);
        } else {
            offer_pads(parent.piece, parent.memory, turn_.board, turn_.rules, moves_);
        }
        std::size_t count = 0;
        for (const Pad pad : moves_.pads()) {
            successors_[count] = parent;
            successors_[count].parent = index;
            if (follow(successors_[count], pad)) ++count;
        }
        if (count == 0) return;
        // Of equal visits the last is taken first. So a pair is steered as soon as it can be, and then dropped.
        const auto all = std::span(successors_).first(count);
        const auto plainest = std::min_element(all.begin(), all.end(), [this](const Visit& a, const Visit& b) {
            return std::pair(fewest_presses(a), b.presses) < std::pair(fewest_presses(b), a.presses);
        });
        while (count-- > 0) {
            if (&all[count] != &*plainest) admit(all[count]);
        }
        admit(*plainest);
    }

    /// A later lock can be faster, if the axis is then in a shorter wait.
    void lock_later(std::uint16_t index) {
        Visit waiting = visits_[index];
        waiting.parent = index;
        for (int waits = 1; waits < blink_frames; ++waits) {
            if (best_ && waiting.frame + 2 + after_release_ >= best_->frames) return;
            step(waiting, {});
            if (waiting.piece.locked != 0) return;
            Visit visit = waiting;
            const bool released = step(visit, button::down);
            finish(visit, released, waits);
        }
    }

    /// Follows a pair to the board. It was locked `waits` idle frames after its parent.
    void finish(const Visit& locked, bool released, int waits) {
        Visit visit = locked;
        while (!released) released = step(visit, {});
        const int frames = visit.frame + frames_to_board(visit.piece, turn_.board);
        const int best_frames = best_ ? best_->frames : 0;
        const bool is_better =
            aim_ == Aim::fewest_frames
                ? !best_ || std::pair(frames, +locked.presses) < std::pair(best_frames, best_presses_)
                : std::pair(+locked.presses, frames) < std::pair(best_presses_, best_frames);
        if (frames > most_frames_ || !is_better) return;
        std::vector<Input> keys{locked.memory.held};
        keys.resize(1 + static_cast<std::size_t>(waits));
        for (std::uint16_t i = locked.parent; i != 0; i = visits_[i].parent) keys.emplace_back(visits_[i].memory.held);
        std::reverse(keys.begin(), keys.end());
        best_ = Route{std::move(keys), frames, !locked.bounced};
        best_presses_ = locked.presses;
    }

    template <std::size_t Size>
    static std::array<std::uint16_t, Size> empty() {
        std::array<std::uint16_t, Size> lists;
        lists.fill(no_visit);
        return lists;
    }

    const Turn& turn_;
    Placement placement_;
    Aim aim_;
    RouteBounds bounds_;
    int after_release_;
    Distances distances_;
    int most_frames_, too_many_presses_, best_presses_ = never;
    std::optional<Route> best_;

    std::vector<Visit> visits_;
    std::array<std::uint16_t, 1 << table_bits> table_ = empty<1 << table_bits>();
    std::array<std::uint16_t, rank_count> queues_ = empty<rank_count>();
    int lowest_ = 0, open_ = 0, steps_ = 0;
    bool hurried_ = aim_ == Aim::fewest_frames;  ///< It heads straight for a first route.
    std::array<Visit, 12> successors_;           ///< Four directions, with either turn or none.
    Moves moves_{{.buttons = button::every}};
};
}  // namespace

std::optional<Route> quick_route(const Turn& turn, Placement placement, const Piece& piece, PadMemory pad) {
    if (std::find(all_placements.begin(), all_placements.end(), placement) == all_placements.end()) return {};
    return QuickSearch(turn, placement, Aim::fewest_frames).run(piece, pad);
}

std::optional<Route> quick_route(const Turn& turn, Placement placement) {
    if (!has_room_for_a_pair(turn.board)) return {};
    std::optional<Route> route = quick_route(turn, placement, {}, {});
    if (!route) return {};
    RouteBounds bounds(turn, placement);
    route->proved = route->frames <= bounds.frames_for({}, bounds.soonest({})).by_any_route;
    return route;
}

Route simplest_route(const Turn& turn, Placement placement, const Route& fastest) {
    QuickSearch search(turn, placement, Aim::fewest_presses, fastest.frames + few_frames,
                       count_presses(fastest.keys) + 1);
    Route route = search.run({}, {}).value_or(fastest);
    route.proved = fastest.proved && route.frames == fastest.frames;
    return route;
}

int count_presses(std::span<const Input> keys) {
    int presses = 0;
    Pad held;
    for (const Input& input : keys) {
        presses += std::popcount(input.pads[0].without(held).bits);
        held = input.pads[0];
    }
    return presses;
}
}  // namespace subpixel::puyo
