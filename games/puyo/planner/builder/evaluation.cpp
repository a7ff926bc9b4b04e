#include "builder/evaluation.hpp"

#include <algorithm>
#include <climits>

namespace subpixel::puyo {
namespace {
constexpr std::size_t group_size = Survey::most_boards;
/// Enough boards to keep the batch resolver's lanes full, and few enough that their trials stay in the cache.
constexpr std::size_t stretch_size = 8 * group_size;
constexpr int trigger_bits = 2 * board_width;
constexpr std::size_t most_triggers = colour_count * board_width;

/// Adds each board's weighted measures to its worth.
void add_measures(const Survey& survey, std::span<const std::int16_t> weights, std::span<Evaluation> evaluations) {
    std::array<int, group_size> sums{};
    for (std::size_t measure = 0; measure < weights.size(); ++measure) {
        const std::int16_t weight = weights[measure];
        const Survey::Row& row = survey.measures[measure];
        for (std::size_t lane = 0; lane < group_size; ++lane)
            sums[lane] += weight * static_cast<std::int16_t>(row[lane]);
    }
    for (std::size_t lane = 0; lane < std::min(group_size, evaluations.size()); ++lane) {
        evaluations[lane].worth += sums[lane];
    }
}
}  // namespace

void Evaluator::evaluate(std::span<const Board> boards, std::span<Evaluation> evaluations) {
    for (std::size_t first = 0; first < boards.size(); first += stretch_size) {
        const std::size_t count = std::min(stretch_size, boards.size() - first);
        evaluate_stretch(boards.subspan(first, count), evaluations.subspan(first, count));
    }
}

void Evaluator::evaluate_stretch(std::span<const Board> boards, std::span<Evaluation> evaluations) {
    // Spare lanes measure the last board again.
    std::array<const Board*, stretch_size> subjects;
    for (std::size_t i = 0; i < stretch_size; ++i) subjects[i] = &boards[std::min(i, boards.size() - 1)];
    Survey survey;
    const auto measure = [&](std::size_t first, std::span<const std::int16_t> weights, bool colours_only) {
        resolver_.survey(std::span<const Board* const, group_size>(&subjects[first], group_size), survey, colours_only);
        add_measures(survey, weights, evaluations.subspan(first));
    };

    std::fill(evaluations.begin(), evaluations.end(), Evaluation{});
    std::array<std::size_t, stretch_size + 1> first_trials;
    first_trials[0] = trial_count_ = 0;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        if (i % group_size == 0) measure(i, weights_.board, false);
        add_trials(boards[i], survey, i % group_size);
        first_trials[i + 1] = trial_count_;
    }
    resolver_.resolve_batch({tried_.data(), trial_count_}, {chains_.data(), trial_count_});
    for (std::size_t i = 0; i < boards.size(); ++i) {
        if (first_trials[i] == first_trials[i + 1]) continue;
        subjects[i] = choose_trial(first_trials[i], first_trials[i + 1], evaluations[i]);
    }
    for (std::size_t first = 0; first < boards.size(); first += group_size) measure(first, weights_.rest, true);
}

void Evaluator::add_trials(const Board& board, const Survey& survey, std::size_t lane) {
    if (trials_.size() < trial_count_ + most_triggers) {
        trials_.resize(2 * (trial_count_ + most_triggers));
        tried_.resize(trials_.size());
        chains_.resize(trials_.size());
    }
    std::uint64_t triggers = 0;
    for (int colour = 0; colour < colour_count; ++colour) {
        triggers |= std::uint64_t{survey.triggers[colour][lane]} << trigger_bits * colour;
    }
    std::array<int, board_width + 2> heights;  // With the walls.
    heights.front() = heights.back() = board_height;
    for (int x = 0; x < board_width; ++x) heights[x + 1] = survey.heights[x][lane];

    const auto& terms = weights_.terms;
    std::size_t count = trial_count_;
    for (; triggers != 0; triggers &= triggers - 1, ++count) {
        const auto bit = static_cast<unsigned>(std::countr_zero(triggers));
        const unsigned colour = static_cast<unsigned>(Cell::red) + bit / trigger_bits;
        const unsigned x = bit % board_width, second = bit / board_width % 2;
        const int height = heights[x + 1];
        const unsigned cells = (2 + second) << (bottom_row - 1 - height);
        Board& tried = tried_[count] = board;
        for (unsigned plane = 0; plane < 3; ++plane) tried.planes[plane].columns[x] |= cells * (colour >> plane & 1);
        const int worth = terms[Weights::second_puyo] * static_cast<int>(second) +
                          terms[Weights::trigger_height] * height + terms[Weights::squeeze] * std::max(height - 8, 0) +
                          terms[Weights::open_sides] * (int{heights[x] <= height} + int{heights[x + 2] <= height}) +
                          terms[Weights::wall_distance] * static_cast<int>(std::min(x, board_width - 1 - x));
        trials_[count] = {static_cast<std::int16_t>(worth), static_cast<std::uint8_t>(colour),
                          static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(1 + second)};
    }
    trial_count_ = count;
}

const Board* Evaluator::choose_trial(std::size_t first, std::size_t last, Evaluation& evaluation) const {
    // A trial's place rides in the low bits of what is compared, which spares the processor a guess at each trial.
    constexpr int places = 32;
    static_assert(most_triggers <= places);
    const auto& terms = weights_.terms;
    int best = INT_MIN, richest = 0;
    for (std::size_t i = first; i < last; ++i) {
        const Chain chain = chains_[i];
        const int worth =
            trials_[i].worth + terms[Weights::links] * chain.links + (terms[Weights::points] * (chain.score >> 4) >> 6);
        const int place = static_cast<int>(i - first);
        best = std::max(best, worth * places + place);
        richest = std::max(richest, (chain.score - trials_[i].puyos) * places + place);
    }
    const std::size_t chosen = first + (best & (places - 1)), shown = first + (richest & (places - 1));
    int ways = 0;
    for (std::size_t i = first; i < last; ++i) ways += int{chains_[i].links == chains_[chosen].links};
    evaluation.worth += (best & -places) / places + terms[Weights::ways] * ways;
    evaluation.trigger = {Cell{trials_[shown].colour}, trials_[shown].x, trials_[shown].puyos, chains_[shown]};
    return &tried_[chosen];
}

std::optional<Trigger> best_trigger(Board board) {
    settle(board);
    Evaluation evaluation;
    Evaluator(tuned_weights, best_resolver()).evaluate({&board, 1}, {&evaluation, 1});
    return evaluation.trigger.puyos > 0 ? std::optional(evaluation.trigger) : std::nullopt;
}
}  // namespace subpixel::puyo
