#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "subpixel/core/control.hpp"
#include "subpixel/formats/csv.hpp"
#include "subpixel/puyo/board.hpp"

// CSV files of boards.
namespace subpixel::puyo {
/// Streams the `board` column of a CSV file. Each cell is a board as text or a link.
class BoardReader {
public:
    explicit BoardReader(const Path& path);

    /// Replaces `boards` with up to `most` more, as they were written. False at the end.
    bool read(std::vector<Board>& boards, std::size_t most);

private:
    CsvReader csv_;
    std::size_t column_;
};

struct TableTotals {
    std::uint64_t boards = 0;
    std::uint64_t floating = 0;  ///< Boards that had floating puyos, which fell first.
    std::uint64_t links = 0;
    std::uint64_t score = 0;
};

/// Resolves every board of a CSV file in constant memory. Unless `output` is null, it gets the columns `board`,
/// `chains`, `score`, `frames` if asked for, and `final_board`.
TableTotals resolve_table(const Path& input, OutputFile* output, bool with_frames, const Control& control = {});

struct TableTiming {
    std::size_t boards = 0;
    double ns_per_board = 0;      ///< Of processor time.
    std::uint64_t signature = 0;  ///< A hash of every result. Work on speed must not move it.
};

/// Times `repeat` passes over the boards in memory: as one batch or, if `single`, a board at a time.
TableTiming time_table(const Path& input, std::int64_t repeat, bool single);

/// 13 rows, or 14 if the top one has a puyo.
std::string short_text(const Board& board);
}  // namespace subpixel::puyo
