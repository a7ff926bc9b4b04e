#include "beam.hpp"

#include <cmath>

#include "candidates.hpp"
#include "evaluator.hpp"
#include "novelty.hpp"
#include "trail.hpp"

namespace subpixel::search {
namespace {
static_assert(2 * Pass::widest <= std::size_t{1} << Candidate::parent_bits);

/// Memory is planned for this many threads, and more are used only if they fit, so the width never depends on them.
constexpr std::size_t planned_threads = 8;

/// How many cells and places are remembered.
std::size_t cell_entries(const Pass& pass) { return 128 * std::max<std::size_t>(pass.width, 256); }
std::size_t place_entries(const Pass& pass) { return std::size_t{1} << (pass.width < 256 ? 14 : 17); }

/// The cutoff is only an estimate, so a frame may keep more states than the width.
std::size_t capacity_of(const Pass& pass) { return pass.width + pass.width / 4 + 2; }

std::size_t trail_links(const Pass& pass) {
    constexpr std::size_t most_layers = 128;
    return capacity_of(pass) * std::min(pass.max_frames - pass.from + 2, most_layers);
}

Pass narrowed(Pass pass, std::size_t state_size, std::size_t memory) {
    while (pass.width > 0 && pass.bytes(state_size) > memory) pass.width = pass.width * 15 / 16;
    if (pass.width == 0) throw Full{};
    return pass;
}

/// Each frame has two phases: offer every successor as a candidate, and step the best candidates again to keep them.
class Beam final : public Task<std::optional<Route>> {
public:
    Beam(const Problem& problem, const Pass& pass, std::size_t memory, Budget& budget, Workers& workers)
        : problem_(problem),
          size_(problem.start.size()),
          pass_(narrowed(pass, size_, memory)),
          budget_(budget),
          workers_(workers),
          evaluator_(problem, pass.strategy, pass.heuristic),
          threads_(std::min(workers.size(), planned_threads + (memory - pass_.bytes(size_)) /
                                                                  CandidateTable::bytes_of_one_table(pass_.width))),
          tables_(threads_ * CandidateTable::bytes_of_one_table(pass_.width)),
          candidates_(tables_, pass_.width, threads_),
          arena_(pass_.bytes(size_) - planned_threads * CandidateTable::bytes_of_one_table(pass_.width)),
          cells_(arena_, cell_entries(pass_)),
          places_(arena_, place_entries(pass_)),
          states_(arena_.take<std::byte>(capacity_of(pass_) * size_)),
          next_states_(arena_.take<std::byte>(capacity_of(pass_) * size_)),
          kept_cells_(arena_.take<std::uint32_t>(capacity_of(pass_))),
          kept_places_(arena_.take<std::uint32_t>(capacity_of(pass_))),
          trail_(arena_, trail_links(pass_)),
          expanders_(threads_, Expander(problem, pass.heuristic)),
          incumbent_state_(problem.start),
          is_following_(pass.from > 0),
          frame_(pass.from) {
        problem.stepper->run(incumbent_state_, pass.incumbent.first(pass.from));
        std::memcpy(states_.data(), incumbent_state_.data(), size_);
        trail_.add_layer(1)[0] = {0, pass.from > 0 ? pass.incumbent[pass.from - 1].pads[0] : Pad{}, 0};
    }

    bool advance(Deadline deadline) override {
        do {
            if (!is_keeping_) {
                if (!offer_successors(deadline)) return false;
                if (route_ || !select()) return true;
            }
            if (!keep_selected(deadline)) return false;
            end_frame();
            if (frame_ == pass_.max_frames || trail_.last_layer().empty() || is_stale() || budget_.is_out_of_steps())
                return true;
        } while (!deadline.has_passed());
        return false;
    }

    [[nodiscard]] double share_done() const override {
        return static_cast<double>(frame_ - pass_.from) / static_cast<double>(pass_.max_frames - pass_.from);
    }

    std::optional<Route> finish() override { return std::move(route_); }

private:
    /// Of some states, from the goals.
    struct Distances {
        float least = HUGE_VALF;
        double sum = 0;

        void add(Distances others) { *this = {std::min(least, others.least), sum + others.sum}; }
    };

    [[nodiscard]] bool is_stale() const { return pass_.incumbent.empty() && frame_ > nearest_frame_ + pass_.patience; }

