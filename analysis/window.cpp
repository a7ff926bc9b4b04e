#include "subpixel/analysis/window.hpp"

#include <tbb/parallel_for.h>

#include <atomic>
#include <cmath>
#include <numbers>

#include "subpixel/core/error.hpp"

namespace subpixel {
namespace {
constexpr double most_plays = 20e6;
constexpr double deviations_played = 5;

/// The chance of missing by each number of steps from `-reach()` to `reach()`.
class Jitter {
public:
    explicit Jitter(double deviation) : deviation_(deviation) {
        const auto reach = static_cast<int>(std::ceil(deviations_played * deviation - 0.5));
        const auto below = [&](double miss) { return std::erfc(-miss / (deviation * std::numbers::sqrt2)) / 2; };
        for (int miss = -reach; miss <= reach; ++miss) {
            weights_.push_back(reach == 0 ? 1 : below(miss + 0.5) - below(miss - 0.5));
        }
    }

    [[nodiscard]] std::size_t reach() const { return weights_.size() / 2; }
    [[nodiscard]] std::span<const double> weights() const { return weights_; }
    /// How much of the allowance for unlikely misses, which is 1 for all ranges together, this one uses up.
    [[nodiscard]] double rarity(std::size_t miss) const {
        const double deviations = miss == 0 ? 0 : (static_cast<double>(miss) - 0.5) / deviation_ / deviations_played;
        return deviations * deviations;
    }

private:
    double deviation_;
    std::vector<double> weights_;
};

/// A range, widened by the misses that leave it, and the fixed keys after it.
struct Axis {
    Pattern::Run run;
    std::size_t first = 0, count = 0;  ///< Of the lengths that are played.
    std::size_t stride = 1;            ///< Between neighbours in the grid of plays.
    std::vector<Input> then{};
};

/// Plays every combination of lengths as a tree, so that attempts share their opening frames.
class Plays {
public:
    Plays(const Engine& engine, const Move& move, const Jitter& jitter)
        : engine_(engine), move_(move), jitter_(jitter) {
        std::vector<Input> opening;
        double plays = 1;
        for (const Pattern::Run& run : move.pattern.runs) {
            if (run.ranged) {
                const std::size_t first = run.shortest - std::min(run.shortest, jitter.reach());
                axes.push_back({run, first, run.longest + jitter.reach() - first + 1});
                plays *= static_cast<double>(axes.back().count);
            } else {
                std::vector<Input>& keys = axes.empty() ? opening : axes.back().then;
                keys.insert(keys.end(), run.longest, run.input);
            }
        }
        if (plays > most_plays) {
            throw Error(
                "with the misses that leave its ranges, this pattern is past the limit of 20 million attempts; "
                "use fewer or narrower ranges, or less jitter");
        }
        for (std::size_t i = axes.size(); i-- > 1;) axes[i - 1].stride = axes[i].stride * axes[i].count;
        frames.resize(static_cast<std::size_t>(plays));

        Branch root{engine.start()};
        advance(root, opening);
        branch_out(root, 0, 0, 0);
    }

    std::vector<Axis> axes;
    std::vector<std::uint32_t> frames;  ///< To each play's success, or 0.
    std::atomic<std::uint64_t> steps = 0;

private:
    struct Branch {
        Snapshot state;
        Outcome outcome{};
        std::uint64_t steps = 0;
    };

    void advance(Branch& branch, std::span<const Input> inputs) const {
        if (branch.outcome.verdict != Verdict::undecided) return;
        const std::size_t left = move_.max_frames.value_or(SIZE_MAX) - branch.outcome.frames;
        const Outcome more =
            play(engine_, move_.objective, branch.state.data(), inputs.first(std::min(inputs.size(), left)));
        branch.outcome = {more.verdict, branch.outcome.frames + more.frames};
        branch.steps += more.frames;
    }

    /// Fills the block of the grid that begins at `at`. It uses up `trunk`.
    void branch_out(Branch& trunk, std::size_t depth, std::size_t at, double rarity) {
        if (depth == axes.size() || trunk.outcome.verdict != Verdict::undecided) {
            const std::size_t block = depth == 0 ? frames.size() : axes[depth - 1].stride;
            if (trunk.outcome.verdict == Verdict::success) std::fill_n(&frames[at], block, trunk.outcome.frames);
        } else if (depth == 0) {
            share_out(trunk);
        } else {
            play_lengths(trunk, depth, {0, axes[depth].count}, at, rarity);
        }
        if (depth == 0) steps += trunk.steps;
    }

