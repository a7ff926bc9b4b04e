// What the Sonic games cost beyond replaying the recordings: unrecorded play, preparing a level and drawing one.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <random>

#include "subpixel/jobs/scenario.hpp"
#include "subpixel/sonic/games.hpp"
#include "support.hpp"

namespace subpixel::sonic {
namespace {
/// Seeded play that is far too long for the processor to learn, starting again every 1000 frames.
void sonic_fresh_play(benchmark::State& timer, const char* path) {
    constexpr std::size_t frames = 1'000'000, stretch = 1000;
    const std::vector<Input> inputs = random_inputs(frames);
    const Scenario scenario = load_scenario(path);
    while (timer.KeepRunningBatch(frames)) {
        for (std::size_t done = 0; done < frames; done += stretch) {
            Snapshot state = scenario.engine->start();
            scenario.engine->run(state.data(), std::span(inputs).subspan(done, stretch), nullptr, nullptr);
        }
    }
}
BENCHMARK_CAPTURE(sonic_fresh_play, sonic2, "problems/hills-race.toml");
BENCHMARK_CAPTURE(sonic_fresh_play, springs, "reference/sonic-springs/random_05_springs.toml");
BENCHMARK_CAPTURE(sonic_fresh_play, act, "reference/sonic-bosses/hill_boss.toml");
BENCHMARK_CAPTURE(sonic_fresh_play, mania, "examples/sonic/drop-dash.toml");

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
