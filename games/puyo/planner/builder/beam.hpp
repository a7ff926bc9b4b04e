#pragma once
#include <span>
#include <vector>

#include "boards.hpp"
#include "builder/evaluation.hpp"

namespace subpixel::puyo {
/// A board in the beam.
struct BeamNode {
    Board board;
    std::uint16_t first_move = 0;  ///< The candidate that it comes from.
    std::uint16_t wasted = 0;      ///< Roughly, the puyos popped on the way.
};

/// The best that has come of a candidate in one queue.
struct Prospect {
    int points = 0;  ///< Less a discount for being far off, or for lacking its trigger.
    Chain chain;

    void offer(Chain found, int percent) {
        if (const int worth = found.score * percent / 100; worth > points) *this = {worth, found};
    }
};

/// One line of search through one queue.
struct Beam {
    std::vector<BeamNode> nodes;  ///< The best first.
    std::array<Prospect, placement_count> prospects{};
    int moves = 0;
};

/// Moves beams on by one pair at a time.
class BeamStepper {
public:
    explicit BeamStepper(const BuildSettings& settings);

    /// Plays `pair` in every way on every board, notes the chains that are fired or ready, and keeps the best boards.
    void advance(Beam& beam, Pair pair);

    [[nodiscard]] std::vector<Evaluation> evaluate(std::span<const Board> boards);
    /// Notes a chain that is ready, if there is time to fire it.
    void offer_unfired(Beam& beam, std::size_t first_move, const Trigger& trigger) const;

private:
    void expand(Beam& beam, Pair pair);
    void select(Beam& beam);
    bool is_new(const Board& board);

    std::size_t width_;
    int horizon_;
    int moves_left_;
    const Resolver& resolver_;
    const Weights& weights_;
    Evaluator evaluator_;

    // The successors of a beam.
    struct Origin {
        std::uint16_t first_move, wasted;
    };
    std::vector<Board> boards_;
    std::vector<Origin> origins_;
    std::vector<Evaluation> evaluations_;
    std::vector<std::int64_t> ranks_;
    std::vector<std::uint32_t> seen_;
};

/// What a chain that is too small to matter counts as in `BeamNode::wasted`.
constexpr std::uint16_t waste_of(Chain chain) { return static_cast<std::uint16_t>(4 * chain.links); }
}  // namespace subpixel::puyo
