#include "subpixel/puyo/pools.hpp"

#include <algorithm>
#include <utility>

namespace subpixel::puyo {
namespace {
/// The game's generator. It stirs in a register that the caller left behind, and the stack pointer.
struct Generator {
    std::uint32_t state;

    std::uint32_t next(std::uint32_t leftover, std::uint32_t stack_pointer) {
        state += std::rotl(leftover + state + stack_pointer, 5) + 1;
        return state;
    }
};

// The stack pointer at the two calls, worked out from the game's code. No sequence from a console has confirmed them.
constexpr std::uint32_t stack_in_range_draw = 0xFF7FE8;
constexpr std::uint32_t stack_in_pool_shuffle = 0xFF7FF4;

constexpr std::uint32_t low_word = 0xFFFF;

/// A 16.16 number below `limit`.
std::uint32_t draw_below(Generator& generator, std::uint32_t limit) {
    return limit * (generator.next(limit, stack_in_range_draw) & low_word);
}

/// Shuffles pools in step with each other, and returns what is left in the register.
template <class... Pool>
std::uint32_t shuffle(Generator& generator, std::uint32_t leftover, Pool&... pools) {
    for (int i = 255; i >= 0; --i) {
        leftover = generator.next(leftover, stack_in_pool_shuffle) & 0xFFFF00FF;
        (std::swap(pools[i], pools[leftover & 0xFF]), ...);
    }
    return leftover;
}
}  // namespace

Pools::Pools(std::uint32_t seed) {
    Generator generator{seed};
    std::array colours{Cell::red, Cell::yellow, Cell::green, Cell::blue, Cell::purple};
    std::uint32_t draw = 0;
    for (Cell& colour : colours) {
        draw = draw_below(generator, 4);
        std::swap(colour, colours[draw >> 16]);
    }
    for (std::size_t pool = 0; pool < pools_.size(); ++pool) {
        for (std::size_t i = 0; i < pools_[pool].size(); ++i) pools_[pool][i] = colours[i % (pool + fewest_colours)];
    }
    auto& [three, four, five] = pools_;
    const std::uint32_t leftover = shuffle(generator, draw << 16, four);
    shuffle(generator, leftover | low_word, three, five);
    std::copy_n(three.begin(), 4, four.begin());
    std::copy_n(four.begin(), 8, five.begin());
    seed_after_ = generator.state;
}

Pair Pools::pair(int colours, std::uint32_t index) const {
    // Every level opens with the same three pairs of three colours, and takes them in reverse.
    constexpr std::uint32_t opening = 3;
    const Pool& source = pool(index < opening ? fewest_colours : colours);
    const std::size_t at = 2 * std::size_t{index < opening ? opening - 1 - index : index} % source.size();
    return {source[at], source[at + 1]};
}

ColumnOrder shuffle_columns(std::uint32_t seed) {
    Generator generator{seed};
    ColumnOrder order{0, 1, 2, 3, 4, 5};
    for (int i = board_width - 1; i >= 0; --i) std::swap(order[i], order[draw_below(generator, board_width) >> 16]);
    return order;
}
}  // namespace subpixel::puyo
