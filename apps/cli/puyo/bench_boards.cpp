#include "bench.hpp"
#include "subpixel/puyo/board_table.hpp"

namespace subpixel::cli {
BenchResult bench_boards(const Path& path, std::int64_t repeat, bool single) {
    const puyo::TableTiming timing = puyo::time_table(path, repeat, single);
    return {timing.boards, timing.ns_per_board, timing.signature};
}
}  // namespace subpixel::cli
