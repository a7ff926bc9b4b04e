// What a frame among plain objects costs, and that objects far away add nothing to it.
#include <benchmark/benchmark.h>

#include <random>

#include "subpixel/core/keys.hpp"
#include "subpixel/jobs/scenario.hpp"
#include "subpixel/sonic/plain.hpp"

namespace subpixel::sonic {
namespace {
/// He runs and jumps through a row of things, while as many as the argument says are strewn over the rest of the range.
template <class Player>
void sonic_plain_objects(benchmark::State& timer, const GameInfo& game, const Player& start) {
    using plain::Kind;
    const Scenario level = load_scenario("examples/levels/starter.toml");
    std::vector<plain::Object> objects;
    for (int x = 200; x < 2000; x += 60) {
        objects.push_back({Kind::ring, plain::ring_at(x, 330)});
        objects.push_back({Kind::platform, Body(x, 280, 40, 8), {Body::pixel, 0, 30}});
    }
    std::mt19937 random(1);
    for (std::int64_t count = 0; count < timer.range(0); ++count) {
        const Body body(4000 + static_cast<int>(random() % 28'000), static_cast<int>(random() % 30'000), 48, 16);
        objects.push_back({static_cast<Kind>(count % 5), body});
    }
    const auto engine =
        plain::make_engine(RuleSet(game), *static_cast<const World*>(level.engine->world()), objects, start);
    std::vector<Input> inputs;
    for (int jumps = 0; jumps < 10; ++jumps) {
        for (const Input input : parse_keys("R*40 RA*20")) inputs.push_back(input);
    }
    while (timer.KeepRunningBatch(static_cast<std::int64_t>(inputs.size()))) {
        benchmark::DoNotOptimize(engine->run(engine->start().data(), inputs, nullptr, nullptr));
    }
}
BENCHMARK_CAPTURE(sonic_plain_objects, mania, mania::game, mania::start_at(128, 332))->Arg(0)->Arg(5000);
BENCHMARK_CAPTURE(sonic_plain_objects, sonic2, genesis::sonic2, genesis::start_at(128, 332))->Arg(0)->Arg(5000);
}  // namespace
}  // namespace subpixel::sonic
