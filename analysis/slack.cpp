#include "subpixel/analysis/slack.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <unordered_map>

namespace subpixel {
namespace {
constexpr std::size_t stretch = 64;

Pad opposite_of(Pad pad) {
    for (const Pad axis : {button::up | button::down, button::left | button::right}) {
        if (axis.any(pad)) return axis.without(pad);
    }
    return {};
}

/// Whether the original input succeeds from a frame and a state.
using Fates = std::unordered_map<std::string, bool>;
constexpr std::size_t most_fates = 200'000;
constexpr std::size_t remembered_stretches = 4;  // A look-up costs about as much as playing one stretch.

std::string key_of(std::size_t frame, const Snapshot& state) {
    return std::to_string(frame).append(reinterpret_cast<const char*>(state.data()), state.size());
}

/// Replays a successful run with one small change at a time.
class Retakes {
public:
    Retakes(const Engine& engine, std::span<const Input> inputs, const Objective& objective, std::size_t frames)
        : engine_(engine), inputs_(inputs), objective_(objective), frames_(frames) {
        Snapshot state = engine.start();
        for (std::size_t at = 0; at < frames; at += stretch) {
            if (at > 0) engine.run(state.data(), inputs.subspan(at - stretch, stretch), nullptr, nullptr);
            engine.canonical(state.data(), 1, objective.keep());
            checkpoints_.push_back(state);
        }
    }

    void measure(Edge& edge) const {
        const std::size_t at = edge.frame - 1;
        const auto held = [&](std::size_t index) { return inputs_[index].pads[edge.player].any(edge.button); };
        edge.early = widen(
            at, [&](std::size_t by) { return succeeds(edge, at - by, at, edge.press); },
            [&](std::size_t by) { return by == at ? !edge.press : held(at - by - 1) == edge.press; });
        edge.late = widen(
            frames_ - at, [&](std::size_t by) { return succeeds(edge, at, at + by, !edge.press); },
            [&](std::size_t by) { return at + by < inputs_.size() && held(at + by) != edge.press; });
    }

private:
    /// Meeting the button's next change undoes both. That is tried, but is no longer a way to time this one.
    template <class Works, class MeetsNext>
    static Edge::Leeway widen(std::size_t room, Works works, MeetsNext meets_next) {
        Edge::Leeway leeway;
        for (std::size_t by = 1; by <= std::min(room, Edge::furthest); leeway.frames = by++) {
            leeway.fails_beyond = !works(by);
            if (leeway.fails_beyond || meets_next(by)) break;
        }
        return leeway;
    }

    /// With the edge's button `down`, or not, from `begin` up to `end`.
    [[nodiscard]] bool succeeds(const Edge& edge, std::size_t begin, std::size_t end, bool down) const {
        Fates& fates = fates_.local();
        if (fates.size() > most_fates) fates.clear();
        std::vector<bool*> passed;
        const bool success = play_out(edge, begin, end, down, passed);
        for (bool* fate : passed) *fate = success;
        return success;
    }

    /// Retakes often fall into each other's tracks, so `passed` gets a place for the fate of each new checkpoint.
    bool play_out(const Edge& edge, std::size_t begin, std::size_t end, bool down, std::vector<bool*>& passed) const {
        Fates& fates = fates_.local();
        Snapshot state = checkpoints_[begin / stretch];
        for (std::size_t at = begin / stretch * stretch; at < inputs_.size(); at += stretch) {
            if (at >= end && at < frames_) {
                // Once it is back on the original's track, it must end as that does.
                engine_.canonical(state.data(), 1, objective_.keep());
                if (state == checkpoints_[at / stretch]) return true;
                if (at % (remembered_stretches * stretch) == 0) {
                    const auto [fate, is_new] = fates.try_emplace(key_of(at, state));
                    if (!is_new) return fate->second;
                    passed.push_back(&fate->second);
                }
            }
            std::array<Input, stretch> part;
            const std::size_t count = std::min(stretch, inputs_.size() - at);
            std::copy_n(&inputs_[at], count, part.begin());
            for (std::size_t i = std::max(begin, at); i < std::min(end, at + count); ++i) {
                Pad& pad = part[i - at].pads[edge.player];
                pad = down ? pad.without(opposite_of(edge.button)) | edge.button : pad.without(edge.button);
            }
            const Verdict verdict = play(engine_, objective_, state.data(), std::span(part).first(count)).verdict;
            if (verdict != Verdict::undecided) return verdict == Verdict::success;
        }
        return false;
    }

    const Engine& engine_;
    std::span<const Input> inputs_;
    const Objective& objective_;
    std::size_t frames_;
    std::vector<Snapshot> checkpoints_;
    mutable tbb::enumerable_thread_specific<Fates> fates_;
};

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
}  // namespace

Slack measure_slack(const Engine& engine, std::span<const Input> inputs, const Objective& objective) {
    const Outcome outcome = play(engine, objective, engine.start().data(), inputs);
    if (outcome.verdict != Verdict::success) return {outcome, {}};
    std::vector<Edge> edges = edges_of(engine, inputs.first(outcome.frames));
    const Retakes retakes(engine, inputs, objective, outcome.frames);
    tbb::parallel_for_each(edges, [&](Edge& edge) { retakes.measure(edge); });
    return {outcome, std::move(edges)};
}
}  // namespace subpixel
