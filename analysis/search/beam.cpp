#include "beam.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <bit>
#include <numeric>

#include "arena.hpp"
#include "compass.hpp"

namespace subpixel::search {
namespace {
/// A shortlisted child in one word, so that the lesser word is the better child: its cost, its button changes, its
/// pad and its parent. The state itself is stepped again if it is kept, which is cheaper than storing every child.
struct Ticket {
    static constexpr int parent_bits = 21, pad_bits = 13, change_bits = 6;
    static constexpr std::uint64_t none = UINT64_MAX;

    static std::uint64_t of(float cost, Link link) {
        const std::uint64_t order = std::bit_cast<std::uint32_t>(cost) >> 7;  // Positive floats sort as their bits do.
        const std::uint64_t changes = std::min<int>(link.changes, (1 << change_bits) - 1);
        return ((order << change_bits | changes) << pad_bits | link.pad.bits) << parent_bits | link.parent;
    }
    static Link link(std::uint64_t ticket) {
        const auto bits = [&](int from, int count) { return ticket >> from & ((1U << count) - 1); };
        return {static_cast<std::uint32_t>(bits(0, parent_bits)),
                Pad{static_cast<std::uint16_t>(bits(parent_bits, pad_bits))},
                static_cast<std::uint16_t>(bits(parent_bits + pad_bits, change_bits))};
    }
};

constexpr std::size_t widest = std::size_t{1} << (Ticket::parent_bits - 1);
constexpr std::size_t segment_slots = 1024;
constexpr std::size_t parents_a_task = 128;

/// On how many frames a cell has been kept. Cells that share a hash share a count.
struct alignas(4) Visits {
    std::uint16_t frames;
    std::uint16_t last_frame;
};

class Beam {
public:
    Beam(const Problem& problem, const Tactics& tactics, std::span<std::byte> space, Budget& budget)
        : problem_(problem),
          tactics_(tactics),
          budget_(budget),
          size_(problem.start.size()),
          threads_(static_cast<std::size_t>(tbb::this_task_arena::max_concurrency())),
          compass_(problem, tactics.lookahead, tactics.coarseness, tactics.seed),
          arena_(space),
          broods_(std::cref(problem)),
          lead_state_(problem.start),
          frame_(tactics.from) {
        allocate();
        problem.stepper.run(lead_state_, tactics.lead.first(tactics.from));
        std::memcpy(states_.data(), lead_state_.data(), size_);
        trail_.push_back(arena_.take<Link>(1));
        trail_[0][0] = {0, tactics.from > 0 ? tactics.lead[tactics.from - 1].pads[0] : Pad{}, 0};
    }

    std::optional<Route> run() {
        while (frame_ < tactics_.max_frames && !trail_.back().empty() && !is_stale() && !budget_.is_over()) {
            ++frame_;
            const std::uint64_t spent = budget_.spent();
            if (const std::optional<Link> finish = shortlist_children()) return route_to(*finish);
            narrow(static_cast<double>(budget_.spent() - spent) / static_cast<double>(trail_.back().size()) + 1);
            if (arena_.rest().size() < (capacity_ + 16) * sizeof(Link)) break;
            keep_best();
        }
        return {};
    }

private:
    void allocate() {
        constexpr std::size_t most_visits = std::size_t{1} << 20;
        constexpr std::size_t unknown_frames = 600;
        const std::size_t frames = tactics_.expected_frames > 0 ? tactics_.expected_frames - tactics_.from
                                                                : std::min(tactics_.max_frames, unknown_frames);
        visits_ = arena_.take<Visits>(std::bit_floor(
            std::min({most_visits, tactics_.width * 256, arena_.rest().size() / 8 / sizeof(Visits) + 1})));
        std::fill(visits_.begin(), visits_.end(), Visits{});

        const auto slots_each = static_cast<std::size_t>(2 * tactics_.greed + 0.5F);
        const std::size_t bytes_each = 3 * size_ + threads_ * slots_each * sizeof(std::uint64_t) + (frames + 2) * sizeof(Link) * 9 / 8;
        width_ = std::min({tactics_.width, widest, arena_.rest().size() / bytes_each});
        if (width_ == 0) throw Full{};
        capacity_ = width_ + width_ / 4 + 1;
        slots_ = (width_ * slots_each + segment_slots - 1) / segment_slots * segment_slots;
        tickets_ = arena_.take<std::uint64_t>(threads_ * slots_);
        std::fill(tickets_.begin(), tickets_.end(), Ticket::none);
        states_ = arena_.take<std::byte>(capacity_ * size_);
        next_states_ = arena_.take<std::byte>(capacity_ * size_);
    }

    /// A pass that finds no new cell for long is going round in circles.
    [[nodiscard]] bool is_stale() const { return frame_ > std::max(last_news_.load(), tactics_.lead.size()) + 300; }

