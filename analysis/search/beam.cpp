#include "beam.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <cmath>

#include "compass.hpp"
#include "shortlist.hpp"
#include "visits.hpp"

namespace subpixel::search {
namespace {
static_assert(2 * Pass::widest <= std::size_t{1} << Ticket::parent_bits);

/// The widest that leaves room for every frame's links.
std::size_t width_within(std::size_t bytes, const Pass& pass, std::size_t state_size, std::size_t threads) {
    constexpr std::size_t unknown_frames = 1000;
    const std::size_t frames =
        pass.lead.empty() ? std::min(pass.max_frames, unknown_frames) : pass.max_frames - pass.from;
    const std::size_t bytes_each =
        3 * state_size + Shortlist::bytes_for_each_kept(threads) + (frames + 2) * sizeof(Link);
    const std::size_t width = std::min(pass.width, bytes / 8 * 7 / bytes_each);
    if (width == 0) throw Full{};
    return width;
}

class Beam {
public:
    Beam(const Problem& problem, const Pass& pass, std::span<std::byte> space, Budget& budget, std::size_t threads)
        : problem_(problem),
          pass_(pass),
          budget_(budget),
          size_(problem.start.size()),
          compass_(problem, pass.tactics),
          arena_(space),
          cells_(arena_, std::min({pass.width * 512, most_cells, space.size() / 16})),
          places_(arena_, std::min(most_places, space.size() / 64)),
          width_(width_within(arena_.rest().size(), pass, size_, threads)),
          capacity_(width_ + width_ / 4 + 2),
          shortlist_(arena_, width_, threads),
          states_(arena_.take<std::byte>(capacity_ * size_)),
          next_states_(arena_.take<std::byte>(capacity_ * size_)),
          broods_(std::cref(problem)),
          lead_state_(problem.start),
          frame_(pass.from) {
        problem.stepper.run(lead_state_, pass.lead.first(pass.from));
        std::memcpy(states_.data(), lead_state_.data(), size_);
        trail_.push_back(arena_.take<Link>(1));
        trail_[0][0] = {0, pass.from > 0 ? pass.lead[pass.from - 1].pads[0] : Pad{}, 0};
    }

    std::optional<Route> run() {
        while (frame_ < pass_.max_frames && !trail_.back().empty() && !is_stale() && !budget_.is_over()) {
            ++frame_;
            const std::uint64_t spent = budget_.spent();
            if (const std::optional<Link> finish = offer_children()) return route_to(*finish);
            if (arena_.rest().size() < capacity_ * sizeof(Link) + Arena::alignment) break;
            shortlist_.close(affordable_width(budget_.spent() - spent));
            keep_best();
        }
        return {};
    }

private:
    /// A cell that has been kept on this many frames has no more claim than a runner-up.
    static constexpr float worn_out = 40;
    static constexpr std::size_t most_cells = std::size_t{1} << 24;
    static constexpr std::size_t most_places = std::size_t{1} << 17;

    [[nodiscard]] bool is_stale() const { return pass_.lead.empty() && frame_ > nearest_frame_ + pass_.patience; }

    /// Gives up width rather than be cut off by the limit just short of the goal.
    [[nodiscard]] std::size_t affordable_width(std::uint64_t last_steps) const {
        if (pass_.lead.empty()) return width_;
        const double steps_each = static_cast<double>(last_steps) / static_cast<double>(trail_.back().size()) + 1;
        const double affordable =
            budget_.steps_left() / steps_each / static_cast<double>(pass_.max_frames - frame_ + 2);
        return static_cast<std::size_t>(std::min(affordable, static_cast<double>(width_)));
    }

    /// Returns the best child that succeeds, if any does.
    std::optional<Link> offer_children() {
        constexpr std::size_t parents_a_task = 64;
        const std::span<const Link> links = trail_.back();
        // A ticket has few bits for changes, so on a long route all states drop some alike.
        const std::uint16_t dropped = links[links.size() / 2].changes > Ticket::most_changes / 2 ? 1 : 0;
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, links.size(), parents_a_task), [&](const auto& range) {
            const auto thread = static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
            auto visit = [&](std::span<const Child> children) { offer(children, thread); };
            Brood& brood = broods_.local();
            for (std::size_t i = range.begin(); i < range.end(); ++i) {
                Link link = links[i];
                link.changes -= std::min(link.changes, dropped);
                brood.add(&states_[i * size_], static_cast<std::uint32_t>(i), link, visit);
            }
            brood.flush(visit);
            budget_.spend(std::exchange(brood.steps, 0));
        });
        std::optional<Link> finish;
        for (const Brood& brood : broods_) keep_better(finish, brood.finish);
        return finish;
    }

