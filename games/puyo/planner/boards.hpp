#pragma once
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "subpixel/puyo/placement.hpp"

// What every search asks of a board.
namespace subpixel::puyo {
inline bool has_room_for_a_pair(const Board& board) { return (board.filled(spawn_x) >> spawn_y & 1U) == 0; }

/// Its high bits are the best mixed.
inline std::uint64_t hash_of_board(const Board& board, std::uint64_t hash = 0) {
    std::array<std::uint64_t, sizeof(Board) / sizeof(std::uint64_t)> words;
    std::memcpy(words.data(), &board, sizeof board);
    for (const std::uint64_t word : words) hash = (std::rotl(hash, 29) ^ word) * 0x9E37'79B9'7F4A'7C15;
    return hash;
}
}  // namespace subpixel::puyo
