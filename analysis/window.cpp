#include "subpixel/analysis/window.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numbers>
#include <utility>

#include "subpixel/analysis/workers.hpp"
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

/// Part of a flat grid.
struct Stretch {
    std::size_t begin = 0, end = 0;
};

/// Plays every combination of lengths as a tree, so that attempts share their opening frames.
class Plays {
public:
    Plays(const Engine& engine, const Move& move, const Jitter& jitter)
        : engine_(engine), move_(move), jitter_(jitter), root_{engine.start()} {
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
        extend(root_, opening);
        steps = std::exchange(root_.steps, 0);
    }

    /// How many plays make a short piece of work that is still worth reaching from the root.
    [[nodiscard]] std::size_t plays_a_piece() const {
        constexpr double steps_a_piece = 65536;
        double steps_each = 0;
        double steps_to_reach = 0;
        for (const Axis& axis : axes) {
            steps_each += static_cast<double>(axis.then.size() + 1) / static_cast<double>(axis.stride);
            steps_to_reach += static_cast<double>(axis.then.size() + axis.first + axis.count);
        }
        return 1 + static_cast<std::size_t>(std::max(steps_a_piece, 4 * steps_to_reach) / std::max(1.0, steps_each));
    }

    void play_piece(Stretch piece) {
        Branch trunk = root_;
        branch_out(trunk, 0, 0, 0, piece);
        steps += trunk.steps;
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

    void extend(Branch& branch, std::span<const Input> inputs) const {
        if (branch.outcome.verdict != Verdict::undecided) return;
        const std::size_t left = move_.max_frames.value_or(SIZE_MAX) - branch.outcome.frames;
        const Outcome more =
            play(engine_, move_.objective, branch.state.data(), inputs.first(std::min(inputs.size(), left)));
        branch.outcome = {more.verdict, branch.outcome.frames + more.frames};
        branch.steps += more.frames;
    }

    /// Fills what `piece` has of the block of the grid that begins at `at`. It uses up `trunk`.
    void branch_out(Branch& trunk, std::size_t depth, std::size_t at, double rarity, Stretch piece) {
        const std::size_t block = depth == 0 ? frames.size() : axes[depth - 1].stride;
        piece = {std::max(piece.begin, at), std::min(piece.end, at + block)};
        if (trunk.outcome.verdict == Verdict::success)
            std::fill_n(&frames[piece.begin], piece.end - piece.begin, trunk.outcome.frames);
        if (depth == axes.size() || trunk.outcome.verdict != Verdict::undecided) return;

        const Axis& axis = axes[depth];
        const std::size_t first = (piece.begin - at) / axis.stride;
        extend(trunk, std::vector(axis.first + first, axis.run.input));
        Branch branch;
        for (std::size_t i = first; at + i * axis.stride < piece.end; ++i) {
            if (i > first) extend(trunk, {&axis.run.input, 1});
            const std::size_t length = axis.first + i;
            const std::size_t nearest = std::clamp(length, axis.run.shortest, axis.run.longest);
            const double total = rarity + jitter_.rarity(std::max(length, nearest) - std::min(length, nearest));
            if (total > 1) continue;
            branch = trunk;
            extend(branch, axis.then);
            branch_out(branch, depth + 1, at + i * axis.stride, total, piece);
            trunk.steps = branch.steps;
        }
    }

    const Engine& engine_;
    const Move& move_;
    const Jitter& jitter_;
    Branch root_;
};

/// Turns an axis of lengths that are played into one of lengths that are aimed at, for a piece of `blurred`. The misses
/// are independent, so doing this to each axis in turn gives the chances.
void blur(std::span<const double> grid, const Axis& axis, const Jitter& jitter, std::span<double> blurred,
          Stretch piece) {
    for (std::size_t at = piece.begin; at < piece.end;) {
        const std::size_t row = at / axis.stride;
        const std::size_t column = at % axis.stride;
        const std::size_t count = std::min(axis.stride - column, piece.end - at);
        const std::size_t block = row / axis.run.lengths();
        const std::size_t aim = axis.run.shortest + row % axis.run.lengths();
        for (std::size_t miss = 0; miss < jitter.weights().size(); ++miss) {
            const std::size_t played = std::max(aim + miss, jitter.reach()) - jitter.reach();
            const double* from = &grid[(block * axis.count + played - axis.first) * axis.stride + column];
            const double weight = jitter.weights()[miss];
            for (std::size_t i = 0; i < count; ++i) blurred[at + i] += weight * from[i];
        }
        at += count;
    }
}

/// Calls `visit(at)` with each attempt's place in the grid of plays, in order.
template <class Visit>
void for_each_attempt(std::span<const Axis> axes, std::size_t at, Visit& visit) {
    if (axes.empty()) return visit(at);
    for (std::size_t length = axes[0].run.shortest; length <= axes[0].run.longest; ++length)
        for_each_attempt(axes.subspan(1), at + (length - axes[0].first) * axes[0].stride, visit);
}

/// Plays the grid, and then blurs it along each axis.
class WindowMeter final : public Task<Window> {
public:
    WindowMeter(const Engine& engine, Move move, double jitter_ms, int threads)
        : move_(std::move(move)),
          jitter_(jitter_ms / 1000 * engine.game().steps_per_second()),
          plays_(engine, move_, jitter_),
          workers_(threads) {}

