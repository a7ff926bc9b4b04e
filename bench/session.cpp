// What the lab does between two displayed frames. Each job has 16.7 ms at 60 Hz.
#include "subpixel/session/session.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstdlib>
#include <random>

#include "subpixel/core/limits.hpp"
#include "subpixel/formats/tile_map.hpp"
#include "subpixel/session/scene.hpp"
#include "support.hpp"

namespace subpixel {
namespace {
constexpr std::size_t an_hour = 216'000;

/// Running, jumping and spindashing both ways, with the playhead at the end. A dead player costs nothing to step, so
/// any move that ends in a loss is tried again.
Session random_play(const char* path, std::size_t steps) {
    constexpr std::size_t steps_taken_back = 600;
    Session session(load_scenario(path));
    std::mt19937 random(1);
    while (session.length() < steps) {
        session.splice(session.length(), 0, random_move(random));
        session.seek(session.length());
        if (!session.events().any(player_lost)) continue;
        session.splice(session.length() - std::min(session.length(), steps_taken_back), steps_taken_back, {});
    }
    return session;
}

void seek_in_an_hour(benchmark::State& timer, const char* path) {
    Session session = random_play(path, an_hour);
    std::mt19937 random(2);
    while (timer.KeepRunning()) {
        session.seek(random() % an_hour);
        benchmark::DoNotOptimize(compose_scene(session, {.trail = true}));
    }
}

/// The edit is to a button that no game reads, so that the run stays as lively as it was.
void edit_first_frame(benchmark::State& timer, Session& session) {
    for (bool held = true; timer.KeepRunning(); held = !held) {
        session.begin_edit();
        session.paint(0, 0, 0, button::mode, held);
        benchmark::DoNotOptimize(compose_scene(session, {.trail = true}));
    }
}

void edit_first_frame_of_an_hour(benchmark::State& timer, const char* path, const char* setting) {
    Session session = random_play(path, an_hour);
    RuleSet rules = session.rules();
    if (setting != nullptr) rules.assign(setting);
    session.set_rules(rules);
    edit_first_frame(timer, session);
}

/// Three minutes among objects, which is longer than any act takes. SUBPIXEL_ACT may name a real act's scenario, with
/// its input beside it, to be timed in its place.
void edit_first_frame_of_an_act(benchmark::State& timer) {
    const char* own = std::getenv("SUBPIXEL_ACT");
    Session session = own != nullptr ? open_session(load_scenario(own))
                                     : random_play("reference/sonic-objects/random_hill_1_1.toml", an_hour / 20);
    session.seek(session.length());
    edit_first_frame(timer, session);
    timer.counters["frames"] = static_cast<double>(session.length());
}

void in_real_time(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseRealTime()->Unit(benchmark::kMillisecond);
}

constexpr const char* sonic2 = "problems/hills-race.toml";
constexpr const char* mania = "examples/sonic/drop-dash.toml";
BENCHMARK_CAPTURE(seek_in_an_hour, sonic2, sonic2)->Apply(in_real_time);
BENCHMARK_CAPTURE(seek_in_an_hour, mania, mania)->Apply(in_real_time);
BENCHMARK_CAPTURE(edit_first_frame_of_an_hour, sonic2, sonic2, nullptr)->Apply(in_real_time);
BENCHMARK_CAPTURE(edit_first_frame_of_an_hour, mania, mania, nullptr)->Apply(in_real_time);
BENCHMARK_CAPTURE(edit_first_frame_of_an_hour, sonic2_with_ghost, sonic2, "spindash_boundary_fix=true")
    ->Apply(in_real_time);
BENCHMARK(edit_first_frame_of_an_act)->Apply(in_real_time);

/// The hills, repeated or cut to a square of `pixels`.
Scenario square_of_hills(int pixels) {
    constexpr int tile_pixels = 16;
    const int side = pixels / tile_pixels;
    const TileMap hills = read_tile_map("reference/levels/hills.tmj");
    std::vector<std::uint32_t> cells;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            cells.push_back(hills.layers[0].cells[y % hills.height * hills.width + x % hills.width]);
    }
    TemporaryFolder folder;
    std::filesystem::copy("reference/levels/hills.png", folder / "");
    const Path map = folder.write(
        "map.tmx", fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16" columns="16" tilecount="112"><image source="hills.png"/></tileset>
        <layer width="{0}" height="{0}"><data encoding="csv">{1}</data></layer></map>)",
                               side, fmt::join(cells, ",")));
    return make_scenario(Node::parse("game = 'sonic2'\nlevel = 'map.tmx'\nstart = {x = 500, y = 400}", "square"),
                         map.parent_path() / "square.toml");
}

void draw_a_level(benchmark::State& timer) {
    const Session session(square_of_hills(static_cast<int>(timer.range(0))));
    const Framing framing{.overlays = ~0U};
    while (timer.KeepRunning()) benchmark::DoNotOptimize(compose_scene(session, framing));
    timer.counters["shapes"] = static_cast<double>(compose_scene(session, framing).picture.size());
}
BENCHMARK(draw_a_level)->Arg(1024)->Arg(limits::level_pixels)->Apply(in_real_time);
}  // namespace
}  // namespace subpixel
