#include "ram_map.hpp"
#include "scenario.hpp"
#include "stage.hpp"
#include "subpixel/sonic/games.hpp"

namespace subpixel::sonic {
namespace {
using enum Tone::Wave;

constexpr Events charge_sounds = event::drop_dash_charged | event::spindash_revved;

// The lags and the shake are Mania's. The sounds are our own.
constexpr auto cues = std::to_array<Cue>({
    {.event = player_lost, .tone = {triangle, 440, 55, 0.5}},
    {.event = event::jumped, .tone = {square, 330, 780, 0.16}},
    {.event = event::landed, .tone = {noise, 300, 120, 0.04}},
    {.event = event::rolled, .tone = {triangle, 900, 1500, 0.18}},
    {.event = event::skidded, .tone = {noise, 2400, 1500, 0.2}, .dust = true},
    {.event = event::spindash_revved, .tone = {square, 500, 1400, 0.25}, .silences = charge_sounds, .dust = true},
    {.event = event::spindash_released,
     .tone = {noise, 3000, 400, 0.3},
     .silences = charge_sounds,
     .camera_lag = 15,
     .dust = true},
    {.event = event::drop_dash_charged, .tone = {triangle, 700, 2000, 0.45}},
    {.event = event::drop_dash_cancelled, .silences = charge_sounds},
    {.event = event::drop_dashed,
     .tone = {noise, 3000, 400, 0.3},
     .silences = charge_sounds,
     .camera_lag = 8,
     .dust = true},
    {.event = event::super_drop_dashed,
     .tone = {noise, 5000, 200, 0.45},
     .silences = charge_sounds,
     .camera_lag = 8,
     .shake = 6,
     .dust = true},
    {.event = event::splashed, .tone = {noise, 900, 2200, 0.22}},
    {.event = event::sprung, .tone = {sine, 180, 900, 0.28}},
    {.event = event::flapped, .tone = {triangle, 260, 380, 0.08}},
    {.event = event::glided, .tone = {noise, 700, 1100, 0.15}},
    {.event = event::grabbed_wall, .tone = {square, 220, 140, 0.06}},
    {.event = event::fire_dashed, .tone = {noise, 600, 2600, 0.3}, .camera_lag = 15},
    {.event = event::lightning_jumped, .tone = {square, 1500, 2600, 0.14}},
    {.event = event::bubble_bounced, .tone = {sine, 140, 620, 0.2}},
    {.event = event::hurt, .tone = {square, 420, 110, 0.25}, .silences = charge_sounds},
    {.event = event::ring_taken, .tone = {sine, 1320, 1980, 0.12}},
    {.event = event::rings_lost, .tone = {sine, 2200, 700, 0.5}},
    {.event = event::enemy_destroyed, .tone = {noise, 1400, 200, 0.18}, .dust = true},
    {.event = event::drowned, .tone = {sine, 500, 60, 0.8}},
    {.event = event::crushed, .tone = {noise, 250, 60, 0.25}},
    {.event = event::breathed, .tone = {sine, 300, 520, 0.15}},
});

Adapter adapter_for(const GameInfo& game) {
    const bool is_mania = &game == &mania::game;
    Adapter adapter{
        .game = &game,
        .load = load_scenario,
        .screen_width = is_mania ? 424 : 320,
        .screen_height = is_mania ? 240 : 224,
        .overlays = overlay_names,
        .cues = cues,
        .timelines = {{"Speed", {"ground_speed", "x_vel", "y_vel"}}},
        .controls = "Left and Right run, Down rolls, A, B or C jumps.",
        .ram = ram_map(game),
    };
    if (is_mania) {
        adapter.timelines.push_back({"Drop Dash charge", {"jump_ability"}});
        adapter.controls =
            "Left and Right run, A jumps. Press and hold A again in the air to Drop Dash. Down with A spindashes.";
    } else if (&game != &genesis::sonic1) {
        adapter.controls = "Left and Right run, Down rolls, A jumps. Hold Down, tap A and let go to spindash.";
    }
    return adapter;
}
}  // namespace

std::vector<Adapter> adapters() {
    std::vector<Adapter> all;
    for (const GameInfo* game : games()) all.push_back(adapter_for(*game));
    return all;
}
}  // namespace subpixel::sonic
