// Loading maps and movies, from a reference level up to the largest that is allowed, and counting codes.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <random>

#include "../formats/tests/packed_cells.hpp"
#include "subpixel/catalog/catalog.hpp"
#include "subpixel/formats/cell_map.hpp"
#include "subpixel/formats/inputs.hpp"
#include "subpixel/formats/rule_codes.hpp"
#include "subpixel/jobs/convert.hpp"
#include "support.hpp"

namespace subpixel {
namespace {
void reference_map(benchmark::State& timer, const char* path) {
    while (timer.KeepRunning()) benchmark::DoNotOptimize(read_level_map(path));
}
BENCHMARK_CAPTURE(reference_map, hills, "reference/levels/hills.tmj")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reference_map, ledges, "reference/levels/ledges.tmj")->Unit(benchmark::kMillisecond);

/// Noise with flips, which is the worst case for every encoding.
std::vector<std::uint32_t> largest_layer() {
    std::mt19937 random(1);
    std::vector<std::uint32_t> cells(std::size_t{2048} * 2048);
    for (std::uint32_t& cell : cells)
        cell = random() % 3 == 0 ? 0 : (1 + random() % 48) | (random() % 4 == 0 ? TileMap::flip_x : 0);
    return cells;
}

std::string largest_map_text(std::string_view encoding, std::string_view compression) {
    const std::vector<std::uint32_t> cells = largest_layer();
    std::string data;
    if (encoding == "base64") {
        data = testing::packed(cells, compression);
    } else {
        for (const std::uint32_t cell : cells)
            data += encoding.empty() ? fmt::format("<tile gid='{}'/>", cell) : fmt::format("{},", cell);
        if (!encoding.empty()) data.pop_back();
    }
    const std::string tileset = std::filesystem::absolute("examples/levels/starter.tsx").string();
    if (encoding == "json") {
        return fmt::format(R"({{"type":"map","width":2048,"height":2048,"tilewidth":16,"tileheight":16,
            "tilesets":[{{"firstgid":1,"source":"{}"}}],"layers":[{{"type":"tilelayer","data":[{}]}}]}})",
                           tileset, data);
    }
    return fmt::format(
        R"(<map width="2048" height="2048" tilewidth="16" tileheight="16"><tileset firstgid="1" source="{}"/>
        <layer><data encoding="{}" compression="{}">{}</data></layer></map>)",
        tileset, encoding, compression, data);
}

void largest_map(benchmark::State& timer, std::string_view encoding, std::string_view compression) {
    TemporaryFolder folder;
    const Path map = folder.write("map.tmx", largest_map_text(encoding, compression));
    while (timer.KeepRunning()) benchmark::DoNotOptimize(read_level_map(map));
}

void few_slow_runs(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(largest_map, json_array, "json", "")->Apply(few_slow_runs);
BENCHMARK_CAPTURE(largest_map, csv, "csv", "")->Apply(few_slow_runs);
BENCHMARK_CAPTURE(largest_map, base64, "base64", "")->Apply(few_slow_runs);
BENCHMARK_CAPTURE(largest_map, zlib, "base64", "zlib")->Apply(few_slow_runs);
BENCHMARK_CAPTURE(largest_map, zstd, "base64", "zstd")->Apply(few_slow_runs);
BENCHMARK_CAPTURE(largest_map, xml_elements, "", "")->Apply(few_slow_runs);

/// Two pads that change on every row, so that no row can be skipped as a repeat.
struct MillionRows {
    TemporaryFolder folder;
    Path original;
    Path converted;

    explicit MillionRows(std::string_view extension) : converted((folder / "converted").concat(extension)) {
        std::mt19937 random(1);
        const auto any_pad = [&] { return Pad{static_cast<std::uint16_t>(random())} & pad_buttons(Console::nes); };
        Movie movie;
        while (movie.rows.size() < 1'000'000) movie.rows.emplace_back(any_pad(), any_pad());
        original = folder.write("original.fm2", movie_bytes(movie, "original.fm2"));
    }

    void convert() const { subpixel::convert({.input = original, .output = converted, .force = true}); }
};

void read_million_rows(benchmark::State& timer, std::string_view extension) {
    const MillionRows files(extension);
    files.convert();
    std::vector<std::string> notes;
    while (timer.KeepRunning()) benchmark::DoNotOptimize(read_inputs(files.converted, {}, notes));
}
BENCHMARK_CAPTURE(read_million_rows, bk2, ".bk2")->Apply(few_slow_runs);
BENCHMARK_CAPTURE(read_million_rows, fm2, ".fm2")->Apply(few_slow_runs);
BENCHMARK_CAPTURE(read_million_rows, keys, ".keys")->Apply(few_slow_runs);

void convert_million_rows(benchmark::State& timer) {
    const MillionRows files(".bk2");
    while (timer.KeepRunning()) files.convert();
}
BENCHMARK(convert_million_rows)->Apply(few_slow_runs);

void count_codes(benchmark::State& timer, const char* game) {
    RuleSet rules(*find_game(game).game);
    rules.set("gravity", 100);
    while (timer.KeepRunning()) benchmark::DoNotOptimize(code_count(rules));
}
BENCHMARK_CAPTURE(count_codes, tmnt, "tmnt");
BENCHMARK_CAPTURE(count_codes, sonic2, "sonic2");
}  // namespace
}  // namespace subpixel
