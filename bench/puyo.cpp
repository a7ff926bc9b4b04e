// Puyo's chains on each instruction set, and the searches that are built on them.
#include <benchmark/benchmark.h>

#include <random>

#include "subpixel/formats/outputs.hpp"
#include "subpixel/puyo/board_reader.hpp"
#include "subpixel/puyo/board_table.hpp"
#include "subpixel/puyo/builder_solo.hpp"
#include "subpixel/puyo/coaching.hpp"
#include "subpixel/puyo/match.hpp"
#include "subpixel/puyo/plan.hpp"
#include "subpixel/puyo/resolver.hpp"
#include "support.hpp"

namespace subpixel::puyo {
namespace {
constexpr const char* table = "reference/puyo-chains.csv";
constexpr std::array pairs{Pair{Cell::red, Cell::green}, Pair{Cell::blue, Cell::yellow}, Pair{Cell::red, Cell::blue}};

/// The table's boards. A processor learns the branches of one copy, but not of many in random order.
std::vector<Board> table_boards(std::int64_t copies) {
    std::vector<Board> once, boards;
    BoardReader(table).read(once, once.max_size());
    for (std::int64_t i = 0; i < copies; ++i) boards.insert(boards.end(), once.begin(), once.end());
    if (copies > 1) std::shuffle(boards.begin(), boards.end(), std::mt19937(1));
    return boards;
}

/// The first 50 final boards with 18 or more puyos, and no column above 6.
std::vector<Board> middle_games() {
    std::vector<Board> boards = table_boards(1);
    for (Board& board : boards) resolve(board);
    std::erase_if(boards, [](const Board& board) {
        const std::string text = to_string(board);
        return std::count(text.begin(), text.end(), '.') > 84 - 18 || std::countr_zero(board.filled_rows()) < 8;
    });
    boards.resize(50);
    return boards;
}

/// The first argument counts instruction sets from the best.
const Resolver& resolver_for(benchmark::State& timer) {
    const Resolver& resolver = resolvers()[std::min<std::size_t>(timer.range(0), resolvers().size() - 1)];
    timer.SetLabel(std::string(resolver.name));
    return resolver;
}

void puyo_single(benchmark::State& timer) {
    const Resolver& resolver = resolver_for(timer);
    const std::vector<Board> boards = table_boards(timer.range(1));
    time_items(timer, [&] {
        for (Board board : boards) benchmark::DoNotOptimize(resolver.resolve(board));
        return boards.size();
    });
}
BENCHMARK(puyo_single)->ArgNames({"set", "copies"})->ArgsProduct({{0, 1}, {1, 50}});

void puyo_batch(benchmark::State& timer) {
    const Resolver& resolver = resolver_for(timer);
    const std::vector<Board> boards = table_boards(timer.range(1));
    // Every batch is as long as the table, so that only the order differs with the number of copies.
    const std::ptrdiff_t length = std::ssize(boards) / timer.range(1);
    std::vector<Board> batch;
    std::vector<Chain> chains(length);
    time_items(timer, [&] {
        for (auto first = boards.begin(); first != boards.end(); first += length) {
            batch.assign(first, first + length);
            resolver.resolve_batch(batch, chains);
        }
        return boards.size();
    });
}
BENCHMARK(puyo_batch)->ArgNames({"set", "copies"})->ArgsProduct({{0, 1}, {1, 50}});

void puyo_depth_3(benchmark::State& timer) {
    const Resolver& resolver = resolver_for(timer);
    const std::vector<Board> boards = middle_games();
    std::array<std::array<Outcome, placement_count>, pairs.size()> room;
    const auto play = [&](const Board& board, std::size_t turn) {
        return resolver.play_all(board, pairs[turn], room[turn]);
    };
    time_items(timer, [&] {
        std::size_t placements = 0;
        for (const Board& board : boards) {
            for (const Outcome& first : play(board, 0)) {
                for (const Outcome& second : play(first.board, 1)) placements += 1 + play(second.board, 2).size();
                ++placements;
            }
        }
        return placements;
    });
}
BENCHMARK(puyo_depth_3)->ArgName("set")->Arg(0)->Arg(1);

void puyo_table(benchmark::State& timer) {
    time_items(timer, [] {
        Outputs outputs(true);
        return resolve_table(table, &outputs.add("/dev/null", FileKind::board_table), false).boards;
    });
}
BENCHMARK(puyo_table);

void puyo_plan(benchmark::State& timer) {
    Position position{middle_games().front()};
    for (std::int64_t turn = 0; turn < timer.range(0); ++turn) position.moves.push_back({pairs[turn % pairs.size()]});
    time_items(timer, [&] { return find_plan(position, RuleSet(*games().front())).moves.size(); });
}
BENCHMARK(puyo_plan)->ArgName("pairs")->Arg(3)->Arg(5)->Unit(benchmark::kMillisecond);

/// An item is one move of a solo game.
void puyo_build(benchmark::State& timer) {
    const std::vector<Pair> dealt = solo_pairs(1);
    time_items(timer, [&] { return play_solo(dealt).moves.size(); });
}
BENCHMARK(puyo_build)->Unit(benchmark::kMillisecond);

void puyo_finesse(benchmark::State& timer) {
    const Turn turn{middle_games().front()};
    time_items(timer, [&] { return finesse_table(turn).size(); });
}
BENCHMARK(puyo_finesse)->Unit(benchmark::kMillisecond);

void puyo_quick_keys(benchmark::State& timer) {
    const Turn turn{middle_games().front()};
    time_items(timer, [&] {
        for (const Placement placement : all_placements) benchmark::DoNotOptimize(quick_route(turn, placement));
        return placement_count;
    });
}
BENCHMARK(puyo_quick_keys)->Unit(benchmark::kMillisecond);
}  // namespace
}  // namespace subpixel::puyo
