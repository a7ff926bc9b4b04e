// What the Sonic games cost beyond replaying the recordings: unrecorded play, preparing a level and drawing one.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <random>

#include "subpixel/core/replay.hpp"
#include "subpixel/formats/trace.hpp"
#include "support.hpp"

namespace subpixel::sonic {
namespace {
/// Each random recording's start with the keys of 20 others, up to any loss. No recording has this play, and it is far
/// too long for the processor to learn.
void sonic_fresh_play(benchmark::State& timer, const char* folder) {
    constexpr std::size_t others = 20;
    LevelCache cache;
    std::vector<Scenario> scenarios;
    std::vector<std::vector<Input>> keys;
    for (const Path& path : reference_cases(folder, "random")) {
        scenarios.push_back(load_case(path, {}, cache));
        keys.push_back(read_trace_inputs(trace_beside(path)));
    }
    std::vector<std::pair<const Engine*, std::span<const Input>>> runs;
    std::size_t frames = 0;
    for (std::size_t shift = 1; shift <= others; ++shift) {
        for (std::size_t i = 0; i < scenarios.size(); ++i) {
            const std::span<const Input> inputs = keys[(i + shift) % keys.size()];
            std::size_t alive = 0;
            replay(*scenarios[i].engine, inputs,
                   [&](const Moment& moment) { alive += moment.events.any(player_lost) ? 0 : 1; });
            runs.emplace_back(scenarios[i].engine.get(), inputs.first(alive));
            frames += alive;
        }
    }
    time_items(timer, [&] {
        for (const auto& [engine, inputs] : runs) benchmark::DoNotOptimize(final_state(*engine, inputs));
        return frames;
    });
}
BENCHMARK_CAPTURE(sonic_fresh_play, sonic1, "sonic1");
BENCHMARK_CAPTURE(sonic_fresh_play, sonic2, "sonic2");
BENCHMARK_CAPTURE(sonic_fresh_play, sonic3k, "sonic3k");
BENCHMARK_CAPTURE(sonic_fresh_play, characters, "sonic-characters");
BENCHMARK_CAPTURE(sonic_fresh_play, mania, "mania");
BENCHMARK_CAPTURE(sonic_fresh_play, mania_objects, "mania-objects");

/// A square map, a third full of random tiles, and a scenario on it.
struct NoisyLevel {
    TemporaryFolder folder;
    Path scenario;

    explicit NoisyLevel(std::int64_t cells) {
        std::mt19937 random(1);
        std::vector<unsigned> tiles(static_cast<std::size_t>(cells * cells));
        for (unsigned& tile : tiles) tile = random() % 3 == 0 ? 1 + random() % 100 : 0;
        std::filesystem::copy("reference/levels/hills.png", folder / "");
        folder.write("level.tmj", fmt::format(R"({{"orientation": "orthogonal", "width": {0}, "height": {0},
            "tilewidth": 16, "tileheight": 16, "layers": [{{"type": "tilelayer", "width": {0}, "height": {0},
            "data": [{1}]}}], "tilesets": [{{"firstgid": 1, "image": "hills.png", "columns": 16, "tilecount": 112,
            "tilewidth": 16, "tileheight": 16}}]}})",
                                              cells, fmt::join(tiles, ",")));
        scenario = folder.write("level.toml", "game = 'sonic2'\nlevel = 'level.tmj'\n[start]\nx = 99\ny = 99\n");
    }
};

void sonic_load_map(benchmark::State& timer) {
    const NoisyLevel level(timer.range(0));
    while (timer.KeepRunning()) benchmark::DoNotOptimize(load_scenario(level.scenario));
}
BENCHMARK(sonic_load_map)->Arg(64)->Arg(2048)->Unit(benchmark::kMillisecond);

void sonic_draw_screen(benchmark::State& timer) {
    const Scenario scenario = load_scenario(NoisyLevel(timer.range(0)).scenario);
    while (timer.KeepRunning()) {
        draw::Picture picture;
        scenario.stage->draw_level(picture, {300, 300, 424, 240}, {});
        benchmark::DoNotOptimize(picture);
    }
}
BENCHMARK(sonic_draw_screen)->Arg(64)->Arg(2048)->Unit(benchmark::kMicrosecond);
}  // namespace
}  // namespace subpixel::sonic
