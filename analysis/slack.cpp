#include "subpixel/analysis/slack.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <unordered_map>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "subpixel/analysis/workers.hpp"

namespace subpixel {
namespace {
constexpr std::size_t checkpoint_bytes = std::size_t{64} << 20;
constexpr std::size_t memo_bytes = std::size_t{64} << 20;  ///< Of all the threads together.

Pad opposite_of(Pad pad) {
    for (const Pad axis : {button::up | button::down, button::left | button::right}) {
        if (axis.any(pad)) return axis.without(pad);
    }
    return {};
}

std::vector<Edge> edges_of(const Engine& engine, std::span<const Input> inputs) {
    std::vector<Edge> edges;
    const Pad read = engine.game().buttons;
    Input before;
    for (std::size_t at = 0; at < inputs.size(); before = inputs[at++]) {
        for (std::size_t player = 0; player < static_cast<std::size_t>(engine.players()); ++player) {
            for (Pad button{1}; button.bits <= read.bits; button.bits *= 2) {
                const bool down = inputs[at].pads[player].any(button);
                if (read.any(button) && down != before.pads[player].any(button))
                    edges.push_back({at + 1, player, button, down});
            }
        }
    }
    return edges;
}

/// One thread's record of whether the original input succeeds from a frame and a state, by a 128-bit hash of the two.
class Memo {
public:
    explicit Memo(std::size_t bytes) : most_entries_(bytes / 64) {}

    /// What is known of this state. If nothing is, the next `conclude` will apply to it.
    std::optional<bool> visit(std::size_t frame, const Snapshot& state) {
        const XXH128_hash_t hash = XXH3_128bits_withSeed(state.data(), state.size(), frame);
        const auto [entry, is_new] = successes_.try_emplace({hash.low64, hash.high64});
        if (!is_new) return entry->second;
        pending_.push_back(&entry->second);
        return {};
    }

    void conclude(bool success) {
        for (bool* entry : pending_) *entry = success;
        pending_.clear();
        if (successes_.size() > most_entries_) successes_.clear();
    }

private:
    using Key = std::pair<std::uint64_t, std::uint64_t>;
    struct Hash {
        std::size_t operator()(const Key& key) const noexcept { return static_cast<std::size_t>(key.first); }
    };

    std::size_t most_entries_;
    std::unordered_map<Key, bool, Hash> successes_;
    std::vector<bool*> pending_;
};

/// Plays the input once, and then in rounds: round n moves by n frames each edge that has worked so far.
class SlackMeter final : public Task<Slack> {
public:
    SlackMeter(const Engine& engine, std::vector<Input> inputs, Objective objective)
        : engine_(engine),
          inputs_(std::move(inputs)),
          objective_(std::move(objective)),
          interval_(std::max<std::size_t>(64, inputs_.size() / (checkpoint_bytes / engine.state_size()))),
          state_(engine.start()),
          memos_(workers_.size(), Memo(memo_bytes / workers_.size())) {}

    bool advance(Deadline deadline) override {
        while (round_ == 0) {
            play_on();
            if (deadline.has_passed()) return false;
        }
        while (!open_.empty()) {
            const auto work = [&](std::size_t side, std::size_t worker) { widen(open_[side], memos_[worker]); };
            if (!workers_.resume(next_side_, open_.size(), deadline, work)) return false;
            std::erase(open_, closed);
            next_side_ = 0;
            ++round_;
            if (deadline.has_passed()) break;
        }
        return open_.empty();
    }

    [[nodiscard]] double share_done() const override {
        return round_ == 0 ? 0 : open_.empty() ? 1 : static_cast<double>(round_ - 1) / Edge::furthest;
    }

    Slack finish() override {
        slack_.is_complete = round_ > 0 && open_.empty();
        return std::move(slack_);
    }

private:
    static constexpr std::size_t closed = SIZE_MAX;

    /// With an edge's button `down`, or not, from `begin` up to `end`.
    struct Change {
        const Edge& edge;
        std::size_t begin, end;
        bool down;
    };

    [[nodiscard]] std::span<const Input> interval_at(std::size_t frame) const {
        return std::span(inputs_).subspan(frame, std::min(interval_, inputs_.size() - frame));
    }

