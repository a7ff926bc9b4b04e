#include <random>
#include <stdexcept>

#include "beam.hpp"
#include "exhaustive.hpp"
#include "subpixel/core/limits.hpp"
#include "tidy.hpp"

namespace subpixel::search {
namespace {
/// For the buffers that lie outside the arenas.
constexpr std::size_t working_memory = std::size_t{6} << 20;

/// Shares one budget between the exhaustive search, which alone can prove anything, and ever wider beams. At any time
/// it is deepening the former, or running a pass of the latter, or tidying its answer.
class Portfolio final : public Search {
public:
    Portfolio(Problem problem, const SearchOptions& options)
        : problem_(std::move(problem)),
          max_frames_(std::min(options.max_frames.value_or(limits::frames), limits::frames)),
          memory_(options.memory - std::min(options.memory / 4, working_memory)),
          budget_(options),
          workers_(options.threads) {
        adopt(options.known);
        try {
            exhaustive_.emplace(problem_, memory_, workers_);
        } catch (const Full&) {
            end(Ending::memory_limit);
        }
    }

    bool advance(Deadline deadline) override {
        while (!has_ended_) {
            search(Deadline(std::min(deadline.seconds_left(), budget_.seconds_left())));
            if (deadline.has_passed()) break;
        }
        const bool done = has_ended_ && (!tidying_ || tidying_->advance(deadline));
        count();
        return done;
    }

    [[nodiscard]] double share_done() const override { return has_ended_ ? 1 : budget_.share_spent(); }
    [[nodiscard]] const Solution& so_far() const override { return solution_; }

    Solution finish() override {
        if (!has_ended_) {
            constexpr double seconds_to_tidy = 0.2;
            end(Ending::cancelled);
            advance(Deadline(seconds_to_tidy));
        }
        if (solution_.found) {
            solution_.inputs = tidying_->finish();
            confirm();
        }
        solution_.optimal = solution_.found && solution_.inputs.size() == solution_.ruled_out + 1;
        if (solution_.optimal) solution_.ending = Ending::proof;
        return std::move(solution_);
    }

private:
    void count() {
        solution_.states = budget_.spent();
        solution_.seconds = budget_.seconds();
    }

    void search(Deadline deadline) {
        if (is_settled()) return end(Ending::proof);
        if (!beam_ && budget_.is_out_of_steps()) return end(Ending::state_limit);
        if (budget_.seconds_left() <= 0) return end(Ending::time_limit);
        if (beam_) return continue_pass(deadline);
        is_deepening_ || is_proofs_turn() ? deepen() : begin_pass();
    }

    void end(Ending ending) {
        solution_.ending = ending;
        has_ended_ = true;
        beam_.reset();
        exhaustive_.reset();
        if (solution_.found) tidying_ = start_tidying(problem_, solution_.inputs, budget_);
    }

    [[nodiscard]] std::size_t frames_of_interest() const {
        return solution_.found ? solution_.inputs.size() : max_frames_;
    }

    /// While the exhaustive search lasts it goes on to the last frame, for the answer with the fewest changes.
    [[nodiscard]] bool is_settled() const {
        if (!exhaustive_) return solution_.found && solution_.inputs.size() == solution_.ruled_out + 1;
        return !is_deepening_ &&
               (exhaustive_->answer() || exhaustive_->depth() == frames_of_interest() || exhaustive_->frontier() == 0);
    }

    [[nodiscard]] bool could_prove() const {
        const std::size_t still_to_store = exhaustive_->frontier() * (frames_of_interest() - exhaustive_->depth() - 1);
        return still_to_store <= exhaustive_->memory().left() / problem_.start.size();
    }

    [[nodiscard]] bool is_proofs_turn() const {
        if (!exhaustive_) return false;
        // It hashes and stores whole states, so its steps are the dearer the larger those are.
        const double discount = std::min(1.0, 256.0 / static_cast<double>(problem_.start.size()));
        constexpr double head_start = 100'000;
        const auto beam_steps = static_cast<double>(budget_.spent() - proof_steps_);
        const double share = !solution_.found ? discount : could_prove() ? 4 : discount / 128;
        return static_cast<double>(proof_steps_) <= head_start * discount + share * beam_steps;
    }

