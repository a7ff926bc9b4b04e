#include "builder/guesses.hpp"

#include <algorithm>
#include <random>

namespace subpixel::puyo {
namespace {
/// Those that can be seen, and then any others: colours that have not shown yet are all alike.
std::vector<Cell> colours_in_play(const Board& board, std::span<const Pair> pairs, int count) {
    std::vector<Cell> colours;
    const auto add = [&](Cell cell) {
        if (is_coloured(cell) && std::count(colours.begin(), colours.end(), cell) == 0) colours.push_back(cell);
    };
    for (const Pair pair : pairs) {
        add(pair.axis);
        add(pair.child);
    }
    for (int y = bottom_row; y >= ghost_row; --y) {
        for (int x = 0; x < board_width; ++x) add(board.at(x, y));
    }
    for (const Cell cell : {Cell::red, Cell::green, Cell::blue, Cell::yellow, Cell::purple}) {
        if (std::ssize(colours) < count) add(cell);
    }
    std::sort(colours.begin(), colours.end());
    return colours;
}

/// std::shuffle differs from one standard library to another.
void shuffle_colours(std::span<Cell> colours, std::minstd_rand& random) {
    for (std::size_t left = colours.size(); left > 1; --left) std::swap(colours[left - 1], colours[random() % left]);
}
}  // namespace

// A few guesses must stand for all queues, so little is left to luck: they take turns at the pairs that can come first,
// and deal from bags with two of each colour. Bags with one of each would promise a trigger's colour too soon.
std::vector<std::vector<Pair>> guess_queues(const Board& board, std::span<const Pair> in_sight,
                                            const BuildSettings& settings, std::size_t length) {
    const std::vector<Cell> colours = colours_in_play(board, in_sight, settings.colours);
    std::vector<Pair> openings;
    for (std::size_t gap = 1; gap < colours.size(); ++gap) {
        for (std::size_t i = 0; i + gap < colours.size(); ++i) openings.push_back({colours[i], colours[i + gap]});
    }
    for (const Cell colour : colours) openings.push_back({colour, colour});
    std::vector<Cell> full_bag = colours;
    full_bag.insert(full_bag.end(), colours.begin(), colours.end());
    std::minstd_rand random;
    std::vector<std::vector<Pair>> queues(settings.guesses);
    for (std::size_t guess = 0; guess < queues.size(); ++guess) {
        const Pair opening = openings[guess % openings.size()];
        std::vector<Cell> dealt{opening.axis, opening.child}, bag = full_bag;
        for (const Cell cell : dealt) bag.erase(std::find(bag.begin(), bag.end(), cell));
        for (; dealt.size() < 2 * length; bag = full_bag) {
            shuffle_colours(bag, random);
            dealt.insert(dealt.end(), bag.begin(), bag.end());
        }
        for (std::size_t i = 0; i < length; ++i) queues[guess].push_back({dealt[2 * i], dealt[2 * i + 1]});
    }
    return queues;
}
}  // namespace subpixel::puyo
