#include "strategy.hpp"

#include <array>

namespace subpixel::search {
namespace {
constexpr std::array plain{
    // Tells speeds apart finely, which finds good plain routes even in a narrow beam.
    Strategy{.lookahead = 24, .place_scale = 2, .speed_scale = 0.5F, .cell_novelty = 10, .place_novelty = 1},
    // Tells places apart finely and craves new ones, which finds clips and other tricks of a few pixels.
    Strategy{.lookahead = 24, .place_scale = 0.5F, .cell_novelty = 40, .place_novelty = 4},
    // Values speed away from the goal too, as a loop or a run-up needs.
    Strategy{.lookahead = 6, .momentum = 24, .speed_scale = 0.5F, .cell_novelty = 6, .place_novelty = 0.5F},
    Strategy{.lookahead = 6, .momentum = 24, .place_scale = 0.5F, .cell_novelty = 40, .place_novelty = 2},
    // Stays near the best, which meets exact goals and gains the last frame.
    Strategy{.lookahead = 12, .speed_scale = 0.25F, .cell_novelty = 0.5F},
};

// A heuristic knows what speed is worth, so these look much further ahead.
constexpr std::array guided{
    Strategy{.lookahead = 80, .place_scale = 2, .speed_scale = 0.5F, .cell_novelty = 10, .place_novelty = 1},
    Strategy{.lookahead = 40, .place_scale = 0.5F, .cell_novelty = 10, .place_novelty = 2},
    Strategy{.lookahead = 110, .place_scale = 4, .cell_novelty = 15, .place_novelty = 1},
    Strategy{.lookahead = 64, .place_scale = 2, .cell_novelty = 5, .place_novelty = 0.5F},
    Strategy{.lookahead = 80, .place_scale = 3, .speed_scale = 0.5F, .cell_novelty = 20, .place_novelty = 2},
};
}  // namespace

Strategy strategy_for(std::uint32_t pass, Guidance guidance) {
    // Each cycle has an odd length, so that passes from the start and passes from part of the way both get every turn.
    const std::size_t plain_turns = guidance == Guidance::always ? 0 : plain.size();
    const std::size_t guided_turns = guidance == Guidance::always ? guided.size() : guidance == Guidance::some ? 2 : 0;
    const std::size_t turn = pass % (plain_turns + guided_turns);
    Strategy strategy = turn < guided_turns ? guided[turn] : plain[turn - guided_turns];
    strategy.is_guided = turn < guided_turns;
    strategy.seed = pass + 1;
    return strategy;
}
}  // namespace subpixel::search
