#include "subpixel/puyo/builder_solo.hpp"
#include "subpixel/puyo/pools.hpp"

namespace subpixel::puyo {
std::vector<Pair> solo_pairs(std::uint32_t seed) {
    constexpr int colours = 4;
    const Pools pools(seed);
    std::vector<Pair> pairs;
    for (std::uint32_t turn = 0; turn <= solo_moves; ++turn) pairs.push_back(pools.pair(colours, turn));
    return pairs;
}

SoloGame play_solo(std::span<const Pair> pairs, BuildSettings settings, const Control& control) {
    constexpr std::size_t in_sight = 2;
    settings.target = solo_target;
    SoloGame game;
    Board board;
    for (; pairs.size() >= in_sight && !game.died && game.best.score < solo_target; pairs = pairs.subspan(1)) {
        settings.moves_left = static_cast<int>(pairs.size() - 1);
        const Candidate move = advise(board, pairs.first(in_sight), settings, control).candidates.front();
        control.throw_if_cancelled();
        place(board, pairs.front(), move.placement);
        const Chain chain = resolve(board);
        game.moves.push_back({pairs.front(), move.placement});
        game.died = !move.survives;
        if (!game.died && chain.score > game.best.score) game.best = chain;
    }
    return game;
}
}  // namespace subpixel::puyo
