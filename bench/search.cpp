// solve, hunt, window and tune. A search's time for each item is that of one step, to set beside replay's.
#include <benchmark/benchmark.h>

#include "subpixel/analysis/hunt.hpp"
#include "subpixel/analysis/slack.hpp"
#include "subpixel/core/keys.hpp"
#include "subpixel/jobs/plan.hpp"
#include "support.hpp"

namespace subpixel {
namespace {
void on_one_and_two_threads(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
}

SearchOptions options_for(const benchmark::State& timer, std::uint64_t states) {
    return {.time_limit = 600, .max_states = states, .threads = static_cast<int>(timer.range(0))};
}

void solve_goal(benchmark::State& timer, const char* path, const char* goal, std::uint64_t states) {
    const Scenario scenario = load_scenario(path);
    const Objective objective{{parse_condition(scenario.game(), goal)}};
    time_items(timer, [&] {
        const Solution solution = solve(*scenario.engine, objective, options_for(timer, states));
        timer.counters["frames"] = static_cast<double>(solution.inputs.size());
        return solution.states;
    });
}
BENCHMARK_CAPTURE(solve_goal, loop_race, "problems/loop-race.toml", "x >= 2600", 40'000'000)
    ->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(solve_goal, hills_race, "problems/hills-race.toml", "x >= 3600", 40'000'000)
    ->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(solve_goal, ledge, "problems/ledge.toml", "x >= 200", 20'000'000)->Apply(on_one_and_two_threads);
BENCHMARK_CAPTURE(solve_goal, puyo_score, "examples/puyo/motion-cancel.toml", "score >= 40", 10'000'000)
    ->Apply(on_one_and_two_threads);

void hunt_boundary_bug(benchmark::State& timer) {
    const char* path = "reference/sonic2/boundary_right_minimal_stock.toml";
    const Scenario stock = load_scenario(path);
    const Scenario fixed = load_scenario(path, {{"spindash_boundary_fix=true"}});
    const Apart apart = parse_apart(stock.game(), "x=32");
    time_items(timer,
               [&] { return hunt(*stock.engine, {*fixed.engine}, apart, {}, options_for(timer, 10'000'000)).states; });
}
BENCHMARK(hunt_boundary_bug)->Apply(on_one_and_two_threads);

void window_pattern(benchmark::State& timer, const char* path, const char* keys, const char* goal) {
    const Scenario scenario = load_scenario(path);
    const Move move{parse_pattern(keys), {{parse_condition(scenario.game(), goal)}}};
    time_items(timer, [&] { return measure_window(*scenario.engine, move).steps; });
}
BENCHMARK_CAPTURE(window_pattern, gap, "problems/gap.toml", "R*{0..20} RA*{1..12} R*60", "x >= 150")->UseRealTime();
BENCHMARK_CAPTURE(window_pattern, hills, "problems/hills-race.toml", "R*{20..60} RA*{1..20} R*{0..30} RA*20 R*100",
                  "x >= 700")
    ->UseRealTime();

void window_long_input(benchmark::State& timer) {
    const Scenario scenario = load_scenario("problems/ledge.toml");
    std::vector<Input> inputs;
    for (std::int64_t hop = 0; hop < timer.range(0); ++hop) append_keys(inputs, "A*3 .*47");
    append_keys(inputs, "L*60");
    const Objective objective{{parse_condition(scenario.game(), "x <= 50")}};
    while (timer.KeepRunning()) benchmark::DoNotOptimize(measure_slack(*scenario.engine, inputs, objective));
}
BENCHMARK(window_long_input)->ArgName("jumps")->Arg(20)->Arg(200)->UseRealTime()->Unit(benchmark::kMillisecond);

/// Random play and then a run to the goal. Many of its retakes stay a subpixel apart to the end, so none can be spared.
void window_random_play(benchmark::State& timer) {
    const Scenario scenario = load_scenario("problems/hills-race.toml");
    std::vector<Input> inputs = random_inputs(static_cast<std::size_t>(timer.range(0)));
    append_keys(inputs, "R*1500");
    const Objective objective{{parse_condition(scenario.game(), "x >= 3600")}};
    while (timer.KeepRunning()) {
        const Slack slack = measure_slack(*scenario.engine, inputs, objective);
        timer.counters["frames"] = static_cast<double>(slack.outcome.frames);
        timer.counters["changes"] = static_cast<double>(slack.edges.size());
    }
}
BENCHMARK(window_random_play)->Arg(1'000)->Arg(10'000)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

void tune_model_plan(benchmark::State& timer) {
    const PlanFile plan = load_plan("problems/forgiving-jump.toml");
    while (timer.KeepRunning()) benchmark::DoNotOptimize(tune(plan, {.threads = static_cast<int>(timer.range(0))}));
}
BENCHMARK(tune_model_plan)->Apply(on_one_and_two_threads);
}  // namespace
}  // namespace subpixel
