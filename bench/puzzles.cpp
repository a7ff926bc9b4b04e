// All the solutions of hard Puyo puzzles, on each instruction set.
#include <benchmark/benchmark.h>

#include "subpixel/formats/csv.hpp"
#include "subpixel/puyo/links.hpp"
#include "subpixel/puyo/puzzle.hpp"

namespace subpixel::puyo {
namespace {
struct KnownPuzzle {
    Position position;
    std::uint64_t solutions = 0;
};

void on_each_resolver(benchmark::internal::Benchmark* run) {
    run->ArgName("set")->DenseRange(0, static_cast<int>(resolvers().size()) - 1)->Unit(benchmark::kMillisecond);
}

/// The five of 5 or 6 pairs, together.
void puyo_puzzles(benchmark::State& timer) {
    constexpr std::array<std::string_view, 2> columns{"link", "solutions"};
    CsvReader csv("problems/nazo.csv", columns);
    const auto cell = [&csv](std::string_view name) { return std::string(csv.cells()[*csv.column(name)]); };
    std::vector<KnownPuzzle> hard;
    while (csv.next_row()) {
        const Position position = parse_position(cell("link"));
        if (position.moves.size() >= 5) hard.push_back({position, std::stoull(cell("solutions"))});
    }
    const Resolver& resolver = resolvers()[timer.range(0)];
    timer.SetLabel(std::string(resolver.name));
    while (timer.KeepRunning()) {
        for (const auto& [position, solutions] : hard) {
            if (find_solutions(position, {.resolver = &resolver}).count != solutions)
                timer.SkipWithError("a count is wrong");
        }
    }
}
BENCHMARK(puyo_puzzles)->Apply(on_each_resolver);
}  // namespace
}  // namespace subpixel::puyo