    /// Gives up width rather than be cut off by the clock just short of the goal.
    void narrow(double steps_each) {
        if (frame_ >= tactics_.expected_frames) return;
        const double affordable = budget_.steps_left() / steps_each / static_cast<double>(tactics_.expected_frames - frame_ + 2);
        aim_ = static_cast<std::size_t>(std::clamp(affordable, 1.0, static_cast<double>(width_)));
    }

    [[nodiscard]] Visits& visits_of(std::uint32_t cell) const { return visits_[cell & (visits_.size() - 1)]; }

    /// Each thread has a table of its own. The least ticket of a slot is the same however the work was shared out.
    std::optional<Link> shortlist_children() {
        const std::span<const Link> links = trail_.back();
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, links.size(), parents_a_task), [&](const auto& range) {
            const auto thread = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
            auto offer = [&](std::span<const Child> children) { shortlist(children, &tickets_[thread * slots_]); };
            Brood& brood = broods_.local();
            for (std::size_t i = range.begin(); i < range.end(); ++i) {
                Link link = links[i];
                link.changes -= std::min(link.changes, spare_changes_);
                brood.add(&states_[i * size_], static_cast<std::uint32_t>(i), link, offer);
            }
            brood.flush(offer);
            budget_.spend(std::exchange(brood.steps, 0));
        });
        std::optional<Link> finish;
        for (const Brood& brood : broods_) keep_better(finish, brood.finish);
        return finish;
    }

    /// A cell owns `seats_` slots in a row, and a state's hash picks one, so equal states always meet.
    void shortlist(std::span<const Child> children, std::uint64_t* table) const {
        Compass::Readings readings;
        compass_.read(children, readings);
        std::array<std::size_t, Brood::capacity> slots;
        for (std::size_t i = 0; i < children.size(); ++i) {
            const std::uint64_t seat = seats_ > 1 ? (hash_of(children[i].state, size_) >> 32) * seats_ >> 32 : 0;
            const std::size_t slot = (std::uint64_t{readings.cell[i]} * slots_ >> 32) + seat;
            slots[i] = slot < slots_ ? slot : slot - slots_;
            __builtin_prefetch(&table[slots[i]]);
            __builtin_prefetch(&visits_of(readings.cell[i]));
        }
        for (std::size_t i = 0; i < children.size(); ++i) {
            const float cost = readings.distance[i] + tactics_.boredom * visits_of(readings.cell[i]).frames;
            table[slots[i]] = std::min(table[slots[i]], Ticket::of(cost, children[i].link));
        }
    }

    [[nodiscard]] std::uint64_t best_in(std::size_t slot) const {
        std::uint64_t best = Ticket::none;
        for (std::size_t at = slot; at < tickets_.size(); at += slots_) best = std::min(best, tickets_[at]);
        return best;
    }

    /// The ticket below which about as many lie as are wanted, judged from a sample. It also sets the next frame's
    /// seats, so that the shortlist stays near its intended length.
    std::uint64_t choose_cutoff() {
        constexpr std::size_t samples = 2048;
        const std::size_t stride = (slots_ + samples - 1) / samples;
        std::vector<std::uint64_t> sample;
        for (std::size_t slot = 0; slot < slots_; slot += stride) {
            if (const std::uint64_t ticket = best_in(slot); ticket != Ticket::none) sample.push_back(ticket);
        }
        const std::size_t width = std::min(aim_, width_);
        const double wanted = static_cast<double>(width) * tactics_.greed;
        const double ratio = std::clamp(wanted / static_cast<double>(sample.size() * stride + 1), 0.5, 2.0);
        seat_share_ = std::clamp(seat_share_ * ratio, 1.0, static_cast<double>(slots_));
        seats_ = static_cast<std::size_t>(seat_share_);

        const std::size_t keep = (width + stride - 1) / stride;
        if (keep >= sample.size()) return Ticket::none;
        std::nth_element(sample.begin(), sample.begin() + static_cast<std::ptrdiff_t>(keep), sample.end());
        return sample[keep];
    }

    /// Gathers a segment's tickets that beat the cutoff at its start, empties the rest, and counts them.
    std::size_t gather(std::size_t segment, std::uint64_t cutoff) {
        std::uint64_t* const first = &tickets_[segment * segment_slots];
        for (std::size_t thread = 1; thread < threads_; ++thread) {
            std::uint64_t* const other = first + thread * slots_;
            for (std::size_t i = 0; i < segment_slots; ++i) first[i] = std::min(first[i], other[i]);
            std::fill_n(other, segment_slots, Ticket::none);
        }
        std::size_t count = 0;
        for (std::size_t i = 0; i < segment_slots; ++i) {
            const std::uint64_t ticket = first[i];
            first[count] = ticket;
            count += ticket < cutoff ? 1 : 0;
        }
        return count;
    }

