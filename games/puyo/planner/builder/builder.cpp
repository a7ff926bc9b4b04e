// The search: one beam through the pairs in sight, a copy of it through each guess, and a vote.
#include "subpixel/puyo/builder.hpp"

#include <algorithm>
#include <tuple>

#include "builder/beam.hpp"
#include "builder/guesses.hpp"
#include "subpixel/core/domain.hpp"
#include "subpixel/core/error.hpp"

namespace subpixel::puyo {
namespace {
const BuildSettings& checked_settings(const BuildSettings& settings) {
    range(1, BuildSettings::most_width).check("width", settings.width);
    range(1, BuildSettings::most_depth).check("depth", settings.depth);
    range(1, BuildSettings::most_guesses).check("guesses", settings.guesses);
    range(3, colour_count).check("colours", settings.colours);
    if (settings.moves_left && *settings.moves_left < 1) throw Error("there must be a move left to build with");
    return settings;
}

/// A few moves after the board would be full, nothing is left to find.
int useful_depth(const Board& board, const BuildSettings& settings) {
    constexpr int spare_moves = 4;
    int room = 0;
    for (int x = 0; x < board_width; ++x) room += board_height - 1 - std::popcount(board.filled(x) >> hidden_row);
    return std::min({settings.depth, settings.moves_left.value_or(settings.depth), room / 2 + spare_moves});
}
}  // namespace

class Builder::Search {
public:
    Search(const Board& board, std::span<const Pair> pairs, const BuildSettings& settings)
        : stepper_(checked_settings(settings)), depth_(useful_depth(board, settings)) {
        if (pairs.empty()) throw Error("the builder needs a pair to place");
        known_.assign(pairs.begin(), pairs.begin() + std::min<std::ptrdiff_t>(std::ssize(pairs), depth_));
        if (std::ssize(known_) < depth_) queues_ = guess_queues(board, pairs, settings, depth_ - known_.size());
        list_candidates(board, settings);
    }

    bool step() {
        if (shared_.moves < std::ssize(known_)) {
            stepper_.advance(shared_, known_[shared_.moves]);
        } else if (!is_over()) {
            if (guessed_.size() < queues_.size()) guessed_.push_back(shared_);
            // The guesses take turns, so that an early answer has heard from them all.
            const std::size_t guess = guessed_steps_++ % queues_.size();
            stepper_.advance(guessed_[guess], queues_[guess][guessed_[guess].moves - known_.size()]);
        }
        return !is_over();
    }

    [[nodiscard]] bool is_over() const {
        return shared_.moves == std::ssize(known_) && guessed_steps_ == queues_.size() * (depth_ - known_.size());
    }

    [[nodiscard]] Advice advice() const {
        const auto beams = guessed_.empty() ? std::span(&shared_, 1) : std::span(guessed_);
        std::vector<Ranked> ranked = candidates_;
        for (std::size_t move = 0; move < ranked.size(); ++move) {
            Candidate& candidate = ranked[move].candidate;
            for (const Beam& beam : beams) {
                const Prospect& prospect = beam.prospects[move];
                candidate.expected += prospect.points;
                if (prospect.chain.score > candidate.best.score) candidate.best = prospect.chain;
            }
            candidate.expected /= static_cast<int>(beams.size());
        }
        std::stable_sort(ranked.begin(), ranked.end(), [](const Ranked& a, const Ranked& b) {
            return std::tie(a.candidate.survives, a.candidate.expected, a.worth) >
                   std::tie(b.candidate.survives, b.candidate.expected, b.worth);
        });
        Advice advice;
        for (const auto& [candidate, worth] : ranked) {
            advice.candidates.push_back(candidate);
            const int to_beat = advice.fire_now ? advice.fire_now->fired.score : 0;
            if (candidate.survives && candidate.fired.score > to_beat) advice.fire_now = candidate;
        }
        return advice;
    }

private:
    struct Ranked {
        Candidate candidate;
        int worth = 0;  ///< Of the board that it leaves. It breaks ties.
    };

    /// Plays the first pair. Every move that survives enters the beam, whatever its width.
    void list_candidates(const Board& board, const BuildSettings& settings) {
        std::array<Outcome, placement_count> outcomes;
        std::vector<Board> boards;
        for (const Outcome& outcome : play_all(board, known_.front(), outcomes)) {
            if (is_twin(outcome, boards)) continue;
            boards.push_back(outcome.board);
            candidates_.push_back({{outcome.placement, outcome.chain, has_room_for_a_pair(outcome.board), 0, {}}});
        }
        const std::vector<Evaluation> evaluations = stepper_.evaluate(boards);
        shared_.moves = 1;
        for (std::size_t move = 0; move < boards.size(); ++move) {
            auto& [candidate, worth] = candidates_[move];
            worth = evaluations[move].worth;
            if (evaluations[move].trigger.puyos > 0) candidate.trigger = evaluations[move].trigger;
            if (!candidate.survives) continue;
            shared_.nodes.push_back({boards[move], static_cast<std::uint16_t>(move), waste_of(candidate.fired)});
            const bool is_enough = candidate.fired.score >= settings.target || settings.moves_left == 1;
            shared_.prospects[move].offer(candidate.fired, is_enough ? 100 : last_resort_percent);
            if (depth_ == 1) stepper_.offer_unfired(shared_, move, evaluations[move].trigger);
        }
    }

    /// Two moves may leave the same board by different chains.
    [[nodiscard]] bool is_twin(const Outcome& outcome, std::span<const Board> boards) const {
        for (std::size_t i = 0; i < boards.size(); ++i) {
            if (boards[i] == outcome.board && candidates_[i].candidate.fired == outcome.chain) return true;
        }
        return false;
    }

    static constexpr int last_resort_percent = 75;

    BeamStepper stepper_;
    int depth_;
    std::vector<Pair> known_;
    std::vector<std::vector<Pair>> queues_;
    std::vector<Ranked> candidates_;
    Beam shared_;
    std::vector<Beam> guessed_;
    std::size_t guessed_steps_ = 0;
};

Builder::Builder(Board board, std::span<const Pair> pairs, const BuildSettings& settings) {
    settle(board);
    search_ = std::make_unique<Search>(board, pairs, settings);
}
Builder::Builder(Builder&& other) noexcept = default;
Builder& Builder::operator=(Builder&& other) noexcept = default;
Builder::~Builder() = default;

bool Builder::step() { return search_->step(); }
bool Builder::is_over() const { return search_->is_over(); }
Advice Builder::advice() const { return search_->advice(); }

Advice advise(const Board& board, std::span<const Pair> pairs, const BuildSettings& settings, const Control& control) {
    Builder builder(board, pairs, settings);
    while (!control.cancelled() && builder.step()) {
    }
    return builder.advice();
}
}  // namespace subpixel::puyo
