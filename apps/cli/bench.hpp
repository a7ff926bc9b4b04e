#pragma once
#include <cstdint>

#include "subpixel/formats/files.hpp"

namespace subpixel::cli {
struct BenchResult {
    std::size_t items = 0;  ///< In one pass.
    double ns_per_item = 0;
    std::uint64_t signature = 0;
};

/// Times `repeat` passes over a CSV of Puyo boards: as one batch or, if `single`, a board at a time.
BenchResult bench_boards(const Path& path, std::int64_t repeat, bool single);
}  // namespace subpixel::cli
