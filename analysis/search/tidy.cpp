#include "tidy.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

namespace subpixel::search {
namespace {
/// In steps. Copying and comparing routes counts too, or a very long one would take quadratic time.
constexpr std::uint64_t most_work = 4'000'000;
constexpr std::size_t frames_copied_a_step = 16;

/// Frames, then changes of pad, then presses. Less is better.
auto complexity_of(const Route& route) {
    std::size_t changes = 0;
    int presses = 0;
    for (std::size_t i = 0; i < route.size(); ++i) {
        const Pad before = i > 0 ? route[i - 1].pads[0] : Pad{};
        changes += i > 0 && route[i].pads[0] != before ? 1 : 0;
        presses += std::popcount(route[i].pads[0].without(before).bits);
    }
    return std::tuple(route.size(), changes, presses);
}

class Tidier final : public Task<Route> {
public:
    Tidier(const Problem& problem, Route route, Budget& budget)
        : problem_(problem), budget_(budget), route_(std::move(route)), state_(problem.start) {}

    /// Sweeps the route, trying every edit of every run, until a sweep does not help.
    bool advance(Deadline deadline) override {
        while (work_ < most_work) {
            if (begin_ >= route_.size()) {
                if (!std::exchange(has_improved_, false)) return true;
                begin_ = 0;
                state_ = problem_.start;
            }
            if (!improve_run(begin_)) {
                const std::size_t end = end_of_run(begin_);
                problem_.stepper->run(state_, std::span(route_).subspan(begin_, end - begin_));
                begin_ = end;
            }
            if (deadline.has_passed()) return false;
        }
        return true;
    }

    [[nodiscard]] double share_done() const override { return std::min(1.0, static_cast<double>(work_) / most_work); }
    Route finish() override { return std::move(route_); }

private:
    [[nodiscard]] std::size_t end_of_run(std::size_t begin) const {
        std::size_t end = std::min(begin, route_.size());
        while (end < route_.size() && route_[end] == route_[begin]) ++end;
        return end;
    }

    bool improve_run(std::size_t begin) {
        const std::size_t end = end_of_run(begin);
        const std::size_t next_end = end_of_run(end);
        const Pad pad = route_[begin].pads[0];
        if (try_skipping(begin)) return true;
        if (begin > 0 && try_holding(begin, end, route_[begin - 1].pads[0])) return true;
        if (end < next_end) {
            const Pad next = route_[end].pads[0];
            if (try_holding(begin, end, next) || try_holding(begin, end, pad | next) ||
                try_holding(begin, next_end, pad) || try_holding(begin, next_end, pad | next) ||
                try_holding(begin, next_end, pad & next) || try_holding(begin, end_of_run(next_end), pad)) {
                return true;
            }
            trial_ = route_;
            std::rotate(&trial_[begin], &trial_[end], trial_.data() + next_end);
            if (accept_trial(begin)) return true;
        }
        for (Pad button{1}; button.bits <= pad.bits; button.bits *= 2) {
            if (pad.any(button) && try_holding(begin, end, pad.without(button))) return true;
        }
        return false;
    }

    bool try_skipping(std::size_t frame) {
        trial_ = route_;
        trial_.erase(trial_.begin() + static_cast<std::ptrdiff_t>(frame));
        return accept_trial(frame);
    }

    bool try_holding(std::size_t begin, std::size_t end, Pad pad) {
        if (!problem_.allowed.has(pad)) return false;
        trial_ = route_;
        std::fill(&trial_[begin], trial_.data() + end, pad);
        return accept_trial(begin);
    }

    /// The trial is the route up to `begin`, where `state_` stands.
    bool accept_trial(std::size_t begin) {
        work_ += trial_.size() / frames_copied_a_step;
        if (complexity_of(trial_) >= complexity_) return false;
        scratch_ = state_;
        const Outcome outcome = problem_.play(scratch_, std::span(trial_).subspan(begin));
        budget_.spend(outcome.frames);
        work_ += outcome.frames;
        if (outcome.verdict != Verdict::success) return false;
        trial_.resize(begin + outcome.frames);
        std::swap(route_, trial_);
        complexity_ = complexity_of(route_);
        has_improved_ = true;
        return true;
    }

    const Problem& problem_;
    Budget& budget_;
    Route route_;
    Route trial_;
    decltype(complexity_of({})) complexity_ = complexity_of(route_);
    std::size_t begin_ = 0;  ///< Where the sweep has got to.
    bool has_improved_ = false;
    Snapshot state_;
    Snapshot scratch_;
    std::uint64_t work_ = 0;
};
}  // namespace

std::unique_ptr<Task<Route>> start_tidying(const Problem& problem, Route route, Budget& budget) {
    return std::make_unique<Tidier>(problem, std::move(route), budget);
}
}  // namespace subpixel::search