    /// Plays the input as it is up to its next checkpoint.
    void play_on() {
        Outcome& outcome = slack_.outcome;
        engine_.canonical(state_.data(), 1, objective_.keep());
        checkpoints_.push_back(state_);
        const Outcome more = play(engine_, objective_, state_.data(), interval_at(outcome.frames));
        outcome = {more.verdict, outcome.frames + more.frames};
        if (outcome.verdict == Verdict::undecided && outcome.frames < inputs_.size()) return;
        if (outcome.verdict == Verdict::success)
            slack_.edges = edges_of(engine_, std::span(inputs_).first(outcome.frames));
        open_.resize(2 * slack_.edges.size());
        std::iota(open_.begin(), open_.end(), 0);
        round_ = 1;
    }

    /// Meeting the button's next change undoes both. That is tried, but is no longer a way to time this one.
    void widen(std::size_t& side, Memo& memo) {
        Edge& edge = slack_.edges[side / 2];
        const bool early = side % 2 == 0;
        const std::size_t at = edge.frame - 1;
        const std::size_t by = round_;
        if (by > std::min(early ? at : slack_.outcome.frames - at, Edge::furthest)) {
            side = closed;
            return;
        }
        const bool works =
            succeeds(early ? Change{edge, at - by, at, edge.press} : Change{edge, at, at + by, !edge.press}, memo);
        memo.conclude(works);
        (early ? edge.early : edge.late) = {works ? by : by - 1, !works};

        const auto held = [&](std::size_t index) { return inputs_[index].pads[edge.player].any(edge.button); };
        const bool meets_next = early ? (by < at && held(at - by - 1)) == edge.press
                                      : at + by < inputs_.size() && held(at + by) != edge.press;
        if (!works || meets_next) side = closed;
    }

    /// Changed runs often fall into each other's tracks, or back into the original's, and must then end as those do.
    [[nodiscard]] bool succeeds(Change change, Memo& memo) const {
        constexpr std::size_t intervals_a_look_up = 4;  // One costs about as much as playing an interval.
        Snapshot state = checkpoints_[change.begin / interval_];
        std::vector<Input> changed;
        for (std::size_t at = change.begin / interval_ * interval_; at < inputs_.size(); at += interval_) {
            std::span<const Input> part = interval_at(at);
            if (at < change.end) {
                changed.assign(part.begin(), part.end());
                for (std::size_t i = std::max(change.begin, at); i < std::min(change.end, at + part.size()); ++i) {
                    const Pad button = change.edge.button;
                    Pad& pad = changed[i - at].pads[change.edge.player];
                    pad = change.down ? pad.without(opposite_of(button)) | button : pad.without(button);
                }
                part = changed;
            } else if (at < slack_.outcome.frames) {
                engine_.canonical(state.data(), 1, objective_.keep());
                if (state == checkpoints_[at / interval_]) return true;
                const auto known = at / interval_ % intervals_a_look_up == 0 ? memo.visit(at, state) : std::nullopt;
                if (known) return *known;
            }
            const Verdict verdict = play(engine_, objective_, state.data(), part).verdict;
            if (verdict != Verdict::undecided) return verdict == Verdict::success;
        }
        return false;
    }

    const Engine& engine_;
    std::vector<Input> inputs_;
    Objective objective_;
    std::size_t interval_;  ///< Frames between checkpoints.
    Snapshot state_;
    std::vector<Snapshot> checkpoints_;
    Workers workers_{0};
    std::vector<Memo> memos_;
    Slack slack_;
    std::size_t round_ = 0;
    std::vector<std::size_t> open_;  ///< Twice an edge's index for its early side, and one more for its late one.
    std::size_t next_side_ = 0;
};
}  // namespace

std::unique_ptr<Task<Slack>> start_slack(const Engine& engine, std::vector<Input> inputs, const Objective& objective) {
    return std::make_unique<SlackMeter>(engine, std::move(inputs), objective);
}

Slack measure_slack(const Engine& engine, std::span<const Input> inputs, const Objective& objective) {
    return start_slack(engine, {inputs.begin(), inputs.end()}, objective)->complete();
}
}  // namespace subpixel
