#pragma once
#include <span>
#include <vector>

#include "subpixel/puyo/builder.hpp"
#include "subpixel/puyo/builder_weights.hpp"
#include "subpixel/puyo/resolver.hpp"

namespace subpixel::puyo {
struct Evaluation {
    int worth = 0;
    Trigger trigger;  ///< The one with the most points. With `puyos` 0, there is none.
};

/// Judges boards by their shape, by the best chain that one or two more puyos would set off, and by what that chain
/// would leave. Every trigger is really tried, on the batch resolver.
class Evaluator {
public:
    Evaluator(const Weights& weights, const Resolver& resolver) : weights_(weights), resolver_(resolver) {}

    /// The boards must be at rest, with nothing to pop.
    void evaluate(std::span<const Board> boards, std::span<Evaluation> evaluations);

private:
    struct Trial {
        std::int16_t worth;  ///< Of the trigger's place.
        std::uint8_t colour, x, puyos;
    };

    void evaluate_stretch(std::span<const Board> boards, std::span<Evaluation> evaluations);
    void add_trials(const Board& board, const Survey& survey, std::size_t lane);
    /// Chooses among the trials from `first` to `last`, and returns what the chosen one leaves.
    const Board* choose_trial(std::size_t first, std::size_t last, Evaluation& evaluation) const;

    Weights weights_;
    Resolver resolver_;
    std::size_t trial_count_ = 0;
    std::vector<Trial> trials_;
    std::vector<Board> tried_;
    std::vector<Chain> chains_;
};
}  // namespace subpixel::puyo
