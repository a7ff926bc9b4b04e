#include "tactics.hpp"

#include <array>

namespace subpixel::search {
Tactics tactics_for(std::uint32_t pass) {
    constexpr std::array turns{
        // Tells speeds apart finely, which finds good plain routes even in a narrow beam.
        Tactics{.lookahead = 24, .place_scale = 2, .speed_scale = 0.5F, .cell_boredom = 10, .place_boredom = 1},
        // Tells places apart finely and craves new ones, which finds clips and other tricks of a few pixels.
        Tactics{.lookahead = 24, .place_scale = 0.5F, .cell_boredom = 10, .place_boredom = 2},
        // Values speed away from the goal too, as a loop or a run-up needs.
        Tactics{.lookahead = 6, .momentum = 24, .speed_scale = 0.5F, .cell_boredom = 6, .place_boredom = 0.5F},
        Tactics{.lookahead = 6, .momentum = 24, .place_scale = 0.5F, .cell_boredom = 10, .place_boredom = 0.25F},
        // Stays near the best, which meets exact goals and gains the last frame.
        Tactics{.lookahead = 12, .speed_scale = 0.25F, .cell_boredom = 0.5F},
    };
    Tactics tactics = turns[pass % turns.size()];
    tactics.seed = pass + 1;
    return tactics;
}
}  // namespace subpixel::search
