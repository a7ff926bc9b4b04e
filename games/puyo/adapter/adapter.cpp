#include "subpixel/adapter/adapter.hpp"

#include "coach/coach.hpp"
#include "match_stage.hpp"
#include "scenario.hpp"
#include "subpixel/puyo/board_reader.hpp"
#include "subpixel/puyo/match.hpp"

namespace subpixel::puyo {
namespace {
const GameInfo& tsu() { return *games().front(); }

std::shared_ptr<const Engine> with_start(const Engine& engine, const Node& start) {
    std::vector<std::pair<const Field*, Value>> values;
    for (const Field& field : tsu().fields) {
        if (field.access.set == nullptr || field.player >= engine.players()) continue;
        if (const Node* entry = start.find(field.name)) values.emplace_back(&field, entry->value(field.domain));
    }
    return engine.with_start(values);
}

Setup load(const Source& source) {
    Setting setting = read_setting(source.scenario);
    Setup setup{make_engine(source.rules, std::move(setting.match)), {}, {}, std::move(setting.notes)};
    if (const Node* start = source.scenario.find("start")) setup.engine = with_start(*setup.engine, *start);
    setup.stage = make_stage(setup.engine->players());
    return setup;
}

constexpr Cue either_player(Events events, Tone tone, int shake = 0) {
    return {.event = events | event::of_player_2(events), .tone = tone, .shake = shake};
}

using Wave = Tone::Wave;
constexpr std::array cues{
    either_player(event::moved, {Wave::square, 520, 520, 0.025}),
    either_player(event::turned, {Wave::triangle, 600, 900, 0.05}),
    either_player(event::touched, {Wave::sine, 260, 140, 0.08}),
    either_player(event::popped, {Wave::sine, 500, 1400, 0.18}),
    either_player(event::attacked, {Wave::triangle, 1400, 500, 0.3}),
    either_player(event::garbage_landed, {Wave::noise, 300, 80, 0.15}, 2),
    either_player(event::all_clear, {Wave::square, 660, 1760, 0.45}),
};
}  // namespace

std::vector<Adapter> adapters() {
    return {{
        .game = &tsu(),
        .load = load,
        .screen_width = screen_width,
        .screen_height = screen_height,
        .overlays = overlay_names,
        .cues = cues,
        .timelines = {{"Offset", {"offset", "offset2"}},
                      {"Grace and crossings", {"grace", "crossings", "grace2", "crossings2"}},
                      {"Phase", {"phase", "phase2"}}},
        .controls = "Left and Right move, Down drops, B or C turns clockwise and A anticlockwise",
        .table_workload = board_workload,
        .coaching = &coaching(),
    }};
}
}  // namespace subpixel::puyo