    void keep_best() {
        const std::uint64_t cutoff = choose_cutoff();
        const std::size_t segments = slots_ / segment_slots;
        std::vector<std::size_t> begin(segments + 1);
        tbb::parallel_for(std::size_t{0}, segments, [&](std::size_t s) { begin[s + 1] = gather(s, cutoff); });
        for (std::size_t s = 0; s < segments; ++s) begin[s + 1] = std::min(begin[s] + begin[s + 1], capacity_ - 1);

        const bool led = frame_ < tactics_.lead.size();
        const std::span<Link> links = arena_.take<Link>(begin.back() + (led ? 1 : 0));
        tbb::parallel_for(std::size_t{0}, segments, [&](std::size_t s) {
            std::uint64_t* const tickets = &tickets_[s * segment_slots];
            std::transform(tickets, tickets + (begin[s + 1] - begin[s]), links.data() + begin[s], Ticket::link);
            std::fill_n(tickets, segment_slots, Ticket::none);
            for (std::size_t at = begin[s]; at < begin[s + 1]; at += Brood::capacity) {
                rebuild(links.subspan(at, std::min(Brood::capacity, begin[s + 1] - at)), &next_states_[at * size_]);
            }
        });
        budget_.spend(links.size());
        if (led) follow_lead(links);
        std::swap(states_, next_states_);
        trail_.push_back(links);

        // A ticket has few bits for changes, so only those beyond a typical state's are counted.
        constexpr int usual_changes = 24;
        spare_changes_ = !links.empty() && links[links.size() / 2].changes > usual_changes ? 1 : 0;
    }

    /// Steps the kept children again, and marks their cells as visited.
    void rebuild(std::span<const Link> links, std::byte* states) {
        std::array<Input, Brood::capacity> inputs;
        std::array<Child, Brood::capacity> children;
        for (std::size_t i = 0; i < links.size(); ++i) {
            std::memcpy(states + i * size_, &states_[links[i].parent * size_], size_);
            inputs[i] = links[i].pad;
            children[i].state = states + i * size_;
        }
        problem_.stepper.step_each(states, std::span(inputs).first(links.size()), nullptr);
        problem_.stepper.canonical(states, links.size(), problem_.keep);

        Compass::Readings readings;
        compass_.read(std::span(children).first(links.size()), readings);
        const auto now = static_cast<std::uint16_t>(frame_);
        for (std::size_t i = 0; i < links.size(); ++i) {
            // Threads that race for a cell all write the same count.
            const std::atomic_ref visits(visits_of(readings.cell[i]));
            const Visits seen = visits.load(std::memory_order_relaxed);
            if (seen.last_frame == now || seen.frames == UINT16_MAX) continue;
            visits.store({static_cast<std::uint16_t>(seen.frames + 1), now}, std::memory_order_relaxed);
            if (seen.frames == 0 && last_news_.load() != frame_) last_news_.store(frame_);
        }
    }

    /// The lead's state is the last of each frame.
    void follow_lead(std::span<Link> links) {
        const Input input = tactics_.lead[frame_ - 1];
        problem_.stepper.step(lead_state_, input);
        std::memcpy(&next_states_[(links.size() - 1) * size_], lead_state_.data(), size_);
        links.back() = {static_cast<std::uint32_t>(trail_.back().size() - 1), input.pads[0], links[0].changes};
    }

    [[nodiscard]] Route route_to(Link finish) const {
        Route route(frame_);
        std::copy_n(tactics_.lead.begin(), tactics_.from, route.begin());
        Link link = finish;
        for (std::size_t layer = trail_.size(); layer-- > 0;) {
            route[tactics_.from + layer] = link.pad;
            link = trail_[layer][link.parent];
        }
        return route;
    }

    const Problem& problem_;
    const Tactics& tactics_;
    Budget& budget_;
    std::size_t size_;
    std::size_t threads_;
    Compass compass_;
    Arena arena_;
    tbb::enumerable_thread_specific<Brood> broods_;
    Snapshot lead_state_;
    std::size_t frame_;

    std::size_t width_ = 0;
    std::size_t aim_ = SIZE_MAX;
    std::size_t capacity_ = 0;
    std::size_t slots_ = 0;
    double seat_share_ = 64;
    std::size_t seats_ = 64;
    std::uint16_t spare_changes_ = 0;
    std::atomic<std::size_t> last_news_ = 0;
    std::span<Visits> visits_;
    std::span<std::uint64_t> tickets_;
    std::span<std::byte> states_;
    std::span<std::byte> next_states_;
    std::vector<std::span<Link>> trail_;  ///< For each frame, how its states were reached.
};
}  // namespace

std::optional<Route> run_beam(const Problem& problem, const Tactics& tactics, std::span<std::byte> space, Budget& budget) {
    return Beam(problem, tactics, space, budget).run();
}
}  // namespace subpixel::search
