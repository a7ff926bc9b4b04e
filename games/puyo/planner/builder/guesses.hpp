#pragma once
#include <span>
#include <vector>

#include "subpixel/puyo/builder.hpp"

namespace subpixel::puyo {
/// `settings.guesses` queues of `length` pairs that might follow those in sight. They depend on nothing else.
std::vector<std::vector<Pair>> guess_queues(const Board& board, std::span<const Pair> in_sight,
                                            const BuildSettings& settings, std::size_t length);
}  // namespace subpixel::puyo
