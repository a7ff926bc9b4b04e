#pragma once
#include <memory>
#include <vector>

#include "subpixel/adapter/workload.hpp"
#include "subpixel/formats/csv.hpp"
#include "subpixel/puyo/board.hpp"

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

/// Resolving every board of such a file.
std::unique_ptr<Workload> board_workload(const Path& table);
}  // namespace subpixel::puyo