    bool advance(Deadline deadline) override {
        if (chances_.empty()) {
            const auto work = [&](Stretch piece) { plays_.play_piece(piece); };
            if (!in_pieces(plays_.frames.size(), plays_.plays_a_piece(), deadline, work)) return false;
            chances_.resize(plays_.frames.size());
            for (std::size_t i = 0; i < chances_.size(); ++i) chances_[i] = plays_.frames[i] > 0 ? 1 : 0;
        }
        for (; blurred_axes_ < plays_.axes.size(); ++blurred_axes_) {
            constexpr std::size_t cells_a_piece = 8192;
            const Axis& axis = plays_.axes[blurred_axes_];
            blurred_.resize(chances_.size() / axis.count * axis.run.lengths());
            const auto work = [&](Stretch piece) { blur(chances_, axis, jitter_, blurred_, piece); };
            if (!in_pieces(blurred_.size(), cells_a_piece, deadline, work)) return false;
            chances_ = std::exchange(blurred_, {});
        }
        return true;
    }

    [[nodiscard]] double share_done() const override {
        if (!chances_.empty()) return 1;
        return static_cast<double>(next_piece_ * plays_.plays_a_piece()) / static_cast<double>(plays_.frames.size());
    }

    Window finish() override {
        constexpr double rounding_noise = 1e-12;
        const bool is_complete = !chances_.empty() && blurred_axes_ == plays_.axes.size();
        Window window{.attempts = {}, .aim = {}, .steps = plays_.steps};
        if (is_complete) window.attempts.reserve(chances_.size());
        std::size_t attempt = 0;
        auto visit = [&](std::size_t at) {
            const std::uint32_t frames = plays_.frames[at];
            if (is_complete) window.attempts.push_back({frames, chances_[attempt]});
            if (is_complete ? chances_[attempt] > window.chance() + rounding_noise
                            : frames > 0 && window.successes == 0)
                window.best = attempt;
            window.successes += frames > 0 ? 1 : 0;
            ++attempt;
        };
        for_each_attempt(plays_.axes, 0, visit);
        window.aim.resize(plays_.axes.size());
        for (std::size_t i = plays_.axes.size(), rest = window.best; i-- > 0; rest /= plays_.axes[i].run.lengths())
            window.aim[i] = plays_.axes[i].run.shortest + rest % plays_.axes[i].run.lengths();
        return window;
    }

private:
    template <class Work>
    bool in_pieces(std::size_t size, std::size_t length, Deadline deadline, const Work& work) {
        const auto on_piece = [&](std::size_t piece, std::size_t /*worker*/) {
            work(Stretch{piece * length, std::min(size, (piece + 1) * length)});
        };
        if (!workers_.resume(next_piece_, (size + length - 1) / length, deadline, on_piece)) return false;
        next_piece_ = 0;
        return true;
    }

    Move move_;
    Jitter jitter_;
    Plays plays_;
    Workers workers_;
    std::size_t next_piece_ = 0;
    std::vector<double> chances_;  ///< Empty until all is played.
    std::vector<double> blurred_;
    std::size_t blurred_axes_ = 0;
};
}  // namespace

std::unique_ptr<Task<Window>> start_window(const Engine& engine, const Move& move, double jitter_ms, int threads) {
    if (move.objective.goals.empty()) throw Error("a move needs a goal, such as \"x >= 150\"");
    if (!(jitter_ms >= 0 && jitter_ms <= most_jitter_ms)) throw Error("the jitter must be from 0 to 1000 ms");
    return std::make_unique<WindowMeter>(engine, move, jitter_ms, threads);
}

Window measure_window(const Engine& engine, const Move& move, double jitter_ms) {
    return start_window(engine, move, jitter_ms)->complete();
}
}  // namespace subpixel
