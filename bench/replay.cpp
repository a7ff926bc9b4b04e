// Replay and all that is built on it. Each job has a floor beside it: the stepping or the I/O that it cannot avoid.
#include "subpixel/core/replay.hpp"

#include <benchmark/benchmark.h>

#include <random>

#include "subpixel/jobs/bench.hpp"
#include "subpixel/jobs/diff.hpp"
#include "subpixel/jobs/export.hpp"
#include "subpixel/jobs/verify.hpp"

namespace subpixel {
namespace {
void count_items(benchmark::State& timer, std::size_t each) {
    timer.counters["per_item"] = {static_cast<double>(each),
                                  benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void replay_recordings(benchmark::State& timer, const char* folder, std::string_view part_of_name) {
    std::vector<Path> cases = find_cases(std::array{Path("reference") / folder});
    std::erase_if(cases,
                  [&](const Path& path) { return path.filename().string().find(part_of_name) == std::string::npos; });
    Recordings workload(cases);
    while (timer.KeepRunning()) workload.play();
    count_items(timer, workload.items());
}
BENCHMARK_CAPTURE(replay_recordings, sonic1, "sonic1", "random");
BENCHMARK_CAPTURE(replay_recordings, sonic2, "sonic2", "random");
BENCHMARK_CAPTURE(replay_recordings, sonic3k, "sonic3k", "random");
BENCHMARK_CAPTURE(replay_recordings, mania, "mania", "random");
BENCHMARK_CAPTURE(replay_recordings, tmnt, "tmnt", "random");
BENCHMARK_CAPTURE(replay_recordings, puyo, "puyo-match", "");

constexpr const char* long_run_scenario = "reference/sonic2/random_00_hills.toml";

/// Seeded play that no recording has, with its trace on disk.
struct LongRun {
    Scenario scenario = load_scenario(long_run_scenario);
    std::vector<Input> inputs;
    Path trace =
        std::filesystem::temp_directory_path() / ("subpixel-bench-" + std::to_string(std::random_device{}()) + ".csv");

    explicit LongRun(const benchmark::State& timer) {
        using namespace button;
        constexpr std::array pads{right, right, right | a, left, left, left | a, down, down | a, Pad{}};
        std::mt19937 random(1);
        const auto frames = static_cast<std::size_t>(timer.range(0));
        while (inputs.size() < frames) {
            const Pad pad = pads.at(random() % pads.size());
            inputs.insert(inputs.end(), 1 + random() % 40, pad);
        }
        inputs.resize(frames);
        save();
    }
    void save() const {
        Outputs outputs(true);
        write_trace(outputs.add(trace, FileKind::trace), *scenario.engine, inputs);
        outputs.commit();
    }
    LongRun(const LongRun&) = delete;
    LongRun& operator=(const LongRun&) = delete;
    ~LongRun() { std::filesystem::remove(trace); }
};

void long_run(benchmark::State& timer, void (*job)(const LongRun&)) {
    const LongRun run(timer);
    while (timer.KeepRunning()) job(run);
    count_items(timer, run.inputs.size());
}

void short_and_long(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
}

void step(const LongRun& run) { benchmark::DoNotOptimize(final_state(*run.scenario.engine, run.inputs)); }
void read(const LongRun& run) { benchmark::DoNotOptimize(read_bytes(run.trace)); }
void write(const LongRun& run) { run.save(); }
void verify(const LongRun& run) { benchmark::DoNotOptimize(verify_trace(run.scenario, run.trace)); }
void diff(const LongRun& run) { benchmark::DoNotOptimize(subpixel::diff({.paths = {run.trace, run.trace}})); }
void plot(const LongRun& run) { benchmark::DoNotOptimize(plot_run(run.scenario, run.inputs)); }

BENCHMARK_CAPTURE(long_run, floor_stepping, step)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, floor_reading, read)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, write_trace, write)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, verify, verify)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, diff, diff)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, plot, plot)->Apply(short_and_long);

void load(benchmark::State& timer, const char* path) {
    while (timer.KeepRunning()) benchmark::DoNotOptimize(load_scenario(path));
}
BENCHMARK_CAPTURE(load, sonic2, long_run_scenario)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load, mania, "examples/sonic/drop-dash.toml")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load, tmnt, "examples/tmnt/gap.toml")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load, puyo, "examples/puyo/match.toml")->Unit(benchmark::kMillisecond);
}  // namespace
}  // namespace subpixel