    /// Says whether all have been offered. If one succeeded, that is the pass's route.
    bool offer_successors(Deadline deadline) {
        constexpr std::size_t parents_an_item = 64;
        const std::span<const Link> links = trail_.last_layer();
        // A candidate has few bits for changes, so on a long route all states drop some alike.
        const std::uint16_t dropped = links[links.size() / 2].changes > Candidate::most_changes / 2 ? 1 : 0;
        const auto expand = [&](std::size_t item, std::size_t thread) {
            auto visit = [&](Successors successors) { offer(successors, thread); };
            Expander& expander = expanders_[thread];
            for (std::size_t i = item * parents_an_item; i < std::min(links.size(), (item + 1) * parents_an_item);
                 ++i) {
                Link link = links[i];
                link.changes -= std::min(link.changes, dropped);
                expander.add(&states_[i * size_], static_cast<std::uint32_t>(i), link, visit);
            }
            expander.flush(visit);
        };
        const std::size_t items = (links.size() + parents_an_item - 1) / parents_an_item;
        if (!workers_.resume(next_item_, items, deadline, expand, threads_)) return false;

        std::optional<Link> finish;
        successors_ = 0;
        for (Expander& expander : expanders_) {
            keep_better(finish, expander.finish);
            successors_ += std::exchange(expander.steps, 0);
        }
        budget_.spend(successors_);
        if (finish) {
            route_ = trail_.route_to(*finish);
            route_->insert(route_->begin(), pass_.incumbent.begin(), pass_.incumbent.first(pass_.from).end());
        }
        return true;
    }

    /// A cell costs more each time that it is kept, so the beam spills out of a dead end instead of filling it.
    void offer(Successors successors, std::size_t thread) {
        constexpr std::uint32_t worn_out = 40;  // A cell with so many visits has no more claim than a runner-up.
        const std::size_t count = successors.states.size();
        Evaluator::Scores scores;
        evaluator_.evaluate(successors.states, scores);
        // Copies stay in registers, where members would be read again after every store.
        const CandidateTable::Offers offers = candidates_.offers(thread);
        const NoveltyTable cells = cells_, places = places_;
        const Strategy strategy = pass_.strategy;
        for (std::size_t i = 0; i < count; ++i) {
            offers.prefetch(scores.cell[i]);
            cells.prefetch(scores.cell[i]);
            scores.distance[i] += strategy.place_novelty * static_cast<float>(places.visits(scores.place[i]));
        }
        Column<std::uint64_t> candidates;
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t visits = cells.visits(scores.cell[i]);
            const float cost = scores.distance[i] + strategy.cell_novelty * static_cast<float>(visits);
            candidates[i] = Candidate::of(cost, successors.links[i]);
            offers.offer(scores.cell[i], visits < worn_out ? candidates[i] : candidates[i] | Candidate::runner_up);
        }
        if (!offers.wants_runners_up()) return;
        for (std::size_t i = 0; i < count; ++i)
            offers.offer_runner_up(scores.cell[i], evaluator_.identity(successors.states[i]), candidates[i]);
    }

    /// Gives up width rather than be cut off by the limit just short of the goal.
    [[nodiscard]] std::size_t affordable_width() const {
        if (pass_.incumbent.empty()) return pass_.width;
        const double steps_each =
            static_cast<double>(successors_) / static_cast<double>(trail_.last_layer().size()) + 1;
        const double affordable =
            budget_.steps_left() / steps_each / static_cast<double>(pass_.max_frames - frame_ + 1);
        return static_cast<std::size_t>(std::min(affordable, static_cast<double>(pass_.width)));
    }

    /// Chooses the candidates to keep, and says whether the trail has room for them.
    bool select() {
        kept_ = candidates_.choose(affordable_width(), capacity_of(pass_) - 1, workers_);
        const std::size_t parents = trail_.last_layer().size();
        try {
            const std::optional<Link> followed = follow_incumbent(kept_);
            const std::span<Link> links = trail_.add_layer(kept_ + (followed ? 1 : 0));
            candidates_.take(links, kept_cells_.first(parents));
            if (followed) links.back() = *followed;
        } catch (const Full&) {
            return false;
        }
        budget_.spend(kept_);
        distances_.assign((kept_ + batch_length(size_) - 1) / batch_length(size_), {});
        next_item_ = 0;
        is_keeping_ = true;
        return true;
    }

    /// Makes the incumbent's next state the last of the next frame, at `index`.
    std::optional<Link> follow_incumbent(std::size_t index) {
        if (!is_following_ || frame_ + 1 >= pass_.incumbent.size()) return {};
        const Pad pad = pass_.incumbent[frame_].pads[0];
        // Links have no lag, and a user's route may go wrong without its own.
        const Events events = problem_.stepper->step(incumbent_state_, pad);
        is_following_ = problem_.judge(incumbent_state_.data(), events) == Verdict::undecided;
        if (!is_following_) return {};
        std::memcpy(&next_states_[index * size_], incumbent_state_.data(), size_);
        const std::span<const Link> parents = trail_.last_layer();
        return parents.back().then(static_cast<std::uint32_t>(parents.size() - 1), pad);
    }

