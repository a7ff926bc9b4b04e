// Replay and all that is built on it. Each job has a floor beside it: the stepping or the I/O that it cannot avoid.
#include "subpixel/core/replay.hpp"

#include <benchmark/benchmark.h>

#include "subpixel/jobs/bench.hpp"
#include "subpixel/jobs/diff.hpp"
#include "subpixel/jobs/export.hpp"
#include "subpixel/jobs/verify.hpp"
#include "support.hpp"

namespace subpixel {
namespace {
void replay_recordings(benchmark::State& timer, const char* folder, std::string_view part_of_name) {
    Recordings workload(reference_cases(folder, part_of_name));
    time_items(timer, [&] {
        workload.play();
        return workload.items();
    });
}
BENCHMARK_CAPTURE(replay_recordings, sonic1, "sonic1", "random");
BENCHMARK_CAPTURE(replay_recordings, sonic2, "sonic2", "random");
BENCHMARK_CAPTURE(replay_recordings, sonic3k, "sonic3k", "random");
BENCHMARK_CAPTURE(replay_recordings, mania, "mania", "random");
BENCHMARK_CAPTURE(replay_recordings, tmnt, "tmnt", "random");
BENCHMARK_CAPTURE(replay_recordings, puyo, "puyo-match", "");

constexpr const char* long_run_scenario = "reference/sonic2/random_00_hills.toml";

/// Seeded play, with its trace on disk.
struct LongRun {
    Scenario scenario = load_scenario(long_run_scenario);
    std::vector<Input> inputs;
    TemporaryFolder folder;
    Path trace = folder / "run.csv";

    explicit LongRun(const benchmark::State& timer) : inputs(random_inputs(static_cast<std::size_t>(timer.range(0)))) {
        save();
    }
    void save() const {
        Outputs outputs(true);
        write_trace(outputs.add(trace, FileKind::trace), *scenario.engine, inputs);
        outputs.commit();
    }
};

void long_run(benchmark::State& timer, void (*job)(const LongRun&)) {
    const LongRun run(timer);
    time_items(timer, [&] {
        job(run);
        return run.inputs.size();
    });
}

void short_and_long(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1'000)->Arg(1'000'000)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

void step(const LongRun& run) { benchmark::DoNotOptimize(final_state(*run.scenario.engine, run.inputs)); }

/// A piece at a time, as the jobs do.
void read(const LongRun& run) {
    InputFile file(run.trace);
    std::vector<char> piece(1 << 16);
    while (file.read(piece) > 0) benchmark::ClobberMemory();
}

void write(const LongRun& run) { run.save(); }
void verify(const LongRun& run) { benchmark::DoNotOptimize(verify_trace(run.scenario, run.trace)); }
void diff(const LongRun& run) { benchmark::DoNotOptimize(subpixel::diff({.paths = {run.trace, run.trace}})); }

void diff_plot(const LongRun& run) {
    benchmark::DoNotOptimize(subpixel::diff({.paths = {run.trace, run.trace}, .plot = run.folder / "diff.svg"}));
}

void plot(const LongRun& run) {
    Outputs outputs(true);
    Exports(run.scenario, {.plot = run.folder / "run.svg"}, outputs).write(run.inputs, {});
    outputs.commit();
}

BENCHMARK_CAPTURE(long_run, floor_stepping, step)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, floor_reading, read)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, write_trace, write)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, verify, verify)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, diff, diff)->Apply(short_and_long);
BENCHMARK_CAPTURE(long_run, diff_plot, diff_plot)->Apply(short_and_long);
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
