#include "builder/beam.hpp"

#include <algorithm>
#include <climits>
#include <functional>
#include <utility>

namespace subpixel::puyo {
namespace {
/// A line of play goes on after a chain this short, which may have cleared garbage or made room.
constexpr int longest_dig = 2;
/// What a chain that waits for its trigger is worth, in percent. Short of the search's horizon that is little, since
/// the search goes on to learn whether the chain can be fired at all.
constexpr int unfired_at_horizon = 85, unfired_before_horizon = 50;
constexpr int moves_to_fire = 3;
}  // namespace

BeamStepper::BeamStepper(const BuildSettings& settings)
    : width_(settings.width),
      horizon_(settings.depth),
      moves_left_(settings.moves_left.value_or(INT_MAX)),
      resolver_(settings.resolver != nullptr ? *settings.resolver : best_resolver()),
      weights_(settings.weights != nullptr ? *settings.weights : tuned_weights),
      evaluator_(weights_, resolver_) {}

void BeamStepper::advance(Beam& beam, Pair pair) {
    ++beam.moves;
    expand(beam, pair);
    evaluations_.resize(boards_.size());
    evaluator_.evaluate(boards_, evaluations_);
    select(beam);
}

std::vector<Evaluation> BeamStepper::evaluate(std::span<const Board> boards) {
    std::vector<Evaluation> evaluations(boards.size());
    evaluator_.evaluate(boards, evaluations);
    return evaluations;
}

void BeamStepper::offer_unfired(Beam& beam, std::size_t first_move, const Trigger& trigger) const {
    if (beam.moves + moves_to_fire > moves_left_) return;
    const int percent = beam.moves == horizon_ ? unfired_at_horizon : unfired_before_horizon;
    beam.prospects[first_move].offer(trigger.chain, percent - beam.moves / 2);
}

void BeamStepper::expand(Beam& beam, Pair pair) {
    boards_.clear();
    origins_.clear();
    seen_.assign(std::bit_ceil(2 * placement_count * beam.nodes.size()), 0);
    std::array<Outcome, placement_count> outcomes;
    for (const BeamNode& node : beam.nodes) {
        for (const Outcome& outcome : resolver_.play_all(node.board, pair, outcomes)) {
            if (!has_room_for_a_pair(outcome.board)) continue;
            if (outcome.chain.links > 0) beam.prospects[node.first_move].offer(outcome.chain, 100 - beam.moves / 2);
            if (outcome.chain.links > longest_dig || !is_new(outcome.board)) continue;
            boards_.push_back(outcome.board);
            origins_.push_back({node.first_move, static_cast<std::uint16_t>(node.wasted + waste_of(outcome.chain))});
        }
    }
}

/// A board may displace another from the table, so a few twins get through. They only cost a place in the beam.
bool BeamStepper::is_new(const Board& board) {
    std::uint64_t hash = hash_of_board(board);
    hash ^= hash >> 32;
    const auto mark = static_cast<std::uint32_t>(hash >> 32) | 1U;
    return std::exchange(seen_[hash & (seen_.size() - 1)], mark) != mark;
}

void BeamStepper::select(Beam& beam) {
    // The worth, and then the place from the end: no two ranks are equal, so every sort agrees.
    constexpr std::int64_t places = std::int64_t{1} << 32;
    ranks_.resize(boards_.size());
    for (std::size_t i = 0; i < boards_.size(); ++i) {
        const auto& [worth, trigger] = evaluations_[i];
        offer_unfired(beam, origins_[i].first_move, trigger);
        ranks_[i] = (worth + weights_.terms[Weights::wasted] * origins_[i].wasted) * places + places - 1 -
                    static_cast<std::int64_t>(i);
    }
    const auto kept = ranks_.begin() + static_cast<std::ptrdiff_t>(std::min(width_, ranks_.size()));
    std::nth_element(ranks_.begin(), kept, ranks_.end(), std::greater());
    std::sort(ranks_.begin(), kept, std::greater());
    beam.nodes.clear();
    for (auto rank = ranks_.begin(); rank != kept; ++rank) {
        const auto i = static_cast<std::size_t>(~*rank & (places - 1));
        beam.nodes.push_back({boards_[i], origins_[i].first_move, origins_[i].wasted});
    }
}
}  // namespace subpixel::puyo
