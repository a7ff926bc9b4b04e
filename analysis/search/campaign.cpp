#include <random>
#include <stdexcept>

#include "beam.hpp"
#include "exhaustive.hpp"
#include "subpixel/core/limits.hpp"
#include "threads.hpp"
#include "tidy.hpp"

namespace subpixel::search {
namespace {

/// For the buffers that lie outside the arena.
constexpr std::size_t working_memory = std::size_t{6} << 20;

/// Shares one budget between the exhaustive search, which alone can prove anything, and ever wider beams.
class Campaign {
public:
    Campaign(const Problem& problem, const SearchOptions& options)
        : problem_(problem),
          max_frames_(std::min(options.max_frames.value_or(limits::frames), limits::frames)),
          budget_(options, solution_),
          memory_(options.memory - std::min(options.memory / 2, working_memory)),
          arena_(memory_.space()) {
        adopt(options.known);
    }

    Solution run() {
        try {
            exhaustive_.emplace(problem_, arena_);
            while (!prove() && !budget_.is_over()) explore();
        } catch (const Full&) {
            solution_.ending = Ending::memory_limit;
        }
        if (solution_.found) {
            solution_.inputs = tidy(problem_, solution_.inputs, budget_);
            confirm();
        }
        solution_.optimal = solution_.found && solution_.inputs.size() == solution_.ruled_out + 1;
        budget_.update();
        if (solution_.optimal) solution_.ending = Ending::proof;
        return solution_;
    }

private:
    [[nodiscard]] std::size_t frames_of_interest() const {
        return solution_.found ? solution_.inputs.size() : max_frames_;
    }

    /// The steps that the exhaustive search may take for each step of the beams.
    [[nodiscard]] double proof_share() const {
        if (!solution_.found) return 1;
        const std::size_t still_to_store = exhaustive_->frontier() * (frames_of_interest() - exhaustive_->depth() - 1);
        return still_to_store * problem_.start.size() <= arena_.rest().size() ? 4 : 1.0 / 128;
    }

    /// Gives the exhaustive search its turn, and says whether that settled the matter.
    bool prove() {
        constexpr double head_start = 100'000;
        while (exhaustive_) {
            const std::size_t depth = solution_.ruled_out = exhaustive_->depth();
            if (exhaustive_->answer()) accept(*exhaustive_->answer());
            if (exhaustive_->answer() || depth == max_frames_ || exhaustive_->frontier() == 0) return true;
            const auto beam_steps = static_cast<double>(budget_.spent() - proof_steps_);
            if (static_cast<double>(proof_steps_) > head_start + proof_share() * beam_steps || budget_.is_over()) break;
            const std::uint64_t before = budget_.spent();
            try {
                exhaustive_->deepen(budget_, depth + 1 == frames_of_interest());
            } catch (const Full&) {
                exhaustive_.reset();
            }
            proof_steps_ += budget_.spent() - before;
        }
        return !exhaustive_ && solution_.found && solution_.inputs.size() == solution_.ruled_out + 1;
    }

    /// One pass from the start and then, since most gains are local, one that keeps part of the best route.
    void explore() {
        run_pass(0);
        if (solution_.found) run_pass(random_() % solution_.inputs.size());
        width_ = std::min(Pass::widest, width_ * 13 / 10);
        patience_ = std::min(limits::frames, patience_ * 16 / 10);
    }

    void run_pass(std::size_t from) {
        if (budget_.is_over()) return;
        const Pass pass{tactics_for(passes_++), width_, frames_of_interest(), patience_, solution_.inputs, from};
        try {
            const auto route = run_beam(problem_, pass, exhaustive_ ? arena_.rest() : memory_.space(), budget_);
            if (route) accept(*route);
        } catch (const Full&) {
            if (!exhaustive_) throw;
            exhaustive_.reset();
        }
    }

    /// Takes a user's route as the one to beat, if it succeeds within the search's own terms.
    void adopt(Route route) {
        route.resize(std::min(route.size(), max_frames_));
        for (Input& input : route) input = input.pads[0] & problem_.allowed.buttons & problem_.game.buttons;
        route.erase(
            std::find_if(route.begin(), route.end(), [&](Input input) { return !problem_.allowed.has(input.pads[0]); }),
            route.end());
        Snapshot state = problem_.start;
        const Outcome outcome = problem_.play(state, route);
        route.resize(outcome.frames);
        if (outcome.verdict == Verdict::success) accept(route);
    }

    void accept(const Route& route) {
        solution_.found = true;
        solution_.inputs = route;
    }

    /// The search steps canonical states; this replay steps real ones.
    void confirm() const {
        Snapshot state = problem_.start;
        const Outcome outcome = problem_.play(state, solution_.inputs);
        if (outcome.verdict == Verdict::success && outcome.frames == solution_.inputs.size() &&
            outcome.frames > solution_.ruled_out) {
            return;
        }
        throw std::logic_error(
            "a route did not replay as it was found, so this game's `canonical` or `list_moves` is wrong");
    }

    const Problem& problem_;
    std::size_t max_frames_;
    Solution solution_;
    Budget budget_;
    Reservation memory_;
    Arena arena_;
    std::optional<Exhaustive> exhaustive_;
    std::uint64_t proof_steps_ = 0;
    std::uint32_t passes_ = 0;
    std::size_t width_ = 512;
    std::size_t patience_ = 120;
    std::minstd_rand random_;
};
}  // namespace

Solution find_fastest(const Problem& problem, const SearchOptions& options) {
    return with_threads(options.threads, [&] { return Campaign(problem, options).run(); });
}
}  // namespace subpixel::search
