#pragma once
#include <cstdint>
#include <string>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/puyo/board.hpp"

// CSV files of boards.
namespace subpixel::puyo {
struct TableTotals {
    std::uint64_t boards = 0;
    std::uint64_t floating = 0;  ///< Boards that had floating puyos, which fell first.
    std::uint64_t links = 0;
    std::uint64_t score = 0;
};

/// Resolves every board of a CSV file in constant memory. Unless `output` is null, it gets the columns `board`,
/// `chains`, `score`, `frames` if asked for, and `final_board`.
TableTotals resolve_table(const Path& input, OutputFile* output, bool with_frames, const Control& control = {});

/// 13 rows, or 14 if the top one has a puyo.
std::string short_text(const Board& board);
}  // namespace subpixel::puyo