    void share_out(const Branch& root) {
        constexpr std::size_t pieces = 32;
        const std::size_t count = axes[0].count;
        const tbb::blocked_range<std::size_t> all(0, count,
                                                  frames.size() < 2048 ? count : (count + pieces - 1) / pieces);
        const auto work = [&](const tbb::blocked_range<std::size_t>& part) {
            Branch trunk{root.state, root.outcome};
            play_lengths(trunk, 0, part, 0, 0);
            steps += trunk.steps;
        };
        tbb::parallel_for(all, work, tbb::simple_partitioner());
    }

    void play_lengths(Branch& trunk, std::size_t depth, tbb::blocked_range<std::size_t> part, std::size_t at,
                      double rarity) {
        const Axis& axis = axes[depth];
        advance(trunk, std::vector(axis.first + part.begin(), axis.run.input));
        Branch branch;
        for (std::size_t i = part.begin(); i < part.end(); ++i) {
            if (i > part.begin()) advance(trunk, {&axis.run.input, 1});
            const std::size_t length = axis.first + i;
            const std::size_t nearest = std::clamp(length, axis.run.shortest, axis.run.longest);
            const double total = rarity + jitter_.rarity(std::max(length, nearest) - std::min(length, nearest));
            if (total > 1) continue;
            branch = trunk;
            advance(branch, axis.then);
            branch_out(branch, depth + 1, at + i * axis.stride, total);
            trunk.steps = branch.steps;
        }
    }

    const Engine& engine_;
    const Move& move_;
    const Jitter& jitter_;
};

/// Turns an axis of lengths that are played into one of lengths that are aimed at. The misses are independent, so
/// doing this to each axis in turn gives the chances.
std::vector<double> blur(const std::vector<double>& grid, const Axis& axis, const Jitter& jitter) {
    const std::size_t blocks = grid.size() / (axis.count * axis.stride);
    std::vector<double> blurred(blocks * axis.run.lengths() * axis.stride);
    double* to = blurred.data();
    for (std::size_t block = 0; block < blocks; ++block) {
        for (std::size_t aim = axis.run.shortest; aim <= axis.run.longest; ++aim, to += axis.stride) {
            for (std::size_t miss = 0; miss < jitter.weights().size(); ++miss) {
                const std::size_t played = std::max(aim + miss, jitter.reach()) - jitter.reach();
                const double* from = &grid[(block * axis.count + played - axis.first) * axis.stride];
                const double weight = jitter.weights()[miss];
                for (std::size_t i = 0; i < axis.stride; ++i) to[i] += weight * from[i];
            }
        }
    }
    return blurred;
}

/// Calls `visit(axis, length)` for each length of an attempt, from the last.
template <class Visit>
void for_each_length(std::span<const Axis> axes, std::size_t attempt, Visit visit) {
    for (std::size_t i = axes.size(); i-- > 0; attempt /= axes[i].run.lengths()) {
        visit(axes[i], axes[i].run.shortest + attempt % axes[i].run.lengths());
    }
}
}  // namespace

Window measure_window(const Engine& engine, const Move& move, double jitter_ms) {
    if (move.objective.goals.empty()) throw Error("a move needs a goal, such as \"x >= 150\"");
    if (!(jitter_ms >= 0 && jitter_ms <= most_jitter_ms)) throw Error("the jitter must be from 0 to 1000 ms");
    const Jitter jitter(jitter_ms / 1000 * engine.game().steps_per_second());
    const Plays plays(engine, move, jitter);

    std::vector<double> chances(plays.frames.size());
    std::transform(plays.frames.begin(), plays.frames.end(), chances.begin(), [](auto frames) { return frames > 0; });
    for (const Axis& axis : plays.axes) chances = blur(chances, axis, jitter);

    Window window{.attempts = std::vector<Window::Attempt>(chances.size()), .aim = {}, .steps = plays.steps};
    for (std::size_t attempt = 0; attempt < chances.size(); ++attempt) {
        std::size_t at = 0;
        for_each_length(plays.axes, attempt,
                        [&](const Axis& axis, std::size_t length) { at += (length - axis.first) * axis.stride; });
        window.attempts[attempt] = {plays.frames[at], chances[attempt]};
        window.successes += plays.frames[at] > 0 ? 1 : 0;
        constexpr double rounding_noise = 1e-12;
        if (chances[attempt] > window.chance() + rounding_noise) window.best = attempt;
    }
    for_each_length(plays.axes, window.best,
                    [&](const Axis& /*axis*/, std::size_t length) { window.aim.insert(window.aim.begin(), length); });
    return window;
}
}  // namespace subpixel
