#include "subpixel/core/error.hpp"
#include "subpixel/jobs/timing.hpp"
#include "subpixel/puyo/board_table.hpp"
#include "subpixel/puyo/chain.hpp"

namespace subpixel::puyo {
namespace {
/// FNV-1a over each result as text, so that it does not depend on how a board is laid out in memory.
std::uint64_t signature_of(std::span<const Board> boards, std::span<const Chain> chains) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        for (const char letter :
             std::to_string(chains[i].links) + ',' + std::to_string(chains[i].score) + to_string(boards[i])) {
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
        }
    }
    return hash;
}
}  // namespace

TableTiming time_table(const Path& input, std::int64_t repeat, bool single) {
    std::vector<Board> boards;
    if (!BoardReader(input).read(boards, boards.max_size())) throw Error(input.string() + " has no boards to time");
    for (Board& board : boards) settle(board);

    std::vector<Board> results = boards;
    std::vector<Chain> chains(boards.size());
    const double seconds = cpu_seconds([&] {
        for (std::int64_t pass = 0; pass < repeat; ++pass) {
            if (single) {
                for (std::size_t i = 0; i < boards.size(); ++i) chains[i] = resolve(results[i] = boards[i]);
            } else {
                results = boards;
                resolve(results, chains);
            }
        }
    });
    const double items = static_cast<double>(repeat) * static_cast<double>(boards.size());
    return {boards.size(), seconds * 1e9 / items, signature_of(results, chains)};
}
}  // namespace subpixel::puyo