    void deepen() {
        const std::uint64_t before = budget_.spent();
        try {
            is_deepening_ = !exhaustive_->deepen(budget_, exhaustive_->depth() + 1 == frames_of_interest());
            // Only a route with lag can succeed on a frame where none of those tried does.
            solution_.ruled_out =
                std::min(exhaustive_->depth(), solution_.found ? frames_of_interest() - 1 : max_frames_);
            if (exhaustive_->answer()) accept(*exhaustive_->answer());
        } catch (const Full&) {
            is_deepening_ = false;
            exhaustive_.reset();
        }
        proof_steps_ += budget_.spent() - before;
    }

    /// Passes from the start alternate, since most gains are local, with passes that keep part of the best route.
    void begin_pass() {
        if (passes_ == 0) ask_for_heuristic();
        is_partial_ = solution_.found && !is_partial_;
        if (!is_partial_ && passes_ > 0) {
            width_ = std::min(Pass::widest, width_ * 13 / 10);
            patience_ = std::min(limits::frames, patience_ * 16 / 10);
        }
        const std::size_t from = is_partial_ ? random_() % solution_.inputs.size() : 0;
        const Strategy strategy = strategy_for(passes_++, guidance_);
        const Pass pass{strategy, heuristic_.get(), width_, frames_of_interest(), patience_, solution_.inputs, from};
        if (exhaustive_ && solution_.found && !could_prove() &&
            pass.bytes(problem_.start.size()) > exhaustive_->memory().left())
            exhaustive_.reset();
        try {
            beam_ = start_beam(problem_, pass, exhaustive_ ? exhaustive_->memory().left() : memory_, budget_, workers_);
        } catch (const Full&) {
            exhaustive_ ? exhaustive_.reset() : end(Ending::memory_limit);
        }
    }

    void continue_pass(Deadline deadline) {
        if (!beam_->advance(deadline)) return;
        const std::optional<Route> route = std::exchange(beam_, nullptr)->finish();
        if (route) accept(*route);
    }

    void ask_for_heuristic() {
        std::vector<Target> goals;
        for (const Condition& goal : problem_.objective.goals) {
            if (const std::optional<Target> target = target_of(goal)) goals.push_back(*target);
        }
        heuristic_ = problem_.engine.heuristic({goals});
        if (!heuristic_) return;
        // Without it, a flag or a count gives no direction, and on a long way tricks of a few pixels gain less than
        // keeping speed.
        constexpr float long_way = 300;
        const std::byte* const start = problem_.start.data();
        float distance = 0;
        heuristic_->estimate({&start, 1}, 0, &distance);
        const bool covers_non_length = std::any_of(goals.begin(), goals.end(), [&](const Target& goal) {
            return goal.field->domain.unit.per_pixel == 0 && heuristic_->covers(*goal.field);
        });
        guidance_ = covers_non_length || distance > long_way ? Guidance::always : Guidance::some;
        patience_ = std::max(patience_, static_cast<std::size_t>(distance));  // A long way has long waits in it.
    }

    /// Takes a user's route as the one to beat, if it succeeds within the search's own terms.
    void adopt(Route route) {
        route.resize(std::min(route.size(), max_frames_));
        const Pad buttons = problem_.allowed.buttons & problem_.engine.game().buttons;
        for (Input& input : route) input.pads = {input.pads[0] & buttons};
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

    Problem problem_;
    std::size_t max_frames_;
    std::size_t memory_;
    Budget budget_;
    Workers workers_;
    Solution solution_;
    bool has_ended_ = false;

    std::optional<Exhaustive> exhaustive_;
    bool is_deepening_ = false;
    std::uint64_t proof_steps_ = 0;

    std::shared_ptr<const Heuristic> heuristic_;
    Guidance guidance_ = Guidance::none;
    std::unique_ptr<Task<std::optional<Route>>> beam_;
    std::uint32_t passes_ = 0;
    bool is_partial_ = false;
    std::size_t width_ = 512;
    std::size_t patience_ = 120;
    std::minstd_rand random_;

    std::unique_ptr<Task<Route>> tidying_;
};
}  // namespace

std::unique_ptr<Search> start(Problem problem, const SearchOptions& options) {
    return std::make_unique<Portfolio>(std::move(problem), options);
}

Solution run(Search& search, const SearchOptions& options) {
    constexpr double report_interval = 0.1;
    const auto is_cancelled = [&] { return options.cancel != nullptr && options.cancel->load(); };
    while (!is_cancelled() && !search.advance(Deadline(report_interval))) {
        if (options.progress) options.progress(search.so_far());
    }
    return search.finish();
}
}  // namespace subpixel::search
