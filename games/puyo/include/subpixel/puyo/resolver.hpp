#pragma once
#include <span>
#include <string_view>

#include "subpixel/puyo/placement.hpp"
#include "subpixel/puyo/survey.hpp"

namespace subpixel::puyo {
/// A board's 84 letters, with room to spare for whole vectors.
using Letters = std::array<std::uint8_t, 96>;

/// The chain resolver as compiled for one instruction set. The functions of chain.hpp and placement.hpp use the best
/// that the processor has; tests and benchmarks can call the others.
struct Resolver {
    std::string_view name;
    void (*settle)(Board& board);
    Pop (*find_pop)(const Board& board, int number);
    Chain (*resolve)(Board& board);
    void (*resolve_batch)(std::span<Board> boards, std::span<Chain> chains);
    std::span<Outcome> (*play_all)(const Board& board, Pair pair, std::span<Outcome, placement_count> outcomes);
    void (*spell)(const Board& board, Letters& letters);
    /// With `colours_only`, it stops short of the outline, the heights and the triggers.
    void (*survey)(std::span<const Board* const, Survey::most_boards> boards, Survey& survey, bool colours_only);
};

/// Those that this processor can run, the best first.
std::span<const Resolver> resolvers();

inline const Resolver& best_resolver() {
    static const Resolver best = resolvers().front();
    return best;
}
}  // namespace subpixel::puyo
