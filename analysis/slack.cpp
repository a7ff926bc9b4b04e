#include "subpixel/analysis/slack.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <optional>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "subpixel/analysis/workers.hpp"

namespace subpixel {
namespace {
constexpr std::size_t checkpoint_bytes = std::size_t{64} << 20;
constexpr std::size_t table_bytes = std::size_t{64} << 20;
constexpr std::size_t intervals_a_look_up = 4;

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

/// Whether the original input succeeds from a frame and a state, by a 128-bit hash of the two. A later entry takes the
/// place of an earlier one. Threads share it without a lock, since an entry that is half written matches neither key.
class TranspositionTable {
public:
    using Key = XXH128_hash_t;

    /// Makes room for about so many entries.
    void reserve(std::uint64_t entries) {
        constexpr std::uint64_t most = table_bytes / sizeof(Entry);
        entries_ = std::vector<Entry>(static_cast<std::size_t>(std::clamp<std::uint64_t>(entries, 1, most)));
    }

    static Key key_of(std::size_t frame, const Snapshot& state) {
        return XXH3_128bits_withSeed(state.data(), state.size(), frame);
    }

    [[nodiscard]] std::optional<bool> find(Key key) const {
        const Entry& entry = entries_[index_of(key)];
        const std::uint64_t verdict = entry.high.load(std::memory_order_relaxed) ^ key.high64;
        if (verdict > 1 || entry.low.load(std::memory_order_relaxed) != key.low64) return {};
        return verdict == 1;
    }

    void store(Key key, bool success) {
        Entry& entry = entries_[index_of(key)];
        entry.low.store(key.low64, std::memory_order_relaxed);
        entry.high.store(key.high64 ^ (success ? 1 : 0), std::memory_order_relaxed);
    }

private:
    struct Entry {
        std::atomic<std::uint64_t> low = 0;
        std::atomic<std::uint64_t> high = 0;  ///< With its lowest bit flipped for a success.
    };

    [[nodiscard]] std::size_t index_of(Key key) const { return static_cast<std::size_t>(key.low64 % entries_.size()); }

    std::vector<Entry> entries_;
};

/// Plays the input once, and then in rounds: round n moves by n frames each edge that has worked so far.
class SlackMeter final : public Task<Slack> {
public:
    SlackMeter(const Engine& engine, std::vector<Input> inputs, Objective objective)
        : engine_(engine),
          inputs_(std::move(inputs)),
          objective_(std::move(objective)),
          interval_(std::max<std::size_t>(64, inputs_.size() / (checkpoint_bytes / engine.state_size()))),
          state_(engine.start()) {}

    bool advance(Deadline deadline) override {
        while (round_ == 0) {
            play_on();
            if (deadline.has_passed()) return false;
        }
        while (!open_.empty()) {
            const auto work = [&](std::size_t side, std::size_t /*worker*/) { widen(open_[side]); };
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
        // Several retakes of each side last, and on average each has half of the input to go.
        known_.reserve(std::uint64_t{4} * open_.size() * (1 + inputs_.size() / interval_ / intervals_a_look_up));
        round_ = 1;
    }

    /// Meeting the button's next change undoes both. That is tried, but is no longer a way to time this one.
    void widen(std::size_t& side) {
        Edge& edge = slack_.edges[side / 2];
        const bool early = side % 2 == 0;
        const std::size_t at = edge.frame - 1;
        const std::size_t by = round_;
        if (by > std::min(early ? at : slack_.outcome.frames - at, Edge::furthest)) {
            side = closed;
            return;
        }
        std::vector<TranspositionTable::Key> passed;
        const bool works =
            succeeds(early ? Change{edge, at - by, at, edge.press} : Change{edge, at, at + by, !edge.press}, passed);
        for (const TranspositionTable::Key key : passed) known_.store(key, works);
        (early ? edge.early : edge.late) = {works ? by : by - 1, !works};

        const auto held = [&](std::size_t index) { return inputs_[index].pads[edge.player].any(edge.button); };
        const bool meets_next = early ? (by < at && held(at - by - 1)) == edge.press
                                      : at + by < inputs_.size() && held(at + by) != edge.press;
        if (!works || meets_next) side = closed;
    }

    /// A retake that comes to the state of the original, or of an earlier retake, must end as that did. One that stays
    /// even a subpixel apart may not, and is played to its end. `passed` gains the states that were not yet known.
    [[nodiscard]] bool succeeds(Change change, std::vector<TranspositionTable::Key>& passed) const {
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
            } else {
                engine_.canonical(state.data(), 1, objective_.keep());
                if (at < slack_.outcome.frames && state == checkpoints_[at / interval_]) return true;
                if (at / interval_ % intervals_a_look_up == 0) {
                    const TranspositionTable::Key key = TranspositionTable::key_of(at, state);
                    if (const std::optional<bool> success = known_.find(key)) return *success;
                    passed.push_back(key);
                }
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
    TranspositionTable known_;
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
