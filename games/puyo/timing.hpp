#pragma once
#include <algorithm>
#include <array>
#include <cstdint>

#include "subpixel/puyo/board.hpp"

// How long things take.
namespace subpixel::puyo {
inline constexpr int frames_per_second = 60;
inline constexpr int cell_pixels = 16;

inline constexpr int scan_frames = 3;
inline constexpr int flash_frames = 26;
inline constexpr int burst_frames = 26;
inline constexpr int next_frames = 5;

/// A fall in 16.16 pixels.
struct FreeFall {
    static constexpr int top_velocity = 0x80000;

    int first_velocity = 0;
    int acceleration = 0;

    [[nodiscard]] constexpr int pixels_after(int frames) const {
        int distance = 0;
        for (int frame = 0; frame < frames; ++frame) {
            distance += std::min(first_velocity + frame * acceleration, top_velocity);
        }
        return distance >> 16;
    }

    /// By rows fallen. A puyo lands on the frame that takes it a whole pixel too far, and that frame is counted.
    [[nodiscard]] constexpr std::array<std::uint8_t, board_height> frames_by_rows() const {
        std::array<std::uint8_t, board_height> table{};
        std::uint8_t frames = 0;
        for (int rows = 0; rows < board_height; ++rows) {
            while (pixels_after(frames) <= rows * cell_pixels) ++frames;
            table[rows] = frames;
        }
        return table;
    }
};

inline constexpr FreeFall split_fall{0x10000, 0x3000};
inline constexpr std::array<FreeFall, board_width> garbage_falls{
    {{0, 0x2400}, {0, 0x2600}, {0, 0x2000}, {0, 0x2A00}, {0, 0x2200}, {0, 0x2800}}};

inline constexpr auto split_frames = split_fall.frames_by_rows();
inline constexpr auto garbage_frames = [] {
    std::array<std::array<std::uint8_t, board_height>, board_width> tables{};
    for (int x = 0; x < board_width; ++x) tables[x] = garbage_falls[x].frames_by_rows();
    return tables;
}();

/// The length of the `fall` phase on a board from which a link has just gone. It waits for the last bounce to end.
int fall_frames(const Board& with_holes);

constexpr void remove(Board& board, const Cells& cells) {
    for (Cells& plane : board.planes) {
        for (int x = 0; x < board_width; ++x) plane.columns[x] &= ~cells.columns[x];
    }
}
}  // namespace subpixel::puyo