    bool keep_selected(Deadline deadline) {
        return workers_.resume(next_item_, distances_.size(), deadline, [&](std::size_t batch, std::size_t /*thread*/) {
            const std::size_t first = batch * batch_length(size_);
            distances_[batch] = keep(first, std::min(batch_length(size_), kept_ - first));
        });
    }

    /// Steps some of the chosen successors again, into the next frame. Only a pass with no incumbent needs their
    /// distances.
    Distances keep(std::size_t first, std::size_t count) {
        const std::span<const Link> links = trail_.last_layer().subspan(first, count);
        std::byte* const batch = &next_states_[first * size_];
        Column<const std::byte*> parents, states;
        Column<Input> inputs;
        Column<Events> events;
        for (std::size_t i = 0; i < count; ++i) {
            parents[i] = &states_[links[i].parent * size_];
            inputs[i].pads[0] = links[i].pad;
            states[i] = batch + i * size_;
        }
        problem_.stepper->step_from(parents.data(), std::span(inputs).first(count), problem_.keep, batch,
                                    events.data());

        Evaluator::Scores scores;
        const Evaluator::States kept(states.data(), count);
        pass_.incumbent.empty() ? evaluator_.evaluate(kept, scores) : evaluator_.find_cells(kept, scores);
        std::copy_n(scores.cell.begin(), count, &kept_cells_[first]);
        std::copy_n(scores.place.begin(), count, &kept_places_[first]);
        Distances distances;
        for (std::size_t i = 0; pass_.incumbent.empty() && i < count; ++i)
            distances.add({scores.distance[i], scores.distance[i]});
        return distances;
    }

    void end_frame() {
        workers_.for_each(2, [&](std::size_t table, std::size_t /*thread*/) {
            table == 0 ? cells_.mark(kept_cells_.first(kept_), frame_)
                       : places_.mark(kept_places_.first(kept_), frame_);
        });
        ++frame_;
        // One freak state may look nearer than any real one will for a long time, so the mean counts as progress too.
        Distances distances;
        for (const Distances some : distances_) distances.add(some);
        const double mean = distances.sum / static_cast<double>(std::max<std::size_t>(kept_, 1));
        if (distances.least < nearest_ || mean < nearest_mean_) nearest_frame_ = frame_;
        nearest_ = std::min(nearest_, distances.least);
        nearest_mean_ = std::min(nearest_mean_, mean);
        std::swap(states_, next_states_);
        is_keeping_ = false;
        next_item_ = 0;
    }

    const Problem& problem_;
    std::size_t size_;
    Pass pass_;
    Budget& budget_;
    Workers& workers_;
    Evaluator evaluator_;
    std::size_t threads_;
    Arena tables_;
    CandidateTable candidates_;
    Arena arena_;
    NoveltyTable cells_;
    NoveltyTable places_;
    std::span<std::byte> states_;
    std::span<std::byte> next_states_;
    std::span<std::uint32_t> kept_cells_;
    std::span<std::uint32_t> kept_places_;
    Trail trail_;
    std::vector<Expander> expanders_;
    Snapshot incumbent_state_;
    bool is_following_;

    std::size_t frame_;                 ///< That of `states_`.
    std::size_t next_item_ = 0;         ///< In the present phase.
    std::uint64_t successors_ = 0;      ///< On this frame.
    bool is_keeping_ = false;           ///< The second phase has begun.
    std::size_t kept_ = 0;              ///< How many successors it has to keep.
    std::vector<Distances> distances_;  ///< For each batch of those.
    float nearest_ = HUGE_VALF;
    double nearest_mean_ = HUGE_VAL;
    std::size_t nearest_frame_ = 0;
    std::optional<Route> route_;
};
}  // namespace

std::size_t Pass::bytes(std::size_t state_size) const {
    constexpr std::size_t rounding = 1024;
    constexpr std::size_t trail_growth = 3;  // Only a very long route needs more than its first trail.
    return capacity_of(*this) * (2 * state_size + 2 * sizeof(std::uint32_t)) +
           trail_growth * trail_links(*this) * sizeof(Link) +
           planned_threads * CandidateTable::bytes_of_one_table(width) +
           NoveltyTable::bytes_of(cell_entries(*this) + place_entries(*this)) + rounding;
}

std::unique_ptr<Task<std::optional<Route>>> start_beam(const Problem& problem, Pass pass, std::size_t memory,
                                                       Budget& budget, Workers& workers) {
    return std::make_unique<Beam>(problem, pass, memory, budget, workers);
}
}  // namespace subpixel::search