    /// A cell costs more each time that it is kept, so the beam spills out of a dead end instead of filling it.
    void offer(std::span<const Child> children, std::size_t thread) {
        Compass::Readings readings;
        compass_.read(children, readings);
        for (std::size_t i = 0; i < children.size(); ++i) {
            shortlist_.expect(thread, readings.cell[i]);
            cells_.expect(readings.cell[i]);
        }
        const Tactics tactics = pass_.tactics;
        for (std::size_t i = 0; i < children.size(); ++i) {
            const std::uint32_t cell = readings.cell[i];
            const float visits = cells_.frames(cell);
            const float boredom =
                tactics.cell_boredom * visits + tactics.place_boredom * places_.frames(readings.place[i]);
            const std::uint64_t ticket = Ticket::of(readings.distance[i] + boredom, children[i].link);
            shortlist_.offer(thread, cell, visits < worn_out ? ticket : ticket | Ticket::second_class);
            if (shortlist_.wants_runners_up())
                shortlist_.offer_runner_up(thread, cell, hash_of(children[i].state, size_), ticket);
        }
    }

    void keep_best() {
        const std::size_t segments = shortlist_.segments();
        std::vector<std::span<const std::uint64_t>> kept(segments);
        tbb::parallel_for(std::size_t{0}, segments, [&](std::size_t s) { kept[s] = shortlist_.gather(s); });
        std::vector<std::size_t> begin(segments + 1);
        for (std::size_t s = 0; s < segments; ++s) begin[s + 1] = std::min(begin[s] + kept[s].size(), capacity_ - 1);

        std::vector<float> nearest(segments, HUGE_VALF);
        const bool led = pass_.from > 0 && frame_ < pass_.lead.size();
        const std::span<Link> links = arena_.take<Link>(begin.back() + (led ? 1 : 0));
        tbb::parallel_for(std::size_t{0}, segments, [&](std::size_t s) {
            for (std::size_t at = begin[s]; at < begin[s + 1]; ++at) {
                links[at] = Ticket::link(kept[s][at - begin[s]]);
                __builtin_prefetch(&states_[links[at].parent * size_]);
            }
            shortlist_.clear(s);
            for (std::size_t at = begin[s]; at < begin[s + 1]; at += Brood::capacity) {
                const std::span<Link> some = links.subspan(at, std::min(Brood::capacity, begin[s + 1] - at));
                nearest[s] = std::min(nearest[s], rebuild(some, &next_states_[at * size_]));
            }
        });
        budget_.spend(links.size());
        note_distance(*std::min_element(nearest.begin(), nearest.end()));
        if (led) follow_lead(links);
        std::swap(states_, next_states_);
        trail_.push_back(links);
    }

    /// Steps the kept children again, and marks their cells and places as visited. Returns their least distance.
    float rebuild(std::span<const Link> links, std::byte* states) {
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

        for (std::size_t i = 0; i < links.size(); ++i) cells_.expect(readings.cell[i]);
        for (std::size_t i = 0; i < links.size(); ++i) {
            cells_.mark(readings.cell[i], frame_);
            places_.mark(readings.place[i], frame_);
        }
        return *std::min_element(readings.distance.begin(), readings.distance.begin() + links.size());
    }

    void note_distance(float distance) {
        if (distance >= nearest_) return;
        nearest_ = distance;
        nearest_frame_ = frame_;
    }

    /// The lead's state is the last of each frame.
    void follow_lead(std::span<Link> links) {
        const Pad pad = pass_.lead[frame_ - 1].pads[0];
        problem_.stepper.step(lead_state_, pad);
        std::memcpy(&next_states_[(links.size() - 1) * size_], lead_state_.data(), size_);
        links.back() = trail_.back().back().then(static_cast<std::uint32_t>(trail_.back().size() - 1), pad);
    }

    [[nodiscard]] Route route_to(Link finish) const {
        Route route(frame_);
        std::copy_n(pass_.lead.begin(), pass_.from, route.begin());
        Link link = finish;
        for (std::size_t layer = trail_.size(); layer-- > 0;) {
            route[pass_.from + layer] = link.pad;
            link = trail_[layer][link.parent];
        }
        return route;
    }

    const Problem& problem_;
    const Pass& pass_;
    Budget& budget_;
    std::size_t size_;
    Compass compass_;
    Arena arena_;
    Visits cells_;
    Visits places_;
    std::size_t width_;
    std::size_t capacity_;  ///< The cutoff is only an estimate, so a frame may keep more than the width.
    Shortlist shortlist_;
    std::span<std::byte> states_;
    std::span<std::byte> next_states_;
    tbb::enumerable_thread_specific<Brood> broods_;
    Snapshot lead_state_;
    std::size_t frame_;
    std::vector<std::span<Link>> trail_;  ///< For each frame, how its states were reached.
    float nearest_ = HUGE_VALF;
    std::size_t nearest_frame_ = 0;
};
}  // namespace

std::optional<Route> run_beam(const Problem& problem, const Pass& pass, std::span<std::byte> space, Budget& budget) {
    return Beam(problem, pass, space, budget, static_cast<std::size_t>(tbb::this_task_arena::max_concurrency())).run();
}
}  // namespace subpixel::search
